import { useState } from 'react';
import { readJson, writeJson, writeText } from './browser-storage.ts';

const KEYS = ['record-draft', 'entry-draft', 'advice-draft'] as const;
const VERSION = 1;

/** State that outlasts a reload and a visit to another page. `check` throws at a stored draft that is damaged. */
export function useDraft<Draft>(key: (typeof KEYS)[number], blank: Draft, check: (stored: Draft) => unknown) {
  const [draft, setDraft] = useState(
    () =>
      readJson(key, (stored: { draft: Draft }) => {
        check(stored.draft);
        return stored.draft;
      }) ?? blank,
  );

  function change(next: Draft): void {
    setDraft(next);
    writeJson(key, { version: VERSION, draft: next });
  }
  return [draft, change] as const;
}

export function forgetDrafts(): void {
  for (const key of KEYS) writeText(key, null);
}
