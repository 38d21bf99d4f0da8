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
function ladder(suit, called, house) {
  const pips = [6, 5, 4, 3, 2, 1, 0];
  if (suit === 'doubles' && called === 'nello' && house.nelloDoubleOrder === 'blanks-high') pips.reverse();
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
export function taker(trick, called, house) {
  if (called === 'sevens') {
    const favoured = house.sevensTies === 'bidders' ? [trick[0], trick[2], trick[1], trick[3]] : trick;
    return mayPlay(favoured, undefined, called)[0];
  }
  const trumps = trumpSuit(called) === -1 ? [] : ladder(trumpSuit(called), called, house);
  return [...trumps, ...ladder(suitLed(trick[0], called), called, house)].find((domino) => trick.includes(domino));
}

/** What a player may say after the bids so far, where a pass is 0: `pass`, a number, or such as `plunge 168`. */
export function mayCall(hand, earlier, house) {
  const high = Math.max(0, ...earlier);
  const isStuck = house.allPass === 'forced' && earlier.length === 3 && high === 0;
  const said = isStuck ? [] : ['pass'];
  for (let bid = isStuck ? (house.forcedBid ?? 30) : 30; bid <= 42; bid++) if (bid > high) said.push(`${bid}`);
  const markBids = house.markSteps === 'double' ? [84, 168] : [84, 126, 168, 210, 252, 294];
  const atLeast = (marks) => markBids.find((bid) => bid >= 42 * marks && bid > high);
  if (!atLeast(2)) return said;
  const doubles = hand.filter(isDouble).length;
  if (house.markBids || house.nello !== 'off' || house.sevens || house.splash || house.plunge)
    said.push(`${atLeast(2)}`);
  if (house.splash && doubles >= 3) said.push(`splash ${atLeast(house.splashMarks ?? 2)}`);
  if (house.plunge && doubles >= 4) said.push(`plunge ${atLeast(house.plungeMarks ?? 4)}`);
  return said;
}

/** Whether the first lead is the partner's, and not the bidder's. `byPartner` is after a plunge or splash. */
export const partnerLeads = ({ byPartner, called }, house) =>
  byPartner && !called.startsWith('nello') && house.plungeLead !== 'bidder';

/** What may be named once a bid has won. `byPartner` is after a plunge or splash. */
export function mayName({ bid, byPartner, wasStuck }, house) {
  const named = [...NUMBERS, 'doubles', 'follow_me', ...house.followMeDoubles.map((way) => `follow_me_doubles_${way}`)];
  if (bid < 42 * (house.variantMarks ?? 1) || (byPartner && house.partnerCalls !== 'any')) return named;
  if (house.nello === 'open' || (house.nello === 'forced-shaker' && wasStuck)) {
    named.push(...house.nelloDoubles.map((way) => (way === 'suit' ? 'nello' : `nello_doubles_${way}`)));
  }
  return house.sevens ? [...named, 'sevens'] : named;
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
