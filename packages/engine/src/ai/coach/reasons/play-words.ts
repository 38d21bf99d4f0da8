// Puts a fact about two plays into words: what to do, how often the fact follows one play, and how often the other.
import { beatersOfLead } from '../../../rules/beaters.ts';
import type { Suit } from '../../../rules/declarations.ts';
import { COUNT, type DominoIndex, has, indexesIn, only } from '../../../rules/domino-set.ts';
import type { PlayChoice } from './choice.ts';
import type { Fact } from './facts.ts';
import { contrastInWords, tenthsOf } from './frequency.ts';
import { dominoName, type Sentences, singularOf } from './names.ts';
import type { PlayKind } from './play-events.ts';

/** The aim of the better play, where it is of another sort than the worse. `betterLoses` is how often it loses this trick. */
function aimOf(choice: PlayChoice, betterLoses: number): string | undefined {
  const { played, isLead, isTrump, behind, rankings, isBidding, takers, isPartners, provenLost, unseen } = choice;
  const { better, worse } = played;
  const isTop = (domino: DominoIndex) => !(beatersOfLead(rankings, domino) & rankings.followers[domino]! & unseen);
  if (isLead) {
    if (isTrump(better) && !isTrump(worse) && behind & rankings.trumps)
      return isBidding ? 'Pull trumps first.' : "Pull the bidders' trumps.";
    if (isTrump(worse) && !isTrump(better))
      return behind & rankings.trumps ? 'Save your trump.' : 'The opponents are out of trumps, so save yours.';
    if (isTop(worse) && !isTop(better)) return `Save the ${dominoName(worse)} for later.`;
    if (!isTop(better) || isTop(worse) || betterLoses >= 0.5) return undefined;
    return isTrump(better) ? 'Lead a top trump.' : 'Lead your winner first.';
  }
  if (has(takers, worse) && !has(takers, better)) {
    if (isTrump(worse) && !isTrump(choice.position.lead)) return 'Save your trump.';
    if (isPartners) return 'Leave this trick to partner.';
    return provenLost('better') ? 'Let this trick go.' : 'Stay low.';
  }
  if (has(takers, better) && !has(takers, worse)) {
    if (isTrump(better) && !isTrump(choice.position.lead))
      return isTrump(choice.position.best) ? 'Overtrump.' : 'Trump in.';
    return isPartners ? 'Go over partner.' : undefined;
  }
  const givesCount = choice.countMatters && COUNT[better]! > COUNT[worse]! && provenLost('better');
  return givesCount ? 'It is worth giving up the count.' : undefined;
}

/** Whether the worse play gives up a domino that could follow a suit in place of `domino`, and the better does not. */
function isGuarded({ played, suitsOf, isLead, isTrump }: PlayChoice, domino: DominoIndex): boolean {
  const isGuardIn = (suit: Suit) => suitsOf(played.worse).includes(suit) && !suitsOf(played.better).includes(suit);
  return !isLead && !isTrump(domino) && suitsOf(domino).some(isGuardIn);
}

/** Why the mover can take a later trick after the better play: it keeps the winner, or it empties a suit for a trump. */
function wayToWin(choice: PlayChoice, { domino: caught, mostly: winner }: Fact<PlayKind>): string | undefined {
  const { hand, played, isLead, isTrump, suitsOf } = choice;
  if (winner === played.worse) return `Keep the ${dominoName(played.worse)}.`;
  const left = indexesIn(hand & ~only(played.better));
  if (isLead || isTrump(played.better) || !(winner === undefined ? left.some(isTrump) : isTrump(winner)))
    return undefined;
  const held = left.flatMap(suitsOf);
  const suit = suitsOf(played.better).find(
    (each) => !held.includes(each) && suitsOf(caught ?? played.better).includes(each),
  );
  return suit && `The ${dominoName(played.better)} is your last ${singularOf(suit)}, so then you can trump ${suit}.`;
}

function partnersPlace({ isPartners, provenLost }: PlayChoice): string {
  if (!isPartners) return 'Partner has yet to play.';
  return provenLost('better') === false ? 'Partner has this trick won.' : 'Partner is winning so far.';
}

