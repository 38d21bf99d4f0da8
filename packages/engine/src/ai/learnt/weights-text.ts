// A row of weights is written as one character for its scale and then, unless that is 0, one for each weight.
const FIRST_CHARACTER = '#'.charCodeAt(0);
const LEVELS_EACH_WAY = 45;

/** The largest weight that can be written, in steps. */
export const LARGEST_WEIGHT = 2 * LEVELS_EACH_WAY * LEVELS_EACH_WAY;

export interface StoredNetwork {
  readonly width: number;
  readonly weights: string;
}

export function formatWeights(weights: Int16Array, width: number): string {
  let text = '';
  for (let start = 0; start < weights.length; start += width) {
    const row = [...weights.subarray(start, start + width)];
    const scale = Math.ceil(Math.max(...row.map(Math.abs)) / LEVELS_EACH_WAY);
    const levels = scale === 0 ? [] : row.map((weight) => LEVELS_EACH_WAY + Math.round(weight / scale));
    text += String.fromCharCode(...[scale, ...levels].map((level) => FIRST_CHARACTER + level));
  }
  return text;
}

export function parseWeights(text: string, width: number): Int16Array {
  const weights: number[] = [];
  let at = 0;
  const next = () => text.charCodeAt(at++) - FIRST_CHARACTER;
  while (at < text.length) {
    const scale = next();
    for (let unit = 0; unit < width; unit++) weights.push(scale && scale * (next() - LEVELS_EACH_WAY));
  }
  return Int16Array.from(weights);
}
