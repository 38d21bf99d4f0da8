const KINDS: Readonly<Record<string, string>> = { league: 'League', mixer: 'Mixer', duplicate: 'Duplicate' };

/** What a list calls an event of this format. */
export const kindInWords = (kind: string | null): string => KINDS[kind ?? ''] ?? 'Tournament';
