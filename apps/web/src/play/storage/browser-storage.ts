// A browser may refuse storage, or have run out. Play goes on without it.

export function readText(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Null removes it. False if the browser refused. */
export function writeText(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** What `read` makes of the stored JSON. Undefined if there is none, or if `read` throws because it is damaged. */
export function readJson<Stored, Value>(key: string, read: (stored: Stored) => Value): Value | undefined {
  try {
    return read(JSON.parse(readText(key) ?? ''));
  } catch {
    return undefined;
  }
}

export const writeJson = (key: string, value: { readonly version: number } & Record<string, unknown>): boolean =>
  writeText(key, JSON.stringify(value));
