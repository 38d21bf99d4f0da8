import type { Declaration, Domino } from '@42/engine';

export interface Chapter {
  readonly title: string;
  readonly paragraphs: readonly string[];
  readonly rows?: readonly { readonly caption: string; readonly dominoes: readonly Domino[] }[];
  /** The engine says who takes each of these, and why. */
  readonly tricks?: readonly { readonly declaration: Declaration; readonly dominoes: readonly Domino[] }[];
}

export const THE_GAME: readonly Chapter[] = [
  {
    title: 'The idea',
    paragraphs: [
      'Four people play, and partners sit across from each other. The 28 dominoes are shaken, or shuffled, and everyone draws seven.',
      'One team bids to take so many points, and the other tries to stop them. Whichever succeeds wins a mark. Seven marks, drawn as the strokes of the word ALL, win the match.',
    ],
  },
  {
    title: 'Count',
    paragraphs: [
      'Each of the seven tricks is worth 1 point. Five dominoes, called count, are worth more to whoever takes them. That makes 42 in all.',
    ],
    rows: [
      { caption: '10 points each', dominoes: ['5-5', '6-4'] },
      { caption: '5 points each', dominoes: ['5-0', '4-1', '3-2'] },
    ],
  },
  {
    title: 'Bidding',
    paragraphs: [
      'Starting left of the shaker, each player has one turn to pass or to bid higher, from 30 to 42. If three pass, the shaker must bid.',
      'A good hand has three or more of one suit, with its double, and another double or two.',
      'The bid is made once the bidders have that many points. It is set once they no longer can: 13 points against them sets a bid of 30.',
    ],
  },
  {
    title: 'Suits',
    paragraphs: [
      'A suit is the seven dominoes that show one number. The double is highest, and the rest rank by their other end.',
      'A domino that is led calls for the suit of its higher end. You must follow that suit if you can, with either end. If you cannot, play anything. The highest of the suit takes the trick, and its owner leads next.',
    ],
    rows: [{ caption: 'The threes, from the top', dominoes: ['3-3', '6-3', '5-3', '4-3', '3-2', '3-1', '3-0'] }],
    tricks: [{ declaration: 'twos', dominoes: ['5-3', '6-5', '5-5', '6-6'] }],
  },
  {
    title: 'Trump',
    paragraphs: [
      'The highest bidder names trump and leads first. Any trump beats every other suit. A trump belongs to no other suit: with fours as trump, the 6-4 is not a six.',
      'Trump may also be doubles, from 6-6 down to 0-0, or there may be no trump at all, which is called follow me.',
    ],
    tricks: [{ declaration: 'fours', dominoes: ['6-6', '6-5', '4-0', '6-1'] }],
  },
];

export const HOUSE_RULES: readonly Chapter[] = [
  {
    title: 'Mark bids and reshakes',
    paragraphs: [
      'A bid of 42 or more needs every trick. With mark bids on, anyone may bid 84, for two marks, and later bidders may raise by one mark at a time. At some tables the only bid over 84 is 168.',
      'Some tables shake again when all four pass, and some make a forced shaker bid 31. Some stop a hand as soon as it is made or set.',
    ],
  },
  {
    title: 'Nello',
    paragraphs: [
      'After a bid of 42 or more, the bidder may promise to lose every trick. Partner sits out, there is no trump, and count means nothing. Some tables allow it only to a shaker who was forced to bid, and some only on a bid of 84.',
      'The bidder says how doubles run: as a suit of their own, high in their suits, or low in their suits. As a suit they rank from 6-6 down, or at some tables from 0-0 down.',
    ],
    rows: [{ caption: 'A good nello hand', dominoes: ['0-0', '1-0', '2-0', '2-1', '3-0', '4-1', '5-0'] }],
    tricks: [{ declaration: 'nello_doubles_low', dominoes: ['5-5', '5-0', '6-6'] }],
  },
  {
    title: 'Sevens',
    paragraphs: [
      'After a bid of 42 or more, the bidder may call sevens. There are no suits. Everyone must play the domino whose pips add up nearest to seven, and the nearest takes the trick. The bidders need all seven tricks.',
      "A tie goes to the first played. Some tables give it to the bidders' side instead, and some allow sevens only on a bid of 84.",
    ],
    tricks: [{ declaration: 'sevens', dominoes: ['5-1', '6-3', '4-3', '2-2'] }],
  },
  {
    title: 'Splash and plunge',
    paragraphs: [
      'With three doubles you may splash, for two marks. With four you may plunge, for four. Over a bid that is already as high, either costs one mark more. Your partner names trump and leads, and you need every trick.',
      'Tables differ on the stakes: a splash may cost three marks, and a plunge two or three. Some have you lead once partner has named trump. Some let partner call nello or sevens. In that nello you lead and play alone.',
    ],
    rows: [{ caption: 'A hand to plunge with', dominoes: ['6-6', '5-5', '3-3', '1-1', '6-5', '4-3', '2-0'] }],
  },
  {
    title: 'Doubles in follow me',
    paragraphs: [
      'A table may let the bidder make doubles low, or a suit of their own. Unlike trumps, they then lose when thrown on another suit.',
    ],
    tricks: [{ declaration: 'follow_me_doubles_suit', dominoes: ['6-1', '6-6', '6-3', '2-0'] }],
  },
  {
    title: 'Points to 250',
    paragraphs: [
      'If the bid is made, each team scores the points that it took. If it is set, the bidders score nothing, and the defenders score their points plus the bid. On a bid of 42 or more, the winners score just the bid.',
      'If both teams reach 250 in one hand, the team that won that hand wins.',
    ],
  },
];

export const GLOSSARY: Readonly<Record<string, string>> = {
  Count: 'One of the five dominoes that are worth 5 or 10.',
  Double: 'A domino with the same number on both ends.',
  'Follow me': 'A hand with no trump.',
  'Lay down': 'To show the rest of your hand when it is sure to take every trick.',
  Lead: 'The first domino of a trick.',
  Mark: 'What a hand is played for.',
  Off: 'A domino in the bidder’s hand that is neither a trump nor a double, and may lose a trick.',
  Pip: 'A spot on a domino.',
  Renege: 'To fail to follow suit when you could. This table will not let you.',
  Set: 'To stop the bidders from making their bid.',
  Shake: 'The shuffle. It passes to the left after each hand.',
  Trick: 'One domino from each player.',
  'Trump in': 'To play a trump when you cannot follow suit.',
  Walker: 'A low domino that wins when it is led, because the higher ones are gone.',
};
