import type { View } from '@42/engine';
import { useState } from 'react';
import { nameOf, type Sitters } from './sitters.ts';
import { type TableChange, tableChangesBetween } from './table-changes.ts';
import { bidInWords, counted, declarationInWords } from './words/terms.ts';

const LINES_KEPT = 8;

function sentenceFor(change: TableChange, view: View, players: Sitters): string {
  if (change.type === 'deal') return 'A new hand is dealt.';
  if (change.type === 'outcome') return `The bid is ${change.outcome}.`;
  if (change.type === 'trick') {
    const { winner, points } = change.trick;
    return `${nameOf(winner, view, players)} took the trick, for ${counted(points, 'point')}.`;
  }
  const who = nameOf(change.seat, view, players);
  if (change.type === 'pass') return `${who} passed.`;
  if (change.type === 'bid') return `${who} bid ${bidInWords(change)}.`;
  if (change.type === 'declare') return `${who} named ${declarationInWords(change.declaration)}.`;
  return `${who} played ${change.domino}.`;
}

/** Tells a screen reader what the eye would see move. */
export function Announcer({ view, players }: { view: View; players: Sitters }) {
  const [log, setLog] = useState({ view, lines: [] as { id: number; text: string }[] });
  if (log.view !== view) {
    const sentences = tableChangesBetween(log.view, view).map((change) => sentenceFor(change, view, players));
    const added = sentences.length > 0 ? [{ id: (log.lines.at(-1)?.id ?? 0) + 1, text: sentences.join(' ') }] : [];
    setLog({ view, lines: [...log.lines, ...added].slice(-LINES_KEPT) });
  }
  return (
    <div role="log" aria-live="polite" aria-label="Play by play" className="sr-only">
      {log.lines.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
