// Reads a reason as a player would, and holds each thing that it says against play-outs, with the public rules alone.
import { countOf, DOMINOES, isTrump, SEATS, seatAfter, suitsOf, teamOf, trickWinner } from '../../index.ts';
import { declarationName } from '../coach/reasons/names.ts';

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];
const WORDS = { never: 0, 'hardly ever': 0.025, 'half the time': 0.5, 'nearly always': 0.975 };
const FREQUENCY =
  / (?:only |less often \()?(never|hardly ever|nearly always|half the time|(\w+) times? in ten|(\d+)% of the time)\)?/;
const MOSTLY = /, mostly (?:to |with )?the (\d-\d)/;

/** A sentence without its frequency, with A for the better move, B for the worse and X for any other domino. */
export function readSentence(sentence, better, worse) {
  const [, words, tenths, percent] = FREQUENCY.exec(sentence) ?? [];
  const inWords = tenths ? NUMBERS.indexOf(tenths) / 10 : (WORDS[words] ?? 1);
  const frequency = percent ? percent / 100 : inWords;
  const names = [better, worse].map((move) => move.domino ?? declarationName(move.declaration));
  let bare = sentence.replace(FREQUENCY, '').replace(MOSTLY, '');
  // One name may begin with the other, as two kinds of nello do.
  for (const name of names.toSorted((one, other) => other.length - one.length))
    bare = bare.replaceAll(name, name === names[0] ? 'A' : 'B');
  const [X] = /\d-\d/.exec(bare) ?? [];
  return { bare: bare.replace(/\d-\d/g, 'X'), frequency, X, mostly: MOSTLY.exec(sentence)?.[1] };
}

/** A play-out as the table saw it. Each trick's winner is worked out again. */
export function handOf(view, move, other, playout) {
  const me = view.turn;
  const declaration = move.declaration ?? view.contract.declaration;
  const suits = (domino) => suitsOf(domino, declaration);
  const winnerOf = (plays) => trickWinner(plays, declaration, view.rules);
  const tricks = playout.tricks.map(({ leader, plays: bySeat }, place) => {
    const order = [0, 1, 2, 3].map((step) => (leader + step) % 4).filter((seat) => bySeat[seat] !== undefined);
    const played = order.map((seat) => ({ seat: SEATS[seat], domino: DOMINOES[bySeat[seat]] }));
    const plays = place === 0 ? [...view.trick, ...played] : played;
    const winner = winnerOf(plays);
    const of = (seat) => plays.find((play) => play.seat === seat)?.domino;
    const follows = (domino) => suits(domino).includes(suits(plays[0].domino)[0]);
    const best = of(winner);
    const lead = plays[0].domino;
    return {
      of,
      follows,
      winner,
      best,
      lead,
      leader: plays[0].seat,
      dominoes: plays.map(({ domino }) => domino),
      ours: teamOf(winner) === teamOf(me),
      byTrump: isTrump(best, declaration),
      trumpedIn: isTrump(best, declaration) && !isTrump(lead, declaration),
      /** The count that was played from the move onwards. */
      drawn: played.map(({ domino }) => domino).filter(countOf),
      winnerWithout: (gone) => winnerOf(plays.filter(({ domino }, at) => at === 0 || !gone(domino))),
    };
  });
  const { bidder } = view.contract;
  return {
    me,
    bidder,
    tricks,
    partner: seatAfter(me, 2),
    now: tricks[0],
    later: tricks.slice(1),
    kept: other.domino,
    isNello: declaration.startsWith('nello'),
    isTrump: (domino) => isTrump(domino, declaration),
    holding: (domino) => tricks.find(({ dominoes }) => dominoes.includes(domino)),
    caught: tricks.find(({ winner }) => winner === bidder),
  };
}

const wins = (hand, domino) => hand.holding(domino).best === domino;
const countWith = (hand, domino) => wins(hand, domino) && hand.holding(domino).dominoes.filter(countOf);
const some = (list) => list?.length > 0 && list;
const lostLeads = ({ me }, tricks) =>
  some(tricks.filter(({ leader, ours }) => leader === me && !ours).map(({ lead }) => lead));
