import typeface from '@fontsource/bree-serif/files/bree-serif-latin-400-normal.woff2?inline';
import { domToPng } from 'modern-screenshot';

const IMAGE_TIMEOUT = 15_000;

// The library's own search for fonts adds a style element, which the content policy forbids.
const FONT = { cssText: `@font-face { font-family: "Bree Serif"; src: url(${typeface}); }` };

/** The page as it lies under the dialogs. */
export const takeScreenshot = (): Promise<string> =>
  domToPng(document.body, {
    filter: (node) => !(node instanceof Element && node.hasAttribute('data-scrim')),
    features: { restoreScrollPosition: true },
    // The library drops the root's margin, which leaves a body the browser's own 8 px.
    style: { margin: '0' },
    font: FONT,
    timeout: IMAGE_TIMEOUT,
  });
