import type { Domino as DominoId } from '@42/engine';
import type { DominoNote } from './annotations.ts';
import { Domino } from './domino.tsx';

interface NotedDominoProps {
  domino: DominoId | null;
  note?: DominoNote;
  flat?: boolean;
  turned?: boolean;
  decorative?: boolean;
}

export function NotedDomino({ note, ...tile }: NotedDominoProps) {
  return (
    <span className="noted" data-highlight={note?.highlight || undefined} data-tone={note?.tone}>
      <Domino {...tile} />
      {note?.label && <span className="noted-label">{note.label}</span>}
    </span>
  );
}
