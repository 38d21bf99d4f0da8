import type { View } from '@42/engine';
import { useState } from 'react';
import { type Happening, happeningsBetween } from './happenings.ts';
import { nameOf, type Sitters } from './sitters.ts';
import { bidInWords, counted, declarationInWords } from './words/terms.ts';

const LINES_KEPT = 8;

function sentenceFor(happening: Happening, view: View, players: Sitters): string {
  if (happening.type === 'deal') return 'A new hand is dealt.';
  if (happening.type === 'outcome') return `The bid is ${happening.outcome}.`;
  if (happening.type === 'trick') {
    const { winner, points } = happening.trick;
    return `${nameOf(winner, view, players)} took the trick, for ${counted(points, 'point')}.`;
  }
  const who = nameOf(happening.seat, view, players);
  if (happening.type === 'pass') return `${who} passed.`;
  if (happening.type === 'bid') return `${who} bid ${bidInWords(happening)}.`;
  if (happening.type === 'declare') return `${who} named ${declarationInWords(happening.declaration)}.`;
  return `${who} played ${happening.domino}.`;
}

/** Tells a screen reader what the eye would see move. */
export function Announcer({ view, players }: { view: View; players: Sitters }) {
  const [log, setLog] = useState({ view, lines: [] as { id: number; text: string }[] });
  if (log.view !== view) {
    const sentences = happeningsBetween(log.view, view).map((happening) => sentenceFor(happening, view, players));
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
