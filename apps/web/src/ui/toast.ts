import { createSignal } from './signal.ts';

export interface Toast {
  title?: string;
  description?: string;
  /** The default is good news. A `notice` is neither good nor bad, and makes no sound. */
  variant?: 'default' | 'destructive' | 'notice';
  /** A page that the toast offers to go to. */
  link?: string;
  /** In milliseconds. */
  duration?: number;
}

export interface ShownToast extends Toast {
  id: number;
  open: boolean;
}

/** The specification keeps a dismissed toast for this long. It is out of sight meanwhile. */
const REMOVE_AFTER_MS = 1_000_000;

const changes = createSignal();
let shown: ShownToast | undefined;
let lastId = 0;
let removal: ReturnType<typeof setTimeout> | undefined;

function show(next: ShownToast | undefined): void {
  clearTimeout(removal);
  shown = next;
  changes.emit();
}

export function dismissToast(id: number): void {
  if (shown?.id !== id) return;
  show({ ...shown, open: false });
  removal = setTimeout(() => show(undefined), REMOVE_AFTER_MS);
}

/** Shows a notice in place of the last one. Call it from anywhere, inside React or not. */
export function toast(notice: Toast): { dismiss: () => void } {
  const id = ++lastId;
  show({ ...notice, id, open: true });
  return { dismiss: () => dismissToast(id) };
}

export const currentToast = (): ShownToast | undefined => shown;

export const watchToasts = changes.watch;
