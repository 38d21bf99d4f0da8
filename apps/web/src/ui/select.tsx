import clsx from 'clsx';
import type { ComponentProps } from 'react';

export function Select({ className, ...rest }: ComponentProps<'select'>) {
  return (
    <select
      className={clsx('min-h-11 truncate rounded-xl border border-edge bg-raised px-1 font-display', className)}
      {...rest}
    />
  );
}
