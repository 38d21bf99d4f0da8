import type { Replies } from '../../play/server/trpc.ts';

export function recordInWords(record: Replies['friend']['records'][number] | undefined): string {
  const sides = record ? Object.entries({ 'As partners': record.with, 'As opponents': record.against }) : [];
  return sides
    .flatMap(([side, { won, lost }]) => (won + lost > 0 ? `${side} you won ${won} of ${won + lost}.` : []))
    .join(' ');
}
