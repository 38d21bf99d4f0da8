// A slip is the second tap of a double tap, or a repeated Enter. It must not land on whatever the first one opened, so
// an invisible shield briefly covers the spot that was pressed.

const DOUBLE_TAP_MS = 400;

const shield = Object.assign(document.createElement('div'), { className: 'slip-shield', hidden: true });
let settling: ReturnType<typeof setTimeout> | undefined;

/** For a moment, shields the spot that was last pressed and ignores the keys that press buttons. */
export function guardAgainstSlip(): void {
  shield.hidden = false;
  clearTimeout(settling);
  settling = setTimeout(() => (shield.hidden = true), DOUBLE_TAP_MS);
}

function isSlip(event: Event): boolean {
  if (!(event instanceof KeyboardEvent)) return event.target === shield;
  const isOnButton = event.target instanceof Element && event.target.matches('button, a, [type=radio], [role^=menu]');
  return (!shield.hidden || event.repeat) && isOnButton && ['Enter', ' '].includes(event.key);
}

function swallowSlip(event: Event): void {
  if (!isSlip(event)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A press on another spot is deliberate, so the shield comes down. Otherwise it would swallow that press's release. */
function followPress({ x, y }: PointerEvent): void {
  shield.hidden = true;
  shield.style.setProperty('translate', `${x}px ${y}px`);
}

/** Call it once, when the app starts. */
export function listenForSlips(): void {
  document.body.append(shield);
  for (const type of ['pointerdown', 'mousedown', 'click', 'keydown']) addEventListener(type, swallowSlip, true);
  addEventListener('pointerdown', followPress, true);
}
