import type { Review } from '@42/engine/ai';
import { percent } from '@42/engine/internal';
import type { MouseEvent } from 'react';
import { isLuck, type Swing } from './swings.ts';

const WIDTH = 320;
const HEIGHT = 84;
const EDGE = 6;

interface ChanceGraphProps {
  review: Review;
  swings: readonly Swing[];
  /** How many moves have been made. */
  step: number;
  onStep: (step: number) => void;
}

/** Each kind of line differs in more than its colour. */
const STROKES = {
  Slip: { className: 'stroke-danger', strokeWidth: 4 },
  'Good choice': { className: 'stroke-good', strokeWidth: 4 },
  Luck: { className: 'stroke-team-blue', strokeWidth: 4, strokeDasharray: '3 3' },
};

function strokeOf(swing: Swing) {
  if (isLuck(swing)) return STROKES.Luck;
  return swing.cause === 'good-choice' ? STROKES['Good choice'] : STROKES.Slip;
}

const SlipDot = ({ x, y }: { x: number; y: number }) => (
  <circle cx={x} cy={y} r={4.5} className="fill-danger stroke-paper" />
);

function Legend() {
  return (
    <ul className="flex flex-wrap gap-x-3 text-muted text-sm">
      {Object.entries(STROKES).map(([name, stroke]) => (
        <li key={name} className="flex items-center gap-1">
          <svg viewBox="0 0 22 10" aria-hidden="true" className="w-5.5">
            <path d="M0 5H21" {...stroke} />
            {stroke === STROKES.Slip && <SlipDot x={17} y={5} />}
          </svg>
          {name}
        </li>
      ))}
    </ul>
  );
}

/** The bidders' chance in the real deal, from the naming of trump on. Each big change is drawn as choice or as luck. */
export function ChanceGraph({ review, swings, step, onStep }: ChanceGraphProps) {
  const known = review.moves.flatMap(({ chance, better }, index) =>
    chance === null ? [] : [{ step: index + 1, chance, better }],
  );
  const points = known.map((point, place) => ({
    ...point,
    x: EDGE + (place * (WIDTH - 2 * EDGE)) / Math.max(1, known.length - 1),
    y: EDGE + (1 - point.chance) * (HEIGHT - 2 * EDGE),
  }));
  if (points.length < 2) return null;
  const line = points.map(({ x, y }) => `${x},${y}`).join(' ');
  const pointAt = (wanted: number) => points.find((point) => point.step === wanted);
  const stretchTo = (end: number) => `M${[pointAt(end - 1), pointAt(end)].map((point) => `${point?.x} ${point?.y}`)}`;
  const current = pointAt(step);

  function jump({ clientX, currentTarget }: MouseEvent) {
    const { left, width } = currentTarget.getBoundingClientRect();
    const x = ((clientX - left) / width) * WIDTH;
    onStep(points.reduce((best, point) => (Math.abs(point.x - x) < Math.abs(best.x - x) ? point : best)).step);
  }

  return (
    <figure>
      <figcaption className="text-muted text-sm">
        Bidders' chance as the dominoes really lay{current && <b className="text-ink">: {percent(current.chance)}</b>}
      </figcaption>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        aria-hidden="true"
        className="w-full cursor-pointer rounded-lg bg-raised"
        onClick={jump}
      >
        <polygon
          points={`${EDGE},${HEIGHT - EDGE} ${line} ${WIDTH - EDGE},${HEIGHT - EDGE}`}
          className="fill-accent/45"
        />
        <path d={`M0 ${HEIGHT / 2}H${WIDTH}`} strokeDasharray="3 4" className="stroke-edge" />
        <polyline points={line} strokeWidth={1.5} strokeLinejoin="round" className="fill-none stroke-muted" />
        {current && <path d={`M${current.x} 0V${HEIGHT}`} strokeWidth={2} className="stroke-ink" />}
        {swings.map((swing) => (
          <g key={swing.step}>
            <path d={stretchTo(swing.step)} strokeWidth={4} className="stroke-paper" />
            <path d={stretchTo(swing.step)} {...strokeOf(swing)} />
          </g>
        ))}
        {points.map(({ step: at, x, y, better }) => better && <SlipDot key={at} {...{ x, y }} />)}
      </svg>
      <Legend />
    </figure>
  );
}
