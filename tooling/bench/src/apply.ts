import {
  type Action,
  apply,
  createMatch,
  legalMoves,
  type Match,
  PRESETS,
  type Rules,
  randomDeal,
  SEATS,
  seededRandom,
  viewFor,
} from '@42/engine';
import { timed } from './cpu-time.ts';

const HANDS = 50_000;
const WARM_UP_HANDS = 5_000;
const VIEW_ROUNDS = 300;
const VIEWERS = [...SEATS, 'public'] as const;

/** Deals, bids and plays whole hands by random legal moves, and returns how many moves that took. */
function playHands(rules: Rules, hands: number): number {
  const random = seededRandom(1);
  const fresh = createMatch(rules);
  let moves = 0;
  for (let hand = 0; hand < hands; hand++) {
    let match = apply(fresh, randomDeal(random));
    for (let legal = legalMoves(match); legal.length > 0; legal = legalMoves(match)) {
      match = apply(match, legal[Math.floor(random() * legal.length)] as Action);
      moves++;
    }
  }
  return moves;
}

/** Every moment of one random match. */
function momentsOf(rules: Rules): Match[] {
  const random = seededRandom(1);
  const moments: Match[] = [];
  for (let match = createMatch(rules); !viewFor(match, 'public').winner; moments.push(match)) {
    const legal = legalMoves(match);
    match = apply(match, legal[Math.floor(random() * legal.length)] ?? randomDeal(random));
  }
  return moments;
}

function viewMatch(moments: readonly Match[], rounds: number): number {
  let views = 0;
  for (let round = 0; round < rounds; round++) {
    for (const match of moments) for (const viewer of VIEWERS) if (viewFor(match, viewer).viewer === viewer) views++;
  }
  return views;
}

const perSecond = (count: number, milliseconds: number) =>
  Math.round((count / milliseconds) * 1000).toLocaleString('en');

export function run(): void {
  for (const [name, rules] of Object.entries(PRESETS)) {
    playHands(rules, WARM_UP_HANDS);
    const { result: moves, milliseconds } = timed(() => playHands(rules, HANDS));
    console.log(
      `  ${name}: ${perSecond(HANDS, milliseconds)} random hands a second, of ${(moves / HANDS).toFixed(1)} moves each`,
    );
  }
  const moments = momentsOf(PRESETS.classic);
  viewMatch(moments, VIEW_ROUNDS / 10);
  const { result: views, milliseconds } = timed(() => viewMatch(moments, VIEW_ROUNDS));
  console.log(`  viewFor: ${perSecond(views, milliseconds)} views a second, over a whole match`);
}
