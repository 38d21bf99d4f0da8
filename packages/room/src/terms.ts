// A room stores its kind and its host's choices. This file turns those into terms, and every rule reads only the terms.

export type TableKind = 'private' | 'open' | 'play-now' | 'tournament' | 'league' | 'duplicate' | 'demo' | 'practice';

/** What the host, or whoever opened the table, has chosen. The table's kind may overrule any of it. */
export interface Choices {
  readonly start: 'host' | 'full';
  /** When the first match starts without those who are missing. Null if it waits for them. */
  readonly startsBy: number | null;
  readonly absence: 'wait' | 'bot';
  /** How long a person has for a move before a bot makes it. Null if there is no clock. */
  readonly turnSeconds: number | null;
  /** Whether a person's only legal domino plays itself. */
  readonly playsForced: boolean;
  /** A link to the players' own voice or video call. */
  readonly callLink: string | null;
}

export interface Terms extends Omit<Choices, 'start' | 'absence'> {
  /** Who arranges the seats: a host, each player their own, or a tournament. In a demo only bots sit. */
  readonly seating: 'hosted' | 'unhosted' | 'reserved' | 'bots-only';
  /** How a seat may reach another device, besides signing in. */
  readonly devices: 'key-or-knock' | 'key' | 'none';
  /** What starts the first match: the host, a full table, a full table or `startsBy`, or its players' arrival. */
  readonly start: 'host' | 'full' | 'full-or-time' | 'arrival';
  /** For someone who is away the table waits, or a bot plays, or a bot plays and they soon forfeit their seat. */
  readonly absence: 'wait' | 'bot' | 'forfeit';
  /** Whether the others may ask for a bot to play for someone who keeps the table waiting. */
  readonly standIn: 'on-request' | 'never';
  /** How much is played here. */
  readonly length: 'one-hand' | 'one-match' | 'many-matches';
  /** How people find the table. */
  readonly finding: 'link' | 'list' | 'play-now';
  /** Who may look, and at what. */
  readonly watching: 'anyone' | 'anyone-sees-all' | 'players';
  /** Guarded talk is for strangers: it is filtered, and partners may not write to each other during a hand. */
  readonly talk: 'free' | 'guarded';
  /**
   * Whether a match counts as its rules say, counts but moves no rating, counts for nobody since others play the same
   * deal, or leaves no result.
   */
  readonly rating: 'by-rules' | 'unrated' | 'shared-deal' | 'no-result';
}

export const USUAL_CHOICES: Choices = {
  start: 'host',
  startsBy: null,
  absence: 'wait',
  turnSeconds: null,
  playsForced: false,
  callLink: null,
};

const USUAL_TERMS = {
  seating: 'hosted',
  devices: 'key-or-knock',
  standIn: 'on-request',
  length: 'many-matches',
  finding: 'link',
  watching: 'anyone',
  talk: 'free',
  rating: 'by-rules',
} as const;

/** Among strangers, whoever answered a knock could let a second device of their own into an opponent's seat. */
const AMONG_STRANGERS = { devices: 'key', absence: 'forfeit', talk: 'guarded', callLink: null } as const;

const RESERVED = { seating: 'reserved', start: 'arrival', absence: 'bot', length: 'one-match' } as const;

/** How each kind differs from a private table. */
const KINDS: Readonly<Record<TableKind, Partial<Terms>>> = {
  private: {},
  open: { ...AMONG_STRANGERS, finding: 'list' },
  'play-now': { ...AMONG_STRANGERS, finding: 'play-now', seating: 'unhosted', start: 'full-or-time' },
  tournament: { ...RESERVED, devices: 'key' },
  // A league's match may take weeks, and a rated one would be forfeited after seven days without a move.
  league: { ...RESERVED, devices: 'key', absence: 'wait', standIn: 'never', rating: 'unrated' },
  duplicate: { ...RESERVED, devices: 'none', watching: 'players', rating: 'shared-deal' },
  demo: { seating: 'bots-only', devices: 'none', watching: 'anyone-sees-all', rating: 'no-result' },
  practice: { length: 'one-hand' },
};

export const TABLE_KINDS = Object.keys(KINDS) as readonly TableKind[];

/** A table that is taken off the list stays among strangers for as long as one of them is there. */
export const termsFor = (kind: TableKind, choices: Choices, hasStrangers: boolean): Terms =>
  Object.assign({}, USUAL_TERMS, choices, KINDS[kind], hasStrangers ? AMONG_STRANGERS : undefined);
