// Every key in the browser's storage. A change of format raises the key's version, and its schema goes on reading the old.
import { DECLARATIONS, DOMINOES, type Move, PRESETS, SEATS } from '@42/engine';
import { DIFFICULTIES, type Entry, type Preset, type RuleChoice, SPEEDS, type Speed } from '@42/room';
import * as z from 'zod/mini';
import { jsonKey, type StorageKey, textKey } from './browser-storage.ts';

export type StoredIn<Key> = Key extends StorageKey<infer Value> ? Readonly<Value> : never;

const seat = z.enum(SEATS);
const domino = z.enum(DOMINOES);
const difficulty = z.enum(DIFFICULTIES);
const volume = z.number().check(z.gte(0), z.lte(1));
const bid = z.object({ bidder: seat, amount: z.number() });

const list = <Item>(item: z.ZodMiniType<Item>) => z.readonly(z.array(item));

/** A list from which a damaged item is dropped, so that the others are still read. */
const validItems = <Item>(item: z.ZodMiniType<Item>) =>
  z.pipe(
    z.array(z.unknown()),
    z.transform((items): readonly Item[] =>
      items.flatMap((each) => [item.safeParse(each).data].filter((parsed) => parsed !== undefined)),
    ),
  );

/** An object that the engine or the room checks when it is used. */
const opaque = <Value>() => z.custom<Value>((value) => typeof value === 'object' && value !== null);

/** From version 2 the entries begin at the last fresh start, which need not be the first. */
const roomLog = { version: 2, removed: 'with-account', schema: z.object({ entries: list(opaque<Entry>()) }) } as const;

/** `study/log.ts` checks each entry, with a schema that the home screen need not load. */
const studyEntries = { version: 1, removed: 'on-sign-out', schema: z.object({ entries: list(z.unknown()) }) } as const;

const draftKey = <Draft>(name: string, draft: z.ZodMiniType<Draft>) =>
  jsonKey<{ draft: Draft }>(name, { version: 1, removed: 'with-account', schema: z.object({ draft }) });

const scorePad = z.object({
  teams: z.record(z.enum(['north-south', 'east-west']), z.string()),
  players: z.record(seat, z.string()),
  scoring: z.enum(['marks', 'points']),
  marksToWin: z.number(),
  shaker: seat,
  /** Each with who shook it, for undo. */
  hands: list(z.extend(bid, { points: z.number(), shaker: seat })),
  /** That of the hand being played. */
  bid: z.nullable(bid),
});

/** Each value that is missing or makes no sense falls back to its default by itself. */
const preferences = z.object({
  enabled: z.catch(z.boolean(), true),
  masterVolume: z.catch(volume, 0.7),
  sfxVolume: z.catch(volume, 0.8),
  musicVolume: z.catch(volume, 0.5),
  tableSpeed: z.catch(z.enum(Object.keys(SPEEDS) as Speed[]), 'normal'),
  /** Whether to show the trumps and count that are still out. */
  tracker: z.catch(z.boolean(), false),
  largePrint: z.catch(z.boolean(), false),
});

export const DEFAULT_PREFERENCES = preferences.parse({});

