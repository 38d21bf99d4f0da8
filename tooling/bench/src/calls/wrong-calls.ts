// How often another call is clearly better than the bot's.
import { type Move, PRESETS, type Rules, seededRandom, viewFor } from '@42/engine';
import { chooseMove } from '@42/engine/ai';
import { timed } from '../cpu-time.ts';
import { shareOf } from './figures.ts';
import { areWrong, WRONG_BY } from './referee.ts';
import { anyHand, fitForNello, type HandKind, situationFor, withDoubles } from './situations.ts';

/** Each kind of hand, with its share of the benchmark's size. */
const SAMPLES: readonly [name: string, rules: Rules, kind: HandKind, share: number][] = [
  ['classic', PRESETS.classic, anyHand, 1],
  ['tournament', PRESETS.tournament, anyHand, 1],
  ['family', PRESETS.family, anyHand, 1],
  ['family, four doubles or more', PRESETS.family, withDoubles(4), 0.1],
  ['family, fit for nello', PRESETS.family, fitForNello, 0.1],
];

export function reportWrongCalls(size: number): void {
  console.log(`  Calls that are worse than another by over ${WRONG_BY} marks`);
  for (const [seed, [name, rules, kind, share]] of SAMPLES.entries()) {
    const dealing = seededRandom(seed);
    const random = seededRandom(SAMPLES.length + seed);
    const hands = Math.ceil(size * share);
    let wrong = 0;
    let wrongAtOnce = 0;
    let milliseconds = 0;
    for (let hand = 0; hand < hands; hand++) {
      const view = viewFor(situationFor(rules, kind, dealing), 'open');
      const callAt = (effort: number): Move => chooseMove(view, { level: 'challenging', random, effort });
      const searched = timed(() => callAt(1));
      const [isWrong, isWrongAtOnce] = areWrong(view, [searched.result, callAt(0)], random);
      wrong += Number(isWrong);
      wrongAtOnce += Number(isWrongAtOnce);
      milliseconds += searched.milliseconds;
    }
    console.log(
      `    ${name}: ${shareOf(wrong, hands)} in ${(milliseconds / hands).toFixed(1)} ms a call, and ${shareOf(wrongAtOnce, hands)} at effort 0`,
    );
  }
}
