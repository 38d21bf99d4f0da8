import clsx from 'clsx';
import { Button, type ButtonProps } from './button.tsx';

interface IconButtonProps extends Omit<ButtonProps, 'size'> {
  /** Its name for screen readers, and its tooltip. */
  label: string;
  /** A number in its corner, such as of unread messages. Put it in the label too. */
  count?: number;
}

export function IconButton({ label, count = 0, variant = 'ghost', className, children, ...rest }: IconButtonProps) {
  return (
    <Button
      aria-label={label}
      title={label}
      variant={variant}
      size="icon"
      className={clsx('relative', className)}
      {...rest}
    >
      {children}
      {count > 0 && (
        <span className="absolute top-0 right-0 min-w-5 rounded-full bg-accent px-1 font-bold font-sans text-on-accent text-xs/5">
          {count}
        </span>
      )}
    </Button>
  );
}
