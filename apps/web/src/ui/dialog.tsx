import clsx from 'clsx';
import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { type ReactNode, useRef } from 'react';
import { cue } from './cues.ts';
import { IconButton } from './icon-button.tsx';
import { useCountedAsOpen } from './open-dialogs.ts';

const WIDTHS = { sm: 'max-w-sm', md: 'max-w-lg', lg: 'max-w-4xl' };

interface DialogProps {
  open?: boolean;
  /** Without it there is no close button, and Escape does nothing. */
  onClose?: () => void;
  title: ReactNode;
  description?: ReactNode;
  /** Buttons, which stay in sight while the body scrolls. */
  footer?: ReactNode;
  size?: keyof typeof WIDTHS;
  children?: ReactNode;
}

/** The keyboard starts on its first control, or on the one marked `data-autofocus`. */
export function Dialog({ open = true, onClose, title, description, footer, size = 'md', children }: DialogProps) {
  // Radix hands focus back only to a trigger of its own, and these dialogs are opened from anywhere.
  const opener = useRef<Element | null>(null);
  const content = useRef<HTMLDivElement>(null);
  useCountedAsOpen(open);
  return (
    <Radix.Root open={open} onOpenChange={() => onClose?.()}>
      <Radix.Portal>
        {/* Not Radix's overlay, whose scroll lock injects a style element that the content policy forbids. */}
        <div data-scrim className="fixed inset-0 z-40 flex animate-appear items-center justify-center bg-black/60 p-2">
          <Radix.Content
            {...(!description && { 'aria-describedby': undefined })}
            ref={content}
            onOpenAutoFocus={(event) => {
              opener.current = document.activeElement;
              const preferred = content.current?.querySelector<HTMLElement>('[data-autofocus]:enabled');
              if (preferred) event.preventDefault();
              preferred?.focus();
              cue('open');
            }}
            onCloseAutoFocus={() => {
              if (opener.current instanceof HTMLElement) opener.current.focus();
              cue('close');
            }}
            className={clsx(
              'paper relative flex max-h-full w-full animate-rise flex-col rounded-2xl shadow-card outline-none',
              WIDTHS[size],
            )}
          >
            <div className={clsx('px-4 pt-4 short:pt-2 sm:px-6', onClose && 'pr-14 sm:pr-14')}>
              <Radix.Title className="font-display short:text-xl text-2xl leading-tight">{title}</Radix.Title>
              {description && <Radix.Description className="mt-1 text-muted">{description}</Radix.Description>}
            </div>
            {children && (
              <div className={clsx('min-h-0 overflow-y-auto px-4 pt-3 short:pt-1 sm:px-6', footer ? 'pb-1' : 'pb-5')}>
                {children}
              </div>
            )}
            {footer && (
              <div className="flex flex-wrap justify-end gap-2 p-4 short:py-2 *:grow sm:px-6 sm:*:grow-0">{footer}</div>
            )}
            {onClose && (
              <IconButton label="Close" onClick={onClose} className="absolute! top-2 short:top-0 right-2">
                <X />
              </IconButton>
            )}
          </Radix.Content>
        </div>
      </Radix.Portal>
    </Radix.Root>
  );
}
