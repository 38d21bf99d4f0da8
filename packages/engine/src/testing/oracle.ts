// The rules as a player would say them, written apart from the engine. It must import nothing from it.
const NUMBERS = ['blanks', 'ones', 'twos', 'threes', 'fours', 'fives', 'sixes'];

const ends = (domino) => domino.split('-').map(Number);
const isDouble = (domino) => ends(domino)[0] === ends(domino)[1];
const offSeven = (domino) => Math.abs(ends(domino)[0] + ends(domino)[1] - 7);
const doublesApart = (called) => ['doubles', 'nello', 'follow_me_doubles_suit'].includes(called);
const trumpSuit = (called) => (called === 'doubles' ? called : NUMBERS.indexOf(called));

function isIn(suit, domino, called) {
  if (doublesApart(called) && isDouble(domino)) return suit === 'doubles';
  if (ends(domino).includes(trumpSuit(called))) return suit === trumpSuit(called);
  return ends(domino).includes(suit);
}

const suitLed = (domino, called) => ['doubles', 6, 5, 4, 3, 2, 1, 0].find((suit) => isIn(suit, domino, called));

/** A whole suit written out, from the top down. */
function ladder(suit, called) {
  const pips = [6, 5, 4, 3, 2, 1, 0];
  if (suit === 'doubles') return pips.map((pip) => `${pip}-${pip}`);
  const rest = pips.filter((pip) => pip !== suit).map((pip) => `${Math.max(pip, suit)}-${Math.min(pip, suit)}`);
  const double = `${suit}-${suit}`;
  return (called.endsWith('low') ? [...rest, double] : [double, ...rest]).filter((domino) =>
    isIn(suit, domino, called),
  );
}

export function mayPlay(hand, lead, called) {
  if (called === 'sevens') return hand.filter((domino) => hand.every((other) => offSeven(domino) <= offSeven(other)));
  const following = lead ? hand.filter((domino) => isIn(suitLed(lead, called), domino, called)) : [];
  return following.length > 0 ? following : hand;
}

/** The domino that takes a trick. In sevens the bidders lead, so theirs are the first and the third. */
export function taker(trick, called) {
  if (called === 'sevens') return mayPlay([trick[0], trick[2], trick[1], trick[3]], undefined, called)[0];
  const trumps = trumpSuit(called) === -1 ? [] : ladder(trumpSuit(called), called);
  return [...trumps, ...ladder(suitLed(trick[0], called), called)].find((domino) => trick.includes(domino));
}

const COUNT = { '5-5': 10, '6-4': 10, '5-0': 5, '4-1': 5, '3-2': 5 };

export const worth = (trick) => trick.reduce((points, domino) => points + (COUNT[domino] ?? 0), 1);

/** What the bidders and the defenders score for a finished hand. */
export function scored({ scoring, bid, called, bidders, defenders }) {
  const isMade = called.startsWith('nello') ? bidders === 0 : bidders >= Math.min(bid, 42);
  if (scoring === 'points' && bid < 42) return isMade ? [bidders, defenders] : [0, defenders + bid];
  const stake = scoring === 'points' ? bid : bid <= 42 ? 1 : bid / 42;
  return isMade ? [stake, 0] : [0, stake];
}