const lostToTrumps = ({ tricks }) =>
  some(tricks.filter(({ ours, byTrump }) => !ours && byTrump).map(({ best }) => best));
const catchesWith = ({ caught, me }, domino) => caught?.of(me) === domino && caught.follows(domino);

function isTrumped(hand, domino) {
  const trick = hand.holding(domino);
  return trick.trumpedIn && !trick.ours && trick.winnerWithout(hand.isTrump) === hand.me;
}

function isForcedOut(hand, { X }) {
  const trick = hand.holding(X);
  const after = hand.tricks.slice(hand.tricks.indexOf(trick) + 1).map(({ of }) => of(hand.me));
  return !trick.ours && trick.lead !== X && trick.follows(X) && !after.some(trick.follows);
}

/**
 * Each sentence that gives a frequency: its pattern, the move that it speaks of, and whether it happened in a hand. The
 * sentence after it says the same of the other move. In place of `true`, a check may list the dominoes that did it.
 */
// biome-ignore format: one claim to a line
export const CLAIMS = [
  [/^The B (loses this trick|leaves this trick.* to the opponents)/, 'B', ({ now }) => !now.ours && [now.best]],
  [/^The A brings your side (more )?count on this trick/, 'A', ({ now }) => now.ours && some(now.drawn)],
  [/^The B lets the opponents take (more )?count on this trick/, 'B', ({ now }) => !now.ours && some(now.drawn)],
  [/^The B hands the opponents (another )?\d+ count( or more)? on this trick/, 'B', ({ now }, { B }) => !now.ours && now.drawn.reduce((sum, each) => sum + countOf(each), 0) >= countOf(B)],
  [/^The A wins you the next lead/, 'A', ({ now, me }) => now.winner === me],
  [/^The A gives partner the next lead/, 'A', ({ now, partner }) => now.winner === partner],
  [/^The B wastes one of partner's trumps/, 'B', ({ now, partner, isTrump }) => isTrump(now.of(partner)) && now.winner !== partner],
  [/ the B, the opponents take the next trick/, 'B', ({ later }) => !later[0].ours],
  [/^Keep the B: it takes a later trick/, 'A', (hand) => wins(hand, hand.kept)],
  [/^Keep the B: it catches count later/, 'A', (hand) => some(countWith(hand, hand.kept))],
  [/^Get rid of the A: if you keep it, you lead it and lose/, 'B', (hand) => !!lostLeads(hand, [hand.holding(hand.kept)])],
  [/ now, the A takes a trick/, 'A', (hand, { A }) => wins(hand, A)],
  [/^Save the B: held back, it takes a trick/, 'A', (hand, { B }) => wins(hand, B)],
  [/^Save the B: held back, it catches count/, 'A', (hand, { B }) => some(countWith(hand, B))],
  [/ the A, your X takes a trick/, 'A', (hand, { X }) => wins(hand, X)],
  [/ the A, your X catches count/, 'A', (hand, { X }) => some(countWith(hand, X))],
  [/ now, the B gets trumped/, 'B', (hand, { B }) => isTrumped(hand, B)],
  [/ B, your [AX] gets trumped/, 'B', (hand, { A, X = A }) => isTrumped(hand, X)],
  [/^Without it, the opponents force the X out and take it/, 'B', (hand, names) => isForcedOut(hand, names) && hand.holding(names.X).follows(names.B)],
  [/ now, the A brings your side its \d+ count/, 'A', (hand, { A }) => hand.holding(A).ours],
  [/ now, the B gives the opponents its \d+ count/, 'B', (hand, { B }) => !hand.holding(B).ours],
  [/ B, the opponents end up with (your|the) X/, 'B', (hand, { X }) => !hand.holding(X).ours],
  [/ the A, you catch the X later/, 'A', (hand, { X }) => hand.holding(X) !== hand.now && hand.holding(X).winner === hand.me && [hand.holding(X).best]],
  [/ the A, you trump a later trick/, 'A', ({ later, me }) => later.some(({ winner, trumpedIn }) => winner === me && trumpedIn)],
  [/ the B, the opponents get to trump in/, 'B', ({ tricks }) => tricks.some(({ ours, trumpedIn }) => !ours && trumpedIn)],
  [/ B, (the opponents win a trick with|you lose a trick to) a trump/, 'B', lostToTrumps],
  [/ the B, one of your later leads loses/, 'B', (hand) => lostLeads(hand, hand.later)],
  [/ the A, you take a later trick/, 'A', ({ later, me }) => later.some(({ winner }) => winner === me)],
  [/ the A, partner takes a later trick/, 'A', ({ later, partner }) => later.some(({ winner }) => winner === partner)],
  [/^With B, you lose the first trick/, 'B', ({ now }) => !now.ours],
  [/^With B, you lead the X and lose the trick/, 'B', (hand, { X }) => hand.holding(X).lead === X && !hand.holding(X).ours],
  [/^The B sticks you with this trick/, 'B', ({ now, me }) => now.winner === me],
  [/^The A sticks the bidder with this trick/, 'A', ({ now, bidder }) => now.winner === bidder],
  [/ the A, the bidder gets caught on the next trick/, 'A', ({ caught, later }) => caught === later[0]],
  [/^Get rid of the A while you can: kept, it gets you caught/, 'B', ({ caught, kept }) => caught?.best === kept],
  [/ B, your X gets you caught/, 'B', ({ caught }, { X }) => caught?.best === X],
  [/^Keep the B: it catches the bidder later/, 'A', (hand) => catchesWith(hand, hand.kept)],
  [/ the A, your X catches the bidder later/, 'A', (hand, { X }) => catchesWith(hand, X)],
  [/^Get rid of the A: kept, it lets the bidder get under it/, 'B', ({ holding, kept, bidder }) => holding(kept).best === kept && holding(kept).lead !== kept && holding(kept).winnerWithout((domino) => domino === kept) === bidder],
  [/^The B gives the bidder a free discard/, 'B', ({ now, bidder }) => !now.follows(now.of(bidder))],
  [/^The B lets the bidder get rid of the X/, 'B', ({ now, bidder }, { X }) => now.of(bidder) === X && now.winner !== bidder],
].map(([pattern, about, happened]) => ({ pattern, about, happened }));

/** How often a claim's second sentence says that the same thing follows the other move, if it says. */
export function frequencyAfterOther({ bare, frequency }) {
  if (/^No opponent can beat the A\.| cannot\.$/.test(bare)) return 0;
  if (/^Held back, it (goes to the opponents|comes to your side)/.test(bare)) return 1 - frequency;
  return /\b(does( so)?|happens)\.$/.test(bare) ? frequency : undefined;
}

/** The sentences that state something outright, each with a check of it in a hand after the better move. */
// biome-ignore format: one statement to a line
export const STATEMENTS = [
  [/^Pull (trumps first|the bidders' trumps)\./, ({ isTrump }, { A, B }) => isTrump(A) && !isTrump(B)],
  [/^Save your trump\./, ({ isTrump }, { A, B }) => isTrump(B) && !isTrump(A)],
  [/^The opponents are out of trumps/, ({ tricks, me, isTrump }) => !tricks.some(({ of }) => [1, 3].some((step) => isTrump(of(seatAfter(me, step)))))],
  [/^(Trump in|Overtrump)\./, ({ now, isTrump }, { A }) => isTrump(A) && !isTrump(now.lead)],
  [/^Let this trick go\./, ({ now }) => !now.ours],
  [/^Partner has this trick won\./, ({ now, partner }) => now.winner === partner],
  [/^It is worth giving up the count\./, ({ now }, { A, B }) => !now.ours && countOf(A) > countOf(B)],
  [/^The A is your last \w+, so then you can trump (\w+)\./, ({ later, me, isTrump }, _, suit) => !later.some(({ of }) => !isTrump(of(me)) && suitsOf(of(me), 'follow_me').includes(suit))],
].map(([pattern, holds]) => ({ pattern, holds }));
