import { Spinner } from './spinner.tsx';

export function LoadingPage({ label = 'Loading' }: { label?: string }) {
  return (
    <main className="grid min-h-dvh place-items-center text-2xl">
      <Spinner label={label} />
    </main>
  );
}
