import type { ErrorCode } from '@42/protocol';
import type { AppRouter } from '@42/server';
import { QueryClient } from '@tanstack/react-query';
import { httpLink, isTRPCClientError } from '@trpc/client';
import { createTRPCReact } from '@trpc/react-query';
import type { inferRouterOutputs } from '@trpc/server';
import { toast } from '../ui/toast.ts';

export type Replies = inferRouterOutputs<AppRouter>;

export const trpc = createTRPCReact<AppRouter>();

export const client = trpc.createClient({ links: [httpLink({ url: '/trpc' })] });

// With no network a call fails at once, so that the page can say so, where the default is to wait in silence.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { staleTime: Infinity, retry: false, refetchOnWindowFocus: false, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
});

/** Undefined if the server never answered. */
export const codeOf = (error: unknown): ErrorCode | undefined =>
  isTRPCClientError<AppRouter>(error) ? error.data?.code : undefined;

const UNREACHABLE = 'The server cannot be reached. Check your connection and try again.';

/** The server's own sentence, if it gave one. */
export const messageOf = (error: unknown, otherwise = UNREACHABLE): string =>
  codeOf(error) ? (error as Error).message : otherwise;

/** An `onError` that tells the player. */
export const tellFailure =
  (title = 'Error', otherwise?: string) =>
  (error: unknown): void =>
    void toast({ title, description: messageOf(error, otherwise), variant: 'destructive' });
