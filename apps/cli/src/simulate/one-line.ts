import { inspect } from 'node:util';

const LONGEST = 300;

/** Whatever someone's module threw or answered, fit to stand in a line. */
export function inOneLine(value: unknown): string {
  const text = (value instanceof Error ? String(value) : inspect(value)).replace(/\s+/g, ' ').trim();
  return text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
}
