/**
 * Empties a file input, and returns what was chosen. A browser reports no change if the same file is chosen twice, as
 * it will be once a refused file has been corrected.
 */
export function takeFile(input: HTMLInputElement): File | undefined {
  const file = input.files?.[0];
  input.value = '';
  return file;
}