export const STORAGE = {
  preferences: jsonKey('audio-settings', {
    version: 1,
    removed: 'never',
    schema: preferences,
  }),

  /** The last choices before a match. Signing out empties the name, and keeps the rest. */
  setup: jsonKey('table-setup', {
    version: 1,
    removed: 'never',
    schema: z.object({
      name: z.string(),
      difficulty: z.catch(difficulty, 'challenging'),
      soloLevels: z.catch(z.optional(z.partialRecord(seat, difficulty)), undefined),
      rules: z.prefault(opaque<RuleChoice>(), {}),
    }),
  }),

  /** The account that was last seen signed in here, so that its going is noticed. */
  account: jsonKey('account', { version: 1, removed: 'on-sign-out', schema: z.object({ id: z.string() }) }),

  /** Whose account was to be made or recovered by a call that got no answer. */
  unansweredAccount: jsonKey('unanswered-account', {
    version: 1,
    removed: 'on-sign-out',
    schema: z.object({ username: z.string() }),
  }),

  /** That the person has turned notifications on here, and the server's key that they subscribed with. */
  notifications: jsonKey('notifications', {
    version: 1,
    removed: 'on-sign-out',
    schema: z.object({ key: z.string() }),
  }),

  /** These two are the seat that this browser took last. */
  roomCode: textKey('roomCode', 'on-sign-out'),
  playerId: textKey('playerId', 'on-sign-out'),

  /** Where the player is in each room's chat. */
  chat: jsonKey('chat', {
    version: 1,
    removed: 'on-sign-out',
    schema: z.object({
      rooms: validItems(
        z.object({
          room: z.string(),
          /** The number of the last line that they have seen. */
          readUpTo: z.number(),
          draft: z.string(),
          teamOnly: z.boolean(),
          /** The ids of the players whose messages are not shown. */
          muted: z.optional(list(z.string())),
        }),
      ),
    }),
  }),

  /** The order that the player has put one hand in. */
  handOrder: jsonKey('hand-order', {
    version: 1,
    removed: 'on-sign-out',
    schema: z.object({ hand: z.string(), order: list(domino) }),
  }),

  offlineMatch: jsonKey('offline-match', roomLog),
  /** It is there while the offline match is over, so that the home screen can tell without replaying the log. */
  offlineMatchOver: jsonKey('offline-match-over', { version: 1, removed: 'with-account', schema: z.object({}) }),
  dailyDeal: jsonKey('daily-deal', { ...roomLog, removed: 'on-sign-out' }),

  /** The person's study log, in two parts: what the server is known to have, and what it has yet to be sent. */
  studySaved: jsonKey('study-saved', studyEntries),
  studyUnsent: jsonKey('study-unsent', studyEntries),

  /** By account: what only this browser had when that account was signed out. */
  setAside: jsonKey('set-aside', {
    version: 1,
    removed: 'never',
    schema: z.object({
      accounts: validItems(
        z.object({ id: z.string(), unsent: list(z.unknown()), dailyDeal: z.optional(roomLog.schema) }),
      ),
    }),
  }),

  /** Release 2's matches that were finished in this browser, from the latest. */
  offlineHistory: jsonKey('offline-history', {
    version: 1,
    removed: 'with-account',
    schema: z.object({
      matches: validItems(
        z.object({
          id: z.string(),
          at: z.number(),
          seat,
          won: z.boolean(),
          names: z.record(seat, z.string()),
          record: z.string(),
        }),
      ),
    }),
  }),

  /** The latest of the person's matches that the server has listed, for when it cannot be reached. */
  serverHistory: jsonKey('server-history', {
    version: 1,
    removed: 'on-sign-out',
    schema: z.object({
      matches: validItems(
        z.object({
          id: z.string(),
          at: z.number(),
          seat,
          names: z.record(seat, z.string()),
          startedBy: z.optional(z.record(seat, z.nullable(z.string()))),
          ending: z.enum(['Won', 'Lost', 'Left']),
          hasHands: z.boolean(),
          /** How it counts, if that is not as usual. */
          note: z.optional(z.string()),
          record: z.string(),
        }),
      ),
    }),
  }),

  /** Release 2's results, by date: whether that day's deal was won. */
  dailyResults: jsonKey('daily-results', {
    version: 1,
    removed: 'with-account',
    schema: z.object({ days: z.record(z.string(), z.boolean()) }),
  }),

  /** Release 2's progress with puzzles. */
  puzzles: jsonKey('puzzles', {
    version: 1,
    removed: 'with-account',
    schema: z.object({
      /** By theme: how far up its levels the player has climbed. */
      rungs: z.record(z.string(), z.number()),
      /** The puzzles that have been answered, from the earliest. */
      tried: list(z.string()),
      solved: z.catch(z.number(), 0),
    }),
  }),

  /** By seat and record: the player's own moves that were graded down. It saves grading a hand again. */
  judgedHands: jsonKey('judged-hands', {
    version: 1,
    removed: 'on-sign-out',
    schema: z.object({
      hands: z.record(
        z.string(),
        list(
          z.object({
            /** Its place among the hand's moves. */
            place: z.number(),
            better: opaque<Move>(),
            loss: z.number(),
            isInaccuracy: z.boolean(),
          }),
        ),
      ),
    }),
  }),

  /** The moments that the player has flagged to look at in a review, from the earliest. */
  flaggedMoves: jsonKey('flagged-moves', {
    version: 1,
    removed: 'on-sign-out',
    schema: z.object({ moments: validItems(z.string()) }),
  }),

  /** Each pad with the name that its link gives it. */
  scorePads: jsonKey('score-pads', {
    version: 1,
    removed: 'with-account',
    schema: z.object({ pads: validItems(z.tuple([z.string(), scorePad])) }),
  }),

  recordDraft: draftKey('record-draft', z.string()),

  entryDraft: draftKey(
    'entry-draft',
    z.object({
      bidder: seat,
      bid: z.string(),
      bidderLeads: z.optional(z.boolean()),
      declaration: z.enum(DECLARATIONS),
      taps: list(domino),
      stoppedAt: z.optional(z.number()),
    }),
  ),

  adviceDraft: draftKey(
    'advice-draft',
    z.object({
      hand: list(domino),
      calls: list(z.string().check(z.minLength(1))),
      table: z.enum([...(Object.keys(PRESETS) as Preset[]), 'own']),
    }),
  ),
};

/** These are only read, and are removed once what they hold is in the study log. */
export const RELEASE_2_STUDY = [STORAGE.offlineHistory, STORAGE.dailyResults, STORAGE.puzzles];