export function playFactInWords(choice: PlayChoice, fact: Fact<PlayKind>, betterLoses: number): Sentences {
  const { played, isLead, position, countMatters, takers } = choice;
  const { domino, often, seldom, mostly } = fact;
  const better = dominoName(played.better);
  const worse = dominoName(played.worse);
  const named = domino === undefined ? '' : dominoName(domino);
  const { howOften, doesSeldom, happensSeldom, howOftenInstead } = contrastInWords(fact);
  const usually = (preposition = '') =>
    mostly === undefined ? '' : `, mostly ${preposition}the ${dominoName(mostly)}`;
  const ifBetter = `If you ${isLead ? 'lead' : 'play'} the ${better},`;
  const ifWorse = `If you ${isLead ? 'lead' : 'play'} the ${worse},`;
  const afterBetter = `${ifBetter} ${happensSeldom}.`;
  const afterWorse = `${ifWorse} ${happensSeldom}.`;
  const betterSeldom = `The ${better} ${doesSeldom}.`;
  const worseSeldom = `The ${worse} ${doesSeldom}.`;
  const betterKept = `The ${better}, kept instead, ${doesSeldom}.`;
  const heldBack = `Held back, it ${doesSeldom}.`;
  // Beside a near certainty, it is plainer to say how often it goes the other way.
  const heldBackAnd = (otherWay: string) =>
    tenthsOf(often) === 10 ? `Held back, it ${howOftenInstead(otherWay)}.` : heldBack;
  const now = isLead ? 'Led now' : 'Played now';
  const more = position.pot > 0 ? 'more ' : '';
  const aim = aimOf(choice, betterLoses);

  switch (fact.kind) {
    case 'loses-trick': {
      const contrast =
        seldom === 0 && has(takers, played.better) ? `No opponent can beat the ${better}.` : betterSeldom;
      if (isLead) return [aim, `The ${worse} ${howOften('loses this trick')}${usually('to ')}.`, contrast];
      const stake = countMatters && position.pot > 0 ? ` and its ${position.pot} count` : '';
      return [aim, `The ${worse} ${howOften(`leaves this trick${stake} to the opponents`)}.`, contrast];
    }
    case 'draws-count':
      return [
        aim,
        `The ${better} ${howOften(`brings your side ${more}count on this trick`)}${usually()}.`,
        worseSeldom,
      ];
    case 'drops-count':
      return [
        aim,
        `The ${worse} ${howOften(`lets the opponents take ${more}count on this trick`)}${usually()}.`,
        betterSeldom,
      ];
    case 'gives-count': {
      const hands = `hands the opponents ${position.pot > 0 ? 'another ' : ''}${COUNT[played.worse]} count${choice.isLast ? '' : ' or more'} on this trick`;
      return [isLead && aim, `The ${worse} ${howOften(hands)}.`, betterSeldom];
    }
    case 'takes-lead':
      return [aim, `The ${better} ${howOften('wins you the next lead')}.`, worseSeldom];
    case 'partner-leads':
      return [aim, `The ${better} ${howOften('gives partner the next lead')}.`, worseSeldom];
    case 'pulls-partners-trump':
      return [aim, `The ${worse} ${howOften("wastes one of partner's trumps")}.`, betterSeldom];
    case 'loses-next-trick':
      return [aim, `${ifWorse} the opponents ${howOften('take the next trick')}.`, afterBetter];
    case 'kept-wins':
      return [aim, `Keep the ${worse}: it ${howOften('takes a later trick')}.`, betterKept];
    case 'kept-wins-count':
      return [aim, `Keep the ${worse}: it ${howOften('catches count later')}${usually()}.`, betterKept];
    case 'kept-loses':
      return [
        `Get rid of the ${better}: if you keep it, you ${howOften('lead it and lose the trick')}.`,
        `If you keep the ${worse} instead, ${happensSeldom}.`,
      ];
    case 'wins':
    case 'wins-count': {
      const takes = howOften(fact.kind === 'wins' ? 'takes a trick' : 'catches count');
      if (domino === played.better) return [`${now}, the ${better} ${takes}.`, heldBack];
      if (domino === played.worse) return [`Save the ${worse}: held back, it ${takes}.`, `${now}, it ${doesSeldom}.`];
      const guard = isGuarded(choice, domino!) && `Keep the ${worse} to guard your ${named}.`;
      return [guard || aim, `${ifBetter} your ${named} ${takes}.`, afterWorse];
    }
    case 'trumped':
      if (domino === played.worse) return [aim, `${now}, the ${worse} ${howOften('gets trumped')}.`, afterBetter];
      return [aim, `${ifWorse} your ${named} ${howOften('gets trumped later')}.`, afterBetter];
    case 'forced-out':
      return [
        `Keep the ${worse} to guard your ${named}.`,
        `Without it, the opponents ${howOften(`force the ${named} out and take it`)}.`,
        `With it, ${happensSeldom}.`,
      ];
    case 'saves-count':
      return [
        has(takers, played.better) ? aim : partnersPlace(choice),
        `${now}, the ${better} ${howOften(`brings your side its ${COUNT[domino!]} count`)}.`,
        heldBackAnd('goes to the opponents'),
      ];
    case 'loses-count': {
      if (domino === played.worse)
        return [
          isLead && aim,
          `${now}, the ${worse} ${howOften(`gives the opponents its ${COUNT[domino]} count`)}.`,
          heldBackAnd('comes to your side'),
        ];
      const whose = has(choice.hand, domino!) ? 'your' : 'the';
      return [aim, `${ifWorse} the opponents ${howOften(`end up with ${whose} ${named}`)}.`, afterBetter];
    }
    case 'catches':
      return [
        wayToWin(choice, fact) ?? aim,
        `${ifBetter} you ${howOften(`catch the ${named} later`)}${usually('with ')}.`,
        afterWorse,
      ];
    case 'trumps-in':
      return [wayToWin(choice, fact) ?? aim, `${ifBetter} you ${howOften('trump a later trick')}.`, afterWorse];
    case 'opponents-trump-in':
      return [aim, `${ifWorse} the opponents ${howOften('get to trump in')}.`, afterBetter];
    case 'loses-to-trump':
      return [aim, `${ifWorse} the opponents ${howOften('win a trick with a trump')}.`, afterBetter];
    case 'later-lead-loses':
      return [aim, `${ifWorse} one of your later leads ${howOften('loses')}${usually()}.`, afterBetter];
    case 'gets-back-in':
      return [aim, `${ifBetter} you ${howOften('take a later trick')}.`, afterWorse];
    case 'partner-wins':
      return [aim, `${ifBetter} partner ${howOften('takes a later trick')}.`, afterWorse];
  }
}
