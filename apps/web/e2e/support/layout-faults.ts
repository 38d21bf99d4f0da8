/** All that is wrong with the page's layout, in words. It runs in the page, so it can use nothing outside itself. */
export function layoutFaults(smallestPrint) {
  const SLACK = 1.5;
  const CONTROLS = 'button:not(.acknowledge), a, select, textarea, input:not([type=file]), [role^=menuitem]';
  const MAY_SCROLL =
    '.sheet-choices, .dialog-body, .menu, .beside-board > :last-child, [role=log], textarea, .numbered, .projector section[tabindex]';
  const faults = new Set();
  const menu = document.querySelector('.menu');
  const scope = menu ?? [...document.querySelectorAll('[data-scrim]')].at(-1) ?? document.body;
  const nameOf = (element) =>
    `"${(element.ariaLabel ?? element.textContent).trim().slice(0, 24)}" (${element.closest('[class]')?.classList[0]})`;
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !isForReaders(element);
  const isForReaders = (element) =>
    !!element && (element.offsetWidth === 1 || (element !== scope && isForReaders(element.parentElement)));
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const isReal = (box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;
  const spillsAcross = (box, within) => box.left < within.left - SLACK || box.right > within.right + SLACK;
  const spillsDown = (box, within) => box.top < within.top - SLACK || box.bottom > within.bottom + SLACK;

  /** The part of a box that is in sight. Only an ellipsis, or a part that is meant to scroll, may hide any. */
  function inSight(element, whole, isText) {
    let box = whole;
    for (let frame = isText ? element : element.parentElement; frame; frame = frame.parentElement) {
      const { overflowX, overflowY, textOverflow, position } = getComputedStyle(frame);
      if (frame === document.body) break;
      if (overflowX === 'visible' && overflowY === 'visible') continue;
      const edge = frame.getBoundingClientRect();
      const mayScroll = frame.matches(MAY_SCROLL) || (isText && frame.matches('.notice'));
      if (spillsAcross(box, edge) && textOverflow !== 'ellipsis') faults.add(`${nameOf(element)} is cut at the side`);
      if (spillsDown(box, edge) && !mayScroll) faults.add(`${nameOf(element)} is cut at the top or bottom`);
      box = common(box, edge);
      if (position === 'fixed' || !isReal(box)) break;
    }
    const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    const mustFit = scope !== document.body || element.closest('.game-screen');
    if (isReal(box) && (spillsAcross(box, screen) || (mustFit && spillsDown(box, screen))))
      faults.add(`${nameOf(element)} is off the screen`);
    return box;
  }

  const marks = [];
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const element = text.parentElement;
    if (!text.data.trim() || !isShown(element)) continue;
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    if (size < smallestPrint) faults.add(`${nameOf(element)} is ${size} px`);
    const range = new Range();
    for (const { index } of text.data.matchAll(/\b[0-6]-[0-6]\b/g)) {
      range.setStart(text, index);
      range.setEnd(text, index + 3);
      if (range.getBoundingClientRect().height > 2 * size) faults.add(`${nameOf(element)} breaks a domino in two`);
    }
    range.selectNode(text);
    for (const { left, right, top, bottom } of range.getClientRects()) {
      // The letters themselves, without the room that a font leaves above and below them.
      const middle = (top + bottom) / 2;
      const box = inSight(element, { left, right, top: middle - 0.36 * size, bottom: middle + 0.36 * size }, true);
      const key = element.closest('button:not([data-domino]), a, .choice')?.getBoundingClientRect();
      if (key && isReal(box) && spillsAcross(box, key)) faults.add(`${nameOf(element)} spills out of its key`);
      marks.push({ element, box });
    }
  }
  for (const element of scope.querySelectorAll(`${CONTROLS}, .domino, .notice, .sheet, .pad, .plate-name`)) {
    if (!isShown(element)) continue;
    const whole = element.getBoundingClientRect();
    const box = inSight(element, whole, false);
    marks.push({ element, box });
    if (element.matches('.trick .domino') && whole.height < 24) faults.add('the trick is too small to read');
    if (!element.matches(CONTROLS) || spillsDown(whole, box) || element.matches('.pool *')) continue;
    if (element.querySelector('.lucide') && !element.textContent.trim() && !element.matches('[data-domino]'))
      faults.add(`${nameOf(element)} has no word`);
    const top = document.elementFromPoint((box.left + box.right) / 2, (box.top + box.bottom) / 2);
    if (top && !element.contains(top) && !element.disabled && !top.closest('.sticky, .slip-shield'))
      faults.add(`${nameOf(element)} is covered by ${nameOf(top)}`);
  }

  for (const words of scope.querySelectorAll('.notice-words')) {
    if (!isShown(words)) continue;
    const all = words.getBoundingClientRect();
    const notice = words.parentElement.getBoundingClientRect();
    const keys = words.nextElementSibling?.getBoundingClientRect();
    const bottom = Math.min(all.bottom, notice.bottom, keys && keys.left < all.right - SLACK ? keys.top : Infinity);
    if (bottom - all.top < Math.min(all.height - SLACK, 2 * smallestPrint)) faults.add(`${nameOf(words)} is hidden`);
  }

  // Parts of one thing may touch, and a page or a notice scrolls under what sticks to its edge.
  const wholeOf = (element) =>
    element.closest('.pool, .fan') ?? element.closest('.noted, label, button, [aria-hidden=true]') ?? element;
  const sticks = (element) => !!element.closest('.sticky, .notice-buttons');
  for (const [place, one] of marks.entries()) {
    for (const other of marks.slice(place + 1)) {
      if (!isReal(common(one.box, other.box))) continue;
      const a = wholeOf(one.element);
      const b = wholeOf(other.element);
      const scrollsUnder = sticks(a) !== sticks(b) && a.closest('.notice, main') === b.closest('.notice, main');
      if (!a.contains(b) && !b.contains(a) && !scrollsUnder) faults.add(`${nameOf(a)} overlaps ${nameOf(b)}`);
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.add('the page scrolls sideways');
  return [...faults];
}
