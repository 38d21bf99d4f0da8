import clsx from 'clsx';

/** The toast lives in this one element, which moves from place to place without starting the toast again. */
export const toastHolder = Object.assign(document.createElement('div'), { className: 'toast-holder' });

const offered = new Set<Element>();

const moveToLast = () =>
  [...document.querySelectorAll('.toast-place')].findLast((place) => offered.has(place))?.append(toastHolder);

function offer(place: HTMLDivElement) {
  offered.add(place);
  moveToLast();
  return () => {
    offered.delete(place);
    moveToLast();
  };
}

/** Room for a toast, where it covers nothing. Of those on the screen, the last in the page has it, as a dialog is. */
export function ToastPlace({ className }: { className?: string }) {
  // A dialog hides all else from screen readers, but for what has `aria-live`. The toast announces itself.
  return <div ref={offer} aria-live="off" className={clsx('toast-place', className)} />;
}
