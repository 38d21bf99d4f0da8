import clsx from 'clsx';
import { CircleAlert, X } from 'lucide-react';
import { Toast } from 'radix-ui';
import { useSyncExternalStore } from 'react';
import { IconButton } from './icon-button.tsx';
import { currentToast, dismissToast, watchToasts } from './toast.ts';

/** Mount it once. Toasts come in at the top, clear of the player's hand. */
export function Toaster() {
  const shown = useSyncExternalStore(watchToasts, currentToast);
  const destructive = shown?.variant === 'destructive';
  return (
    <Toast.Provider duration={5000} swipeDirection="right" swipeThreshold={50}>
      {shown && (
        <Toast.Root
          key={shown.id}
          open={shown.open}
          duration={shown.duration}
          onOpenChange={() => dismissToast(shown.id)}
          className={clsx(
            'paper pointer-events-auto flex animate-rise items-center gap-3 rounded-xl border-l-8 py-1 pr-1 pl-3 shadow-card',
            'data-[swipe=move]:translate-x-(--radix-toast-swipe-move-x)',
            destructive ? 'border-danger' : 'border-accent',
          )}
        >
          {destructive && <CircleAlert className="size-6 shrink-0 text-danger" />}
          <div className="wrap-anywhere grow py-1.5 leading-snug">
            {shown.title && <Toast.Title className="font-display text-lg leading-tight">{shown.title}</Toast.Title>}
            {shown.description && <Toast.Description>{shown.description}</Toast.Description>}
          </div>
          <Toast.Close asChild>
            <IconButton label="Dismiss">
              <X />
            </IconButton>
          </Toast.Close>
        </Toast.Root>
      )}
      <Toast.Viewport
        hotkey={['F8']}
        className="pointer-events-none fixed inset-x-0 top-0 z-50 mx-auto max-w-md p-2 outline-none"
      />
    </Toast.Provider>
  );
}
