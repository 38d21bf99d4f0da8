import type { FormatChoice } from '@42/tournament';

type Shape = Omit<FormatChoice, 'venue'>;

const PLAIN = {
  qualifying: null,
  bracket: null,
  duplicate: null,
  league: null,
  mixer: null,
  bestOf: 1,
  capsMarks: false,
  ranking: undefined,
} as const;

export const NAMED_FORMATS: readonly { name: string; hint: string; shape: Shape }[] = [
  {
    name: 'Rounds, then a bracket',
    hint: 'Everyone plays four games. The best eight play off.',
    shape: { ...PLAIN, qualifying: { rounds: 4 }, bracket: { size: 8, lives: 1 } },
  },
  {
    name: 'Groups of four',
    hint: 'Each group plays itself, and is ranked by marks. The best eight play off.',
    shape: {
      ...PLAIN,
      qualifying: { rounds: 3, groupSize: 4 },
      bracket: { size: 8, lives: 1 },
      capsMarks: true,
      ranking: ['marksFor', 'wins', 'marksAgainst'],
    },
  },
  {
    name: 'Double elimination',
    hint: 'A team plays until it has lost twice.',
    shape: { ...PLAIN, bracket: { lives: 2 } },
  },
  {
    name: 'League',
    hint: 'Teams play a match a week, best of three. The whole schedule is drawn at the start.',
    shape: {
      ...PLAIN,
      league: { rounds: 10, everyDays: 7, timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone },
      bestOf: 3,
      minutes: null,
    },
  },
  {
    name: 'Mixer',
    hint: 'A club night. Single players get a new partner in each round.',
    shape: { ...PLAIN, mixer: { rounds: 4 } },
  },
  {
    name: 'Duplicate',
    hint: 'Online. Every table gets the same deals, and bots fill in, so one person is enough.',
    shape: { ...PLAIN, duplicate: { deals: 8 } },
  },
];
