export const shareOf = (part: number, whole: number): string =>
  `${part} of ${whole} (${((100 * part) / whole).toFixed(2)}%)`;

/** The mean, with its 95% confidence interval. */
export function meanWithMargin(values: readonly number[]): string {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const margin = (1.96 * Math.hypot(...values.map((value) => value - mean))) / values.length;
  return `${mean.toFixed(2)} ± ${margin.toFixed(2)}`;
}
