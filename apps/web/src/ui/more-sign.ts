/** An overflow of up to this many pixels hides only a margin, so it gets no sign. */
const SLACK = 8;

/**
 * A ref for a box that scrolls. It has `data-more` while something lies below its edge, and the styles then say so.
 * It keeps `data-overflowed` until its contents change, so that a style which makes room for it does not undo itself.
 */
export function showMoreSign(box: HTMLElement | null): (() => void) | undefined {
  if (!box) return undefined;
  const look = () => {
    const hasMore = box.toggleAttribute('data-more', box.scrollHeight - box.scrollTop - box.clientHeight > SLACK);
    if (hasMore) box.toggleAttribute('data-overflowed', true);
  };
  const lookAfresh = () => {
    box.removeAttribute('data-overflowed');
    look();
  };
  const sizes = new ResizeObserver(look);
  const contents = new MutationObserver(() => requestAnimationFrame(lookAfresh));
  sizes.observe(box);
  contents.observe(box, { childList: true, characterData: true, attributeFilter: ['open'], subtree: true });
  box.addEventListener('scroll', look);
  return () => {
    sizes.disconnect();
    contents.disconnect();
    box.removeEventListener('scroll', look);
  };
}
