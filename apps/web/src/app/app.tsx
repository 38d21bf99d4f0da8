import { QueryClientProvider } from '@tanstack/react-query';
import { Suspense } from 'react';
import { AccountKeeper } from '../features/account/account-keeper.tsx';
import { SignInHost } from '../features/account/sign-in-host.tsx';
import { LoadingPage } from '../ui/loading-page.tsx';
import { Toaster } from '../ui/toaster.tsx';
import { CrashBoundary } from './crash-boundary.tsx';
import { Routes } from './routes.tsx';
import { client, queryClient, trpc } from './trpc.ts';

export function App() {
  return (
    <trpc.Provider client={client} queryClient={queryClient}>
      <QueryClientProvider client={queryClient}>
        <CrashBoundary>
          <SignInHost>
            <Suspense fallback={<LoadingPage />}>
              <Routes />
            </Suspense>
          </SignInHost>
        </CrashBoundary>
        <AccountKeeper />
        <Toaster />
      </QueryClientProvider>
    </trpc.Provider>
  );
}
