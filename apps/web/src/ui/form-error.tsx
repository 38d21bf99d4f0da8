import type { ReactNode } from 'react';

export function FormError({ children }: { children: ReactNode }) {
  return (
    children && (
      <p role="alert" className="w-full font-semibold text-danger">
        {children}
      </p>
    )
  );
}
