import clsx from 'clsx';
import type { ComponentProps } from 'react';

const TONES = {
  neutral: 'bg-line text-ink',
  accent: 'bg-accent text-on-accent',
  good: 'bg-deep-green text-white',
  blue: 'bg-team-blue text-white',
  red: 'bg-team-red text-white',
};

export function Badge({
  tone = 'neutral',
  className,
  ...rest
}: ComponentProps<'span'> & { tone?: keyof typeof TONES }) {
  return (
    <span
      className={clsx(
        'inline-flex items-center gap-1 whitespace-nowrap rounded-full px-2.5 py-0.5 font-semibold text-sm [&>svg]:size-3.5',
        TONES[tone],
        className,
      )}
      {...rest}
    />
  );
}
