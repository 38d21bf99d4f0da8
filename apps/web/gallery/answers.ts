// What a server with some history would answer. The type checker holds these to the real procedures.
import { settingsFor } from '@42/room';
import type { WatchedTables } from '@42/server';
import { type Answers, LONG_NAME } from '../src/testing/answers.ts';

export const FULL_NAME = 'Wilhelmina Magdalena';

const OTHERS = ['Bob', 'Cy', FULL_NAME];
const LAST_NIGHT = Date.UTC(2026, 8, 29, 23);
const rating = { rating: 1618, provisional: true, matches: 1 };

export const OWN_TABLES = {
  'room.mine': [
    {
      roomCode: 'GAME42',
      playerId: 'player',
      phase: 'finished',
      yourTurn: false,
      turnOf: null,
      others: ['M'.repeat(20)],
      score: { us: 3, them: 2 },
      movedAt: LAST_NIGHT,
    },
  ],
} satisfies Answers;

export const AFTER_A_RATED_MATCH = {
  'rating.change': { before: 1500, after: 1618, provisional: true },
  'progress.earned': [
    { hand: 1, reason: 'daily', amount: 25 },
    { hand: 1, reason: 'win', amount: 50 },
  ],
  'stranger.met': OTHERS.map((name) => ({ playerId: name, name, account: name, rating, tie: null, blockId: null })),
} satisfies Answers;

export const FRIENDS = {
  'friend.list': OTHERS.map((name) => ({ id: name, name, tie: 'friend', isOnline: true, rating })),
  'friend.records': OTHERS.map((name) => ({ id: name, name, with: { won: 0, lost: 0 }, against: { won: 1, lost: 0 } })),
  'friend.page': {
    name: FULL_NAME,
    isOwn: false,
    isPrivate: false,
    tie: 'friend',
    blockId: null,
    play: {
      rating: { ...rating, past: [1500, 1618] },
      matches: [{ at: LAST_NIGHT, outcome: 'won', score: [7, 4], partner: 'Bob', opponents: ['Ann', 'Cy'] }],
    },
  },
} satisfies Answers;

export const OPEN_TABLES: WatchedTables = {
  order: 'GAME42',
  tables: {
    GAME42: {
      roomCode: 'GAME42',
      isPlaying: false,
      settings: settingsFor({ marksToWin: 1 }),
      turnSeconds: null,
      players: [{ seat: 'north', name: FULL_NAME, botLevel: null, rating: null, provisional: false }],
      freeSeats: ['east', 'south', 'west'],
    },
  },
};

export const TO_THE_OPERATOR = {
  'operator.health': {
    trouble: null,
    version: '3.0.0',
    upSeconds: 4000,
    memoryBytes: 350e6,
    rooms: 1,
    botsWaiting: 0,
    embedded: { freeBytes: 120e9 },
    secondsSinceBackup: 1500,
  },
  'operator.guests': [
    { person: 'one', name: LONG_NAME, places: ['Table CDFGHJ', 'Table KMNPRT'] },
    { person: 'other', name: 'The director of Fellowship Hall', places: ['Fellowship Hall'] },
  ],
  'operator.cutReturnLink': { path: `/return#${'k'.repeat(32)}` },
  'operator.tables': [
    {
      code: 'GAME42',
      phase: 'playing',
      seats: [
        { seat: 'north', name: LONG_NAME, isBot: false, isAway: true },
        { seat: 'east', name: 'Bluebonnet', isBot: true, isAway: false },
        { seat: 'south', name: 'Mesquite', isBot: true, isAway: false },
        { seat: 'west', name: 'Longhorn', isBot: true, isAway: false },
      ],
      score: { 'north-south': 3, 'east-west': 5 },
      idleSeconds: 12,
    },
  ],
  'operator.reports': [
    {
      id: 'abc123',
      at: new Date(LAST_NIGHT).toISOString(),
      email: 'reporter@example.org',
      subject: 'Texas 42 Bug Report',
      description: '<b>Too</b> handsome',
      gameDetails: { roomCode: 'GAME42', url: 'https://42.example.org/game/GAME42', userAgent: 'Mozilla/5.0 (iPhone)' },
      hasScreenshot: true,
      isDone: false,
      reported: null,
    },
  ],
  'operator.users': [
    {
      id: 'rowdy',
      name: 'Rowdy',
      email: null,
      joined: new Date(LAST_NIGHT).toISOString(),
      hasPassword: true,
      isBanned: false,
    },
  ],
} satisfies Answers;

export const UNFINISHED_MATCH = {
  'rating.unfinishedBotMatch': {
    roomCode: 'GAME42',
    playerId: 'GAME42-1',
    phase: 'playing',
    yourTurn: true,
    turnOf: 'Player',
    others: [],
    score: { us: 2, them: 5 },
    movedAt: 0,
    partnerLosesToo: false,
  },
} satisfies Answers;

const DAILY_LINES = [
  { place: 1, name: FULL_NAME, isOwn: false, won: true, points: 36, record: 'texas42 1' },
  { place: 4, name: 'Ann', isOwn: true, won: false, points: 12, record: 'texas42 1' },
  { place: 9, name: 'Bob', isOwn: false, won: false, points: 1, record: 'texas42 1' },
];

export const DAILY_LIST = {
  'study.dailyBoard': {
    verdict: 'listed',
    record: null,
    others: { players: 11, winners: 3, friends: DAILY_LINES, leaders: DAILY_LINES },
  },
} satisfies Answers;

export const CONTRACTS_PLAYED = {
  'study.contracts': [
    { isOwn: true, amount: 30, declaration: 'sixes', isMade: true, hands: 112 },
    { isOwn: true, amount: 31, declaration: 'follow_me', isMade: false, hands: 9 },
    { isOwn: false, amount: 30, declaration: 'sixes', isMade: true, hands: 170 },
    { isOwn: false, amount: 84, declaration: 'doubles', isMade: false, hands: 61 },
  ],
} satisfies Answers;
