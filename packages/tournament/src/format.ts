import type { RuleChoice } from '@42/room';

export const TOURNAMENT_LIMITS = {
  teams: 300,
  duplicateTeams: 64,
  leagueTeams: 128,
  rounds: 40,
  deals: 16,
} as const;

/** A game's score, in the order of its match's teams. */
export type MarksPair = readonly [number, number];

export const MEASURES = ['wins', 'gamesWon', 'marksFor', 'marksAgainst', 'margin'] as const;

export type Measure = (typeof MEASURES)[number];

interface TableTerms {
  readonly rules: Omit<RuleChoice, 'marksToWin' | 'scoring'>;
  /** Online, the seconds that a player has for each turn. */
  readonly turnSeconds: number;
  /** Online, how long a table waits for its players. */
  readonly waitMinutes: number;
  /** Online, what happens when a player has not come by the end of that wait. */
  readonly noShow: 'forfeit' | 'bot';
}

/** How games are played and scored. */
interface GameTerms extends TableTerms {
  readonly venue: 'hall' | 'online';
  readonly marksToWin: number;
  /** Whether a game's marks past `marksToWin` are left out of the standings. */
  readonly capsMarks: boolean;
  /** In a hall, the time limit of a qualifying round or of a bracket's match. */
  readonly minutes: number | null;
  readonly forfeit: MarksPair;
}

/** How teams that stay together are ranked, and then play off. */
interface TeamTerms extends GameTerms {
  /**
   * The best `size` teams enter the bracket, or all teams if there is no size. The consolation bracket is for the rest.
   * One life is single elimination, and two is double elimination.
   */
  readonly bracket: { readonly size?: number; readonly lives: 1 | 2; readonly consolation?: boolean } | null;
  /** The most games in a match. Only in a league does this hold for a qualifying match too. */
  readonly bestOf: 1 | 3;
  /** The measures that rank the teams, in order. Teams that are tied on all of them are ranked by lot. */
  readonly ranking: readonly Measure[];
}

/** Qualifying rounds, a bracket, or one after the other. */
export interface StagesFormat extends TeamTerms {
  readonly kind: 'stages';
  readonly qualifying: { readonly rounds: number; readonly groupSize?: number } | null;
  readonly bye: MarksPair;
}

/** Every round is drawn at the start, with its day, and the matches are played in any order. */
export interface LeagueFormat extends TeamTerms {
  readonly kind: 'league';
  readonly rounds: number;
  /** Without this, the first round is on the day that the league is started. */
  readonly firstDay?: string;
  readonly everyDays: number;
  /** It says which day it is, for reminders and for what is overdue. */
  readonly timeZone: string;
}

/** Single players get a new partner in each round. */
export interface MixerFormat extends GameTerms {
  readonly kind: 'mixer';
  readonly rounds: number;
  /** Online, whether those who would sit out play at a table with bots. */
  readonly botsFill: boolean;
  /** A forfeit would punish a partner who did come. */
  readonly noShow: 'bot';
}

/** Every table plays the same deals. */
export interface DuplicateFormat extends TableTerms {
  readonly kind: 'duplicate';
  readonly venue: 'online';
  readonly deals: number;
  readonly noShow: 'bot';
}

/** How a tournament is played. */
export type Format = StagesFormat | DuplicateFormat | LeagueFormat | MixerFormat;

/** The formats that are scored in games. Duplicate is scored in deals. */
export type GamesFormat = Exclude<Format, DuplicateFormat>;

/** The formats whose teams are ranked by their qualifying matches, and may go on to a bracket. */
export type TeamsFormat = StagesFormat | LeagueFormat;
