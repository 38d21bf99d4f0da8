import { viewFor } from '@42/engine';
import { cleanup, render } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { DEAL, record } from '../../../../../packages/engine/src/testing/random-play.ts';
import { LegalMoves } from './legal-moves.tsx';

afterEach(cleanup);

test.each([
  [0.48, true],
  [0.412, false],
])("beside the coach's pass at 0.41, a bid at %d is explained: %s", (bidChance, isExplained) => {
  const view = viewFor(record(DEAL, 'bids E pass'), 'south');
  const analysis = view.legal.map((move) => {
    const isAdvised = move.type === 'pass';
    return { move, isAdvised, chance: isAdvised ? 0.41 : bidChance, ifOpen: null };
  });
  const { container } = render(<LegalMoves view={view} player={{ name: 'Ann' }} analysis={analysis} />);
  expect(container.textContent.includes('The coach also weighs the bids that may follow')).toBe(isExplained);
});
