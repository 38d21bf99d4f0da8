import { QueryClientProvider } from '@tanstack/react-query';
import { Suspense } from 'react';
import { AccountKeeper } from '../features/account/account-keeper.tsx';
import { FriendCaller } from '../features/friends/friend-caller.tsx';
import { TableCaller } from '../features/tournament/table-caller.tsx';
import { client, queryClient, trpc } from '../play/server/trpc.ts';
import { LoadingPage } from '../ui/loading-page.tsx';
import { Toaster } from '../ui/toaster.tsx';
import { AppDialogs } from './app-dialogs.tsx';
import { Calls } from './calls.tsx';
import { CrashBoundary } from './crash-boundary.tsx';
import { LiveChannel } from './live-channel.tsx';
import { Routes } from './routes.tsx';
import { StudyKeeper } from './study-keeper.tsx';
import { Updater } from './updater.tsx';

export function App() {
  return (
    <trpc.Provider client={client} queryClient={queryClient}>
      <QueryClientProvider client={queryClient}>
        <Toaster />
        <CrashBoundary>
          <AppDialogs>
            <Suspense fallback={<LoadingPage />}>
              <Routes />
            </Suspense>
            <TableCaller />
            <FriendCaller />
          </AppDialogs>
        </CrashBoundary>
        <AccountKeeper />
        <StudyKeeper />
        <Calls />
        <LiveChannel />
        <Updater />
      </QueryClientProvider>
    </trpc.Provider>
  );
}
