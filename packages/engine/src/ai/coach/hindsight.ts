// The parts of a review that need all four hands.
import { type Match, type Move, stateOf } from '../../match/state.ts';
import { viewFor } from '../../match/view.ts';
import { indexOf } from '../../rules/domino-set.ts';
import type { Domino } from '../../rules/dominoes.ts';
import { teamOf } from '../../rules/seats.ts';
import { solve } from '../../solver/solve.ts';
import { networks } from '../learnt/networks.ts';
import { naturalness } from '../natural-play.ts';
import { drawNoise } from '../play-style.ts';
import { Position, positionOf } from '../position.ts';

const PLAY_OUTS = 200;
/** Scales the noise in the play-outs, because people choose less consistently than the policy does. */
export const TEMPERATURE = 1.3;

/** How often the bidders make it from here in the real deal, when good players each see only their own hand. */
export function chanceInTrueDeal(match: Match, random: () => number): number | null {
  const { contract, outcome, held } = stateOf(match).hand!;
  if (!contract?.declaration) return null;
  if (outcome) return Number(outcome === 'made');
  const { policy } = networks();
  const start = positionOf(viewFor(match, 'open'));
  const trial = new Position(start.terms);
  let made = 0;
  for (let playOut = 0; playOut < PLAY_OUTS; playOut++) {
    const noise = drawNoise(random).map((each) => TEMPERATURE * each);
    trial.resume(start, held);
    while (!trial.isMade && !trial.isSet) trial.play(policy.choose(trial, noise));
    made += Number(trial.isMade);
  }
  return made / PLAY_OUTS;
}

/**
 * Whether the bid is made after a move, if all hands are open and everyone plays perfectly. If the move turned its
 * side's win into a loss, `saving` lists the dominoes that would have kept the win, the most natural first.
 */
export function resultWithHandsOpen(
  before: Match,
  move: Move,
  after: Match,
): { madeIfOpen: boolean | null; saving: Domino[] } {
  if (move.type === 'declare') return { madeIfOpen: solve(after).some(({ made }) => made), saving: [] };
  if (move.type !== 'play') return { madeIfOpen: null, saving: [] };
  const view = viewFor(before, move.seat);
  const plays = solve(before);
  const madeIfOpen = plays.find(({ domino }) => domino === move.domino)!.made;
  const wantsMade = teamOf(move.seat) === teamOf(view.contract!.bidder);
  const saving = plays.filter(({ made }) => made === wantsMade && made !== madeIfOpen).map(({ domino }) => domino);
  const position = positionOf(view);
  const ease = (domino: Domino) => naturalness(position, indexOf(domino));
  return { madeIfOpen, saving: saving.sort((one, other) => ease(other) - ease(one)) };
}
