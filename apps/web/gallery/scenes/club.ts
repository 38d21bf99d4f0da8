import { director } from '../../../../packages/tournament/src/testing/director.ts';
import type { Replies } from '../../src/play/server/trpc.ts';
import type { Answers } from '../../src/testing/answers.ts';

const CODE = 'HC42TX';
const EVENT = 'GAME42';
const NAMES = ['Ann Kubiczek-Montemayor', 'José Peña', 'Lee Ford, Jr.', 'Dot Fry', 'Cy Young'];
const CONTACT = 'ann.kubiczek-montemayor@example.org, (512) 555-0101';

const SEASONS = [
  { firstDay: '2026-09-01', name: 'Fall 2026' },
  { firstDay: '2027-01-01', name: 'Spring 2027' },
] as const;

const eventOf = (code: string, name: string, kind: string, day: string) => ({ code, name, kind, day, champions: [] });

const CLUB: Replies['club']['read'] = {
  code: CODE,
  name: 'Hallettsville Straight Domino and 42 Club',
  notice: 'Tuesdays at 7 in the parish hall.\nBring a pie.',
  timeZone: 'America/Chicago',
  today: '2027-03-02',
  organisers: ['José Peña'],
  seasons: [...SEASONS],
  season: SEASONS[1],
  coming: [
    {
      ...eventOf(EVENT, 'Spring League', 'league', '2027-02-02'),
      status: 'playing',
      nextDay: '2027-03-02',
      isComing: true,
    },
    {
      ...eventOf('MXR342', 'March Mixer', 'mixer', '2027-03-13'),
      status: 'open',
      nextDay: '2027-03-13',
      isComing: true,
    },
  ],
  past: [
    {
      ...eventOf('NYR342', 'New Year Classic', 'stages', '2027-01-09'),
      status: 'over',
      nextDay: null,
      isComing: false,
      champions: ['The Hallettsville Double Sixes'],
    },
  ],
  table: NAMES.map((name, index) => ({
    place: index < 2 ? 1 : index + 1,
    member: index === 4 ? null : name,
    name,
    entries: 2,
    firsts: 0,
    wins: 24 - 3 * Math.max(1, index),
    losses: 8 + 3 * Math.max(1, index),
    marksFor: 210 - 9 * Math.max(1, index),
    marksAgainst: 150,
  })),
  own: {
    id: 'José Peña',
    name: 'José Peña',
    contact: '',
    isOrganiser: true,
    hasLeft: false,
    hasLink: false,
  },
};

const TO_AN_ORGANISER = {
  'club.mine': [{ code: CODE, name: CLUB.name, isOrganiser: true, isOnlyOrganiser: true }],
  'club.read': CLUB,
  'club.roster': NAMES.map((name, index) => ({
    id: name,
    name,
    contact: index === 0 ? CONTACT : '',
    isOrganiser: index === 1,
    hasLeft: index === 4,
    devices: index < 2 ? 1 : 0,
    hasLink: index < 2,
  })),
  'club.event': { day: '2027-03-13', season: 'Spring 2027', players: [] },
  'club.record': {
    name: 'Dot Fry',
    results: SEASONS.toReversed().map(({ name, firstDay }, index) => ({
      season: name,
      event: `NYR34${index}`,
      eventName: 'New Year Classic',
      day: firstDay,
      player: 'p1',
      playedAs: index ? 'Dot Miller' : 'Dot Fry',
      memberName: 'Dot Fry',
      isSubstitute: index > 0,
      place: index ? null : 2,
      wins: 4,
      losses: 1,
      marksFor: 33,
      marksAgainst: 20,
    })),
  },
} satisfies Answers;

const answers = () => ({
  ...TO_AN_ORGANISER,
  'tournament.read': { code: EVENT, tournament: director(0, { bracket: { lives: 1 } }).now },
});

export const CLUBS = {
  club: { path: `/clubs/${CODE}`, answers, shows: 'Table of Spring 2027' },
  'club-roster': { path: `/clubs/${CODE}/roster`, answers, shows: CONTACT },
  'club-ticks': {
    path: `/clubs/${CODE}/enter/${EVENT}`,
    answers,
    async steps(user) {
      for (const name of NAMES.slice(0, 3)) await user.tick(name);
    },
    shows: 'Enter 3 Players',
  },
  'club-record': { path: `/clubs/${CODE}`, answers, steps: (user) => user.press('Dot Fry'), shows: /^In all/ },
  'club-more': { path: `/clubs/${CODE}/more`, answers, shows: 'Start a New Season' },
};
