import type { PlayChoice } from './choice.ts';
import type { Fact } from './facts.ts';
import { contrastInWords } from './frequency.ts';
import { dominoName, type Sentences } from './names.ts';
import type { NelloKind } from './nello-events.ts';

/** Puts a fact about two plays in nello into words. */
export function nelloFactInWords(choice: PlayChoice, fact: Fact<NelloKind>): Sentences {
  const { kind, domino } = fact;
  const { played, isBidding, suitsOf } = choice;
  const better = dominoName(played.better);
  const worse = dominoName(played.worse);
  const named = domino === undefined ? '' : dominoName(domino);
  const { howOften, doesSeldom, happensSeldom } = contrastInWords(fact);
  const betterSeldom = `The ${better} ${doesSeldom}.`;
  const worseSeldom = `The ${worse} ${doesSeldom}.`;
  const afterWorse = `If you play the ${worse}, ${happensSeldom}.`;
  const worseKept = `The ${worse}, kept instead, ${doesSeldom}.`;

  switch (kind) {
    case 'caught-now':
      return isBidding
        ? [`The ${worse} ${howOften('sticks you with this trick')}.`, betterSeldom]
        : [`The ${better} ${howOften('sticks the bidder with this trick')}.`, worseSeldom];
    case 'caught-next':
      return [`If you play the ${better}, the bidder ${howOften('gets caught on the next trick')}.`, afterWorse];
    case 'kept-is-caught':
      return [`Get rid of the ${better} while you can: kept, it ${howOften('gets you caught')}.`, worseKept];
    case 'caught-with': {
      const suit = suitsOf(domino!).find((each) => suitsOf(played.worse).includes(each));
      return [
        suit && `Keep the ${worse} to duck with when ${suit} are led.`,
        `If you play the ${worse}, your ${named} ${howOften('gets you caught')}.`,
        `If you play the ${better}, ${happensSeldom}.`,
      ];
    }
    case 'kept-catches':
      return [
        `Keep the ${worse}: it ${howOften('catches the bidder later')}.`,
        `The ${better}, kept instead, ${doesSeldom}.`,
      ];
    case 'catches-with':
      return [`If you play the ${better}, your ${named} ${howOften('catches the bidder later')}.`, afterWorse];
    case 'kept-goes-over':
      return [`Get rid of the ${better}: kept, it ${howOften('lets the bidder get under it')}.`, worseKept];
    case 'bidder-discards':
      return [`The ${worse} ${howOften('gives the bidder a free discard')}.`, betterSeldom];
    case 'bidder-sheds':
      return [`The ${worse} ${howOften(`lets the bidder get rid of the ${named}`)}.`, betterSeldom];
    case 'takes-lead':
      return [`The ${better} ${howOften('wins you the next lead')}.`, worseSeldom];
    case 'partner-leads':
      return [`The ${better} ${howOften('gives partner the next lead')}.`, worseSeldom];
  }
}
