import { apply, legalMoves } from '../../match/apply.ts';
import { highBid } from '../../match/auction.ts';
import { isSameMove } from '../../match/same-move.ts';
import { type Call, type Match, type Move, type MoveOf, stateOf } from '../../match/state.ts';
import { type View, viewFor } from '../../match/view.ts';
import type { Declaration } from '../../rules/declarations.ts';
import { isMade } from '../../rules/goals.ts';
import { goalOf } from '../../rules/scoring.ts';
import { teamOf } from '../../rules/seats.ts';
import { solve } from '../../solver/solve.ts';
import { checkedEffort, type SearchOptions } from '../choose-move.ts';
import { bestBy } from '../search/appraisal.ts';
import { appraise } from '../search/appraise.ts';
import { AuctionTrials } from '../search/auction-trials.ts';
import { callFigures } from '../search/call-figures.ts';
import { dealsAt, randomFor } from '../search/played-chances.ts';
import { chancesAfter, type PlayedMove } from './reasons/playouts.ts';

/** How the hand ends if all four hands are open and everyone plays perfectly. */
export interface OpenResult {
  readonly made: boolean;
  /** The bidders' points. */
  readonly points: number;
}

export interface AnalysedMove {
  readonly move: Move;
  /**
   * The chance that the mover's side wins the hand, from the mover's own view. If a bid stands after the move, it
   * supposes that nobody bids more.
   */
  readonly chance: number;
  /** The trump that the chance of a plain bid counts on. */
  readonly plan?: Declaration;
  /**
   * For a call, this is the result of the bid that then stands, with the planned trump or else the best one. It is null
   * if nobody has bid.
   */
  readonly ifOpen: OpenResult | null;
  /** Whether a hint would give this move. */
  readonly isAdvised: boolean;
}

type OwnFigures = Pick<AnalysedMove, 'chance' | 'plan'>;

/** How often the mover's side wins the hand after a pass, when nobody has bid yet. A deal thrown in counts as half. */
function chanceAfterOpeningPass(view: View, pass: Call, effort: number): number {
  const trials = new AuctionTrials(view, randomFor(view));
  let won = 0;
  let total = 0;
  for (let deal = 0; deal < dealsAt(effort); deal++) {
    const weight = trials.next();
    const ending = trials.play(pass);
    total += weight;
    if (!ending.bid) won += weight / 2;
    else if (ending.isMade === (teamOf(ending.bid.seat) === teamOf(pass.seat))) won += weight;
  }
  return won / total;
}

/** A hint gives the same figures, but always as the bidders' chance. */
function figuresOfCall(view: View, call: Call, effort: number): OwnFigures {
  const { chance, plan } = callFigures(view, call, effort);
  if (chance === null) return { chance: chanceAfterOpeningPass(view, call, effort) };
  const isOurs = teamOf(highBid([...view.bids, call])!.seat) === teamOf(call.seat);
  return { chance: isOurs ? chance : 1 - chance, plan };
}

function ownFigures(view: View, effort: number): OwnFigures[] {
  if (view.phase === 'bidding') return (view.legal as Call[]).map((call) => figuresOfCall(view, call, effort));
  const isBidders = teamOf(view.turn!) === teamOf(view.contract!.bidder);
  const chances = chancesAfter(view, view.legal as PlayedMove[], { effort });
  return chances.map((made) => ({ chance: isBidders ? made : 1 - made }));
}

function bestForBidders(results: readonly OpenResult[]): OpenResult {
  const making = results.filter(({ made }) => made);
  const { made, points } = bestBy(making.length > 0 ? making : results, ({ points }) => points);
  return { made, points };
}

/** The first lead is always the bidders'. */
const resultOfContract = (declared: Match): OpenResult => bestForBidders(solve(declared));

/** Returns a function that finds a call's result. A trump takes the same points whatever is bid, so each is solved once. */
function callResultsIn(match: Match): (call: Move, plan: Declaration | undefined) => OpenResult | null {
  const pointsWith = new Map<string, number>();

  function resultOf(declared: Match): OpenResult {
    const contract = stateOf(declared).hand!.contract!;
    const key = `${contract.bidder} ${contract.declaration} ${contract.special}`;
    const points = pointsWith.get(key) ?? resultOfContract(declared).points;
    pointsWith.set(key, points);
    return { made: isMade(goalOf(contract), points, 0), points };
  }

  return (call, plan) => {
    if (call.type === 'pass' && !highBid(stateOf(match).hand!.bids)) return null;
    let won = apply(match, call);
    while (!stateOf(won).hand!.contract) won = apply(won, { type: 'pass', seat: stateOf(won).hand!.turn! });
    const trumps = legalMoves(won) as MoveOf<'declare'>[];
    const planned = trumps.find(({ declaration }) => declaration === plan);
    return planned ? resultOf(apply(won, planned)) : bestForBidders(trumps.map((move) => resultOf(apply(won, move))));
  };
}

function openResults(match: Match, { phase, legal }: View, figures: readonly OwnFigures[]): (OpenResult | null)[] {
  if (phase === 'declaring') return legal.map((move) => resultOfContract(apply(match, move)));
  if (phase === 'bidding') {
    const resultOf = callResultsIn(match);
    return legal.map((call, place) => resultOf(call, figures[place]!.plan));
  }
  const plays = solve(match);
  return (legal as MoveOf<'play'>[]).map((move) => {
    const { made, points } = plays.find(({ domino }) => domino === move.domino)!;
    return { made, points };
  });
}

/** Weighs every legal move in two ways: on what the mover can see, and with all hands open. */
export function analyseMoves(match: Match, options: SearchOptions): AnalysedMove[] {
  const { turn } = viewFor(match, 'public');
  if (!turn) return [];
  const view = viewFor(match, turn);
  const effort = checkedEffort(options.effort);
  const advised = view.legal.length > 1 ? appraise(view, { effort, random: options.random })[0]!.move : undefined;
  const figures = ownFigures(view, effort);
  const results = openResults(match, view, figures);
  return view.legal.map((move, place) => ({
    move,
    ...figures[place]!,
    ifOpen: results[place]!,
    isAdvised: isSameMove(move, advised),
  }));
}
