import clsx from 'clsx';
import { Button, type ButtonProps } from './button.tsx';

interface IconButtonProps extends Omit<ButtonProps, 'size'> {
  /** Shown under the icon. */
  word: string;
  /** Its name for screen readers, if that says more. It must contain the word. */
  label?: string;
  /** A number in its corner, such as of unread messages. Put it in the label too. */
  count?: number;
}

export function IconButton(props: IconButtonProps) {
  const { word, label, count = 0, variant = 'ghost', className, children, ...rest } = props;
  return (
    <Button aria-label={label} variant={variant} size="icon" className={clsx('relative', className)} {...rest}>
      {children}
      {word}
      {count > 0 && <span className="count-badge">{count}</span>}
    </Button>
  );
}
