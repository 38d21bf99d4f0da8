import { ratingInWords } from '../../play/ratings/rating-words.ts';
import { LEVEL_NAMES, PROVISIONAL_ANSWERS, type PuzzleStanding } from '../../play/study/puzzle-standing.ts';
import { keepInLog } from '../../play/study/sync.ts';
import { Panel } from '../../ui/panel.tsx';
import { Segmented } from '../../ui/segmented.tsx';

const STARTS = LEVEL_NAMES.map((label, place) => ({ value: place + 1, label }));

export function RatingPanel({ standing }: { standing: PuzzleStanding }) {
  const rating = <p className="font-display text-3xl tabular-nums">{ratingInWords(standing)}</p>;
  return (
    <Panel title="Puzzle Rating" action={rating}>
      <p className="text-muted">
        They get harder as you solve them. You have solved {standing.solved}.
        {standing.provisional && ` The question mark goes once you have tried ${PROVISIONAL_ANSWERS}.`}
      </p>
      {standing.provisional && (
        <Segmented
          label="Start at"
          className="mt-2"
          options={STARTS}
          value={standing.start}
          onChange={(level) => keepInLog({ kind: 'start', at: Date.now(), level })}
        />
      )}
    </Panel>
  );
}
