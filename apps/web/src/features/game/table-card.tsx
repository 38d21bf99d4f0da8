import type { ReactNode } from 'react';

/** A short message in the middle of the table, with its buttons. It leaves the hand in use. */
export function TableCard({ children, buttons }: { children: ReactNode; buttons?: ReactNode }) {
  return (
    <div className="paper flex max-w-full animate-rise flex-wrap items-center justify-center gap-x-3 gap-y-2 rounded-2xl px-4 py-3 text-center shadow-card">
      <p role="alert" className="wrap-anywhere font-semibold">
        {children}
      </p>
      {buttons && <div className="flex gap-2">{buttons}</div>}
    </div>
  );
}
