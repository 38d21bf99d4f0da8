import { DOMINOES, seatAfter, seededRandom, type View } from '@42/engine';
import { type CSSProperties, useState } from 'react';
import { DominoTile } from './domino.tsx';
import { does, doing, type Sitters, subjectAt } from './sitters.ts';

const random = seededRandom(42);

/** Four loose rows of seven, and the way round that each tile is stirred before it lands there. */
const PLACES = DOMINOES.map((_, place) => ({
  '--x': (place % 7) - 3 + (random() - 0.5) * 0.14,
  '--y': Math.floor(place / 7) - 1.5 + (random() - 0.5) * 0.08,
  '--tilt': `${(random() - 0.5) * 16}deg`,
  '--stir': `${random() * 360}deg`,
  '--reach': 0.6 + random() * 2.6,
})) as CSSProperties[];

/** All the dominoes, face down, as they are shaken. */
export function Pool({ stirMs, onDraw }: { stirMs: number; onDraw: (() => Promise<unknown>) | undefined }) {
  const [drawn, setDrawn] = useState<number>();

  function draw(place: number) {
    setDrawn(place);
    onDraw?.().catch((error) => {
      console.error('Could not draw a domino', error);
      setDrawn(undefined);
    });
  }

  return (
    <section aria-label="Shake" className="pool" style={{ '--stir-time': `${stirMs}ms` } as CSSProperties}>
      {PLACES.map((style, place) => (
        <button
          key={DOMINOES[place]}
          type="button"
          aria-label="Draw a domino"
          // The tiles are all alike, so one of them stands for the pool to a keyboard or a screen reader.
          aria-hidden={place > 0 || !onDraw}
          tabIndex={place > 0 ? -1 : undefined}
          disabled={!onDraw || drawn !== undefined}
          data-drawn={drawn === place || undefined}
          style={style}
          onClick={() => draw(place)}
        >
          <DominoTile domino={null} decorative />
        </button>
      ))}
    </section>
  );
}

export function ShakeLine({ view, players, canDraw }: { view: View; players: Sitters; canDraw: boolean }) {
  const shaker = subjectAt(view.shaker, view, players);
  const first = subjectAt(seatAfter(view.shaker), view, players);
  return (
    <p role="status" className="status">
      {canDraw ? (
        <span>Pick a domino to deal.</span>
      ) : (
        <span>
          <bdi>{shaker.name}</bdi>
          {` ${doing(shaker, 'shaking')}.`}
        </span>
      )}{' '}
      <span>
        <bdi>{first.name}</bdi>
        {` ${does(first, 'bid')} first.`}
      </span>
    </p>
  );
}
