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
import { DAILY_EFFORT, DAILY_RULES, DAILY_SEAT } from './day.ts';

type Skill = Omit<BotOptions, 'random'>;

const STRONG: Skill = { level: 'challenging', effort: DAILY_EFFORT };
const QUICK: Skill = { level: 'challenging', effort: 0 };
const BEGINNER: Skill = { level: 'easy' };

function playOut({ shaker, deal }: HandHistory, day: number, inSeat: Skill, others: Skill): View {
  let match = apply(createMatch(DAILY_RULES, shaker), deal);
  for (let { turn } = viewFor(match, 'public'); turn; { turn } = viewFor(match, 'public')) {
    match = apply(
      match,
      chooseMove(viewFor(match, turn), { ...(turn === DAILY_SEAT ? inSeat : others), random: seededRandom(day) }),
    );
  }
  return viewFor(match, DAILY_SEAT);
}

const wins = ({ winner }: View) => winner === teamOf(DAILY_SEAT);

/** The end of the hand when the bot has the player's seat. */
export const botsResult = (hand: HandHistory, day: number): View => playOut(hand, day, STRONG, STRONG);

/** The day's first deal in which skill matters: from the player's seat, the bot wins it and a beginner loses it. */
export function dealOfDay(day: number): HandHistory {
  const random = seededRandom(day);
  for (;;) {
    const hand = { shaker: seatAfter('north', Math.floor(4 * random())), deal: randomDeal(random), moves: [] };
    const separates = (others: Skill) =>
      !wins(playOut(hand, day, BEGINNER, others)) && wins(playOut(hand, day, others, others));
    // The quick bots weed out most deals for next to nothing.
    if (separates(QUICK) && separates(STRONG)) return hand;
  }
}
