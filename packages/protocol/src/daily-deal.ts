// This is an entry of its own, so that only the threads on which bots think load their networks.
import {
  apply,
  createMatch,
  type HandHistory,
  randomDeal,
  seatAfter,
  seededRandom,
  teamOf,
  type View,
  viewFor,
} from '@42/engine';
import { type BotOptions, chooseMove } from '@42/engine/ai';
import { DAILY_LEVEL, DAILY_RULES, DAILY_SEAT } from './daily.ts';
import { REVIEW_SEED } from './review-seed.ts';

type Skill = Omit<BotOptions, 'random'>;

const STRONG: Skill = { level: DAILY_LEVEL };
const QUICK: Skill = { level: DAILY_LEVEL, effort: 0 };
const FAIR: Skill = { level: 'medium' };
const BEGINNER: Skill = { level: 'easy' };

/** The bots use the same seed as a review, so that a review never grades one of their moves down. */
function playOut({ shaker, deal }: HandHistory, inSeat: Skill, others: Skill): View {
  let match = apply(createMatch(DAILY_RULES, shaker), deal);
  for (let { turn } = viewFor(match, 'public'); turn; { turn } = viewFor(match, 'public')) {
    match = apply(
      match,
      chooseMove(viewFor(match, turn), {
        ...(turn === DAILY_SEAT ? inSeat : others),
        random: seededRandom(REVIEW_SEED),
      }),
    );
  }
  return viewFor(match, DAILY_SEAT);
}

const wins = ({ winner }: View) => winner === teamOf(DAILY_SEAT);

/** The end of the hand when the bot has the player's seat. */
export const botsResult = (hand: HandHistory): View => playOut(hand, STRONG, STRONG);

/**
 * The day's first deal in which skill matters: from the player's seat a good bot wins it, and a beginner loses it. The
 * bots that search would keep a phone waiting, so two tables of quick ones stand in for them.
 */
export function dealOfDay(day: number): HandHistory {
  const random = seededRandom(day);
  for (;;) {
    const hand = { shaker: seatAfter('north', Math.floor(4 * random())), deal: randomDeal(random), moves: [] };
    const separates = (others: Skill) => !wins(playOut(hand, BEGINNER, others)) && wins(playOut(hand, QUICK, others));
    if (separates(QUICK) && separates(FAIR)) return hand;
  }
}
