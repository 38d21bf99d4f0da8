// Small pieces of wording that the coach and the pages share.

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const percent = (chance: number): string => `${Math.round(100 * chance)}%`;
