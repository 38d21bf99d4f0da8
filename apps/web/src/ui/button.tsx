import clsx from 'clsx';
import type { ComponentProps } from 'react';
import { Spinner } from './spinner.tsx';

const VARIANTS = {
  primary:
    'bg-accent bg-linear-to-b from-white/25 to-transparent text-on-accent shadow-[0_2px_0_var(--color-deep-accent),0_3px_6px_#0004] not-disabled:hover:brightness-105',
  secondary: 'border border-edge bg-raised text-ink not-disabled:hover:bg-line',
  ghost: 'text-ink not-disabled:hover:bg-line',
  danger: 'bg-team-red text-white shadow-[0_2px_0_#6d1a15] not-disabled:hover:brightness-110',
};

const SIZES = {
  sm: 'min-h-11 min-w-11 px-3 text-base',
  md: 'min-h-12 min-w-12 px-5 text-lg',
  lg: 'min-h-14 min-w-14 px-6 text-xl',
  icon: 'min-h-11 min-w-11 shrink-0 flex-col gap-0! whitespace-nowrap px-1 text-sm',
};

export interface ButtonLook {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
}

/** A button's look, for a link that should pass for one. */
export const buttonClass = ({ variant = 'primary', size = 'md' }: ButtonLook = {}): string =>
  clsx(
    'inline-flex select-none items-center justify-center gap-2 rounded-xl text-center font-display leading-tight transition',
    'not-disabled:active:translate-y-px disabled:opacity-50 disabled:shadow-none [&>svg]:size-5 [&>svg]:shrink-0',
    VARIANTS[variant],
    SIZES[size],
  );

export interface ButtonProps extends ComponentProps<'button'>, ButtonLook {
  /** Shows a spinner and takes no clicks. */
  busy?: boolean;
}

export function Button({ variant, size, busy, disabled, className, children, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      disabled={disabled || busy}
      className={clsx(buttonClass({ variant, size }), className)}
      {...rest}
    >
      {busy && <Spinner />}
      {children}
    </button>
  );
}
