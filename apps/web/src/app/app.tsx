import { QueryClientProvider } from '@tanstack/react-query';
import { Suspense } from 'react';
import { WornTheme } from '../features/account/worn-theme.tsx';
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
          <Suspense fallback={<LoadingPage />}>
            <Routes />
          </Suspense>
        </CrashBoundary>
        <WornTheme />
        <Toaster />
      </QueryClientProvider>
    </trpc.Provider>
  );
}
