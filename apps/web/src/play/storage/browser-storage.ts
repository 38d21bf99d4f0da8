// How a key in the browser's storage is read and written. `keys.ts` defines every key.
import type { ZodMiniType } from 'zod/mini';
import { holdPage } from '../../ui/page-holds.ts';

/** When a key is removed. What goes on signing out also goes when the account is deleted. */
export type Removal = 'on-sign-out' | 'with-account' | 'never';

export interface StorageKey<Value> {
  readonly name: string;
  readonly removed: Removal;
  /** Undefined if there is no value, if a later release wrote it, or if it fails its schema or makes `check` throw. */
  read(check?: (value: Value) => unknown): Value | undefined;
  /** False if it was not stored. */
  write(value: Value): boolean;
  exists(): boolean;
  remove(): void;
}

interface JsonDefinition<Value> {
  /** The version that is written. The schema reads it and every earlier one. */
  readonly version: number;
  readonly removed: Removal;
  readonly schema: ZodMiniType<Value>;
}

/** A browser may refuse storage, or have run out, and what it has stored may be damaged. Play goes on without it. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** A key whose value is plain text. */
export function textKey(name: string, removed: Removal): StorageKey<string> {
  const read = () => attempt(() => localStorage.getItem(name)) ?? undefined;
  let releasePage: (() => void) | undefined;

  function release(): void {
    releasePage?.();
    releasePage = undefined;
  }

  function write(text: string): boolean {
    release();
    try {
      localStorage.setItem(name, text);
      return true;
    } catch {
      // The value now lives only in this page, so a reload would lose it.
      releasePage = holdPage();
      return false;
    }
  }

  return {
    name,
    removed,
    read,
    write,
    exists: () => read() !== undefined,
    remove() {
      release();
      attempt(() => localStorage.removeItem(name));
    },
  };
}

/** A key whose value is a JSON object, stored with its `version` beside its own fields. */
export function jsonKey<Value extends object>(name: string, definition: JsonDefinition<Value>): StorageKey<Value> {
  const { version, removed, schema } = definition;
  const text = textKey(name, removed);
  const stored = () => attempt(() => JSON.parse(text.read() ?? ''));
  const isFromLaterRelease = (json: { version?: number } | undefined) => (json?.version ?? 0) > version;

  function read(check?: (value: Value) => unknown): Value | undefined {
    const json = stored();
    if (isFromLaterRelease(json)) return undefined;
    return attempt(() => {
      const value = schema.parse(json);
      check?.(value);
      return value;
    });
  }

  // A tab that was left open across an upgrade must not write over what it cannot read.
  const write = (value: Value) => !isFromLaterRelease(stored()) && text.write(JSON.stringify({ version, ...value }));

  return { ...text, read, write };
}
