import { expanded, shortened } from './shorthand.ts';

/**
 * What turns one JSON value into the next, in few bytes. An object lists only the fields that changed.
 * An array is the number of items to keep, followed by the new ones. Anything else is the new value itself.
 * Outside arrays, an object may gain fields but never lose one.
 */
export type Changes =
  string | number | boolean | null | [keep: number, ...added: unknown[]] | { [field: string]: Changes };

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!isObject(one) || !isObject(other)) return false;
  for (const field in one) if (!isSame(one[field], other[field])) return false;
  for (const field in other) if (!(field in one)) return false;
  return true;
}

function changesToArray(before: unknown, after: readonly unknown[]): Changes | undefined {
  if (!Array.isArray(before)) return [0, ...after.map(shortened)];
  let keep = 0;
  while (keep < before.length && keep < after.length && isSame(before[keep], after[keep])) keep++;
  return keep === before.length && keep === after.length ? undefined : [keep, ...after.slice(keep).map(shortened)];
}

/** Undefined if nothing changed. From an undefined `before`, the changes hold the whole value. */
export function changesBetween(before: unknown, after: unknown): Changes | undefined {
  if (before === after) return undefined;
  if (Array.isArray(after)) return changesToArray(before, after);
  if (!isObject(after)) return after as Changes;
  let changes: Record<string, Changes> | undefined = isObject(before) ? undefined : {};
  for (const field in after) {
    const change = changesBetween(isObject(before) ? before[field] : undefined, after[field]);
    if (change === undefined) continue;
    changes ??= {};
    changes[field] = change;
  }
  return changes;
}

/** Whatever did not change keeps its identity, so that React can skip it. */
export function withChanges<Value>(before: Value | undefined, changes: Changes): Value {
  if (Array.isArray(changes)) {
    const [keep, ...added] = changes;
    return [...(Array.isArray(before) ? before.slice(0, keep) : []), ...added.map(expanded)] as Value;
  }
  if (!isObject(changes)) return changes as Value;
  const after: Fields = isObject(before) ? { ...before } : {};
  for (const [field, change] of Object.entries(changes)) after[field] = withChanges(after[field], change);
  return after as Value;
}
