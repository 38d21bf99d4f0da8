import { cleanup, render } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { Findings } from './findings.tsx';

afterEach(cleanup);

test('a hand with no deciding play says that this is under perfect play, since its graph may still swing', () => {
  const review = { moves: [], auctionKnown: true, deciding: null };
  const { container } = render(<Findings review={review} swings={[]} flagged={[]} />);
  expect(container.querySelector('p').textContent).toBe(
    'No one play decided the hand: with all hands open and perfect play, the same side wins from every position.',
  );
});
