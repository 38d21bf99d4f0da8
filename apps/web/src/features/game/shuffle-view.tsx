import { DOMINOES, seatAfter, seededRandom, type View } from '@42/engine';
import { type CSSProperties, useEffect, useState } from 'react';
import { Domino } from '../../table/domino.tsx';
import type { Players } from '../../table/players.ts';
import { playSound } from '../audio/sound.ts';

const GATHERING_MS = 2000;

const random = seededRandom(42);

/** Four loose rows of seven, and the way round that each tile is stirred before it lands there. */
const PLACES = DOMINOES.map((_, place) => ({
  '--x': (place % 7) - 3 + (random() - 0.5) * 0.14,
  '--y': Math.floor(place / 7) - 1.5 + (random() - 0.5) * 0.08,
  '--tilt': `${(random() - 0.5) * 16}deg`,
  '--stir': `${random() * 360}deg`,
  '--reach': 0.6 + random() * 2.6,
})) as CSSProperties[];

interface ShuffleViewProps {
  view: View;
  players: Players;
  /** Only the shuffler has it. */
  onDraw?: () => Promise<unknown>;
}

export function ShuffleView({ view: { shaker, viewer, results }, players, onDraw }: ShuffleViewProps) {
  const [isGathered, setGathered] = useState(false);
  const [drawn, setDrawn] = useState<number>();
  const first = seatAfter(shaker);

  useEffect(() => {
    playSound('domino-shuffle');
    const timer = setTimeout(() => setGathered(true), GATHERING_MS);
    return () => clearTimeout(timer);
  }, []);

  function draw(place: number) {
    setDrawn(place);
    onDraw?.().catch((error) => {
      console.error('Could not draw a domino', error);
      setDrawn(undefined);
    });
  }

  const canDraw = isGathered && onDraw !== undefined;
  const shuffling = shaker === viewer ? 'You are shuffling' : `${players[shaker].name} is shuffling`;
  return (
    <section aria-label="Shuffle" className="shuffle">
      <div className="pool">
        {PLACES.map((style, place) => (
          <button
            key={DOMINOES[place]}
            type="button"
            aria-label="Draw a domino"
            // The tiles are all alike, so one of them stands for the pool to a keyboard or a screen reader.
            aria-hidden={place > 0 || !canDraw}
            tabIndex={place > 0 ? -1 : undefined}
            disabled={!canDraw || drawn !== undefined}
            data-drawn={drawn === place || undefined}
            style={style}
            onClick={() => draw(place)}
          >
            <Domino domino={null} decorative />
          </button>
        ))}
      </div>
      <p role="status" className="shuffle-words">
        <b>{canDraw ? 'Pick a domino to deal' : shuffling}</b>{' '}
        <span>
          {results.at(-1)?.contract === null && 'All four passed. '}
          {first === viewer ? 'You, on their left, bid' : `${players[first].name}, on the left, bids`} first.
        </span>
      </p>
    </section>
  );
}
