// These shapes are stored. A change to one needs a new version of the server's `tournaments` rows.
import type { Format, Marks } from './format.ts';

export interface TeamMember {
  readonly id: string;
  readonly name: string;
}

export interface Team {
  readonly id: string;
  readonly name: string;
  /** Two, but in duplicate one alone has a bot for a partner. */
  readonly players: readonly TeamMember[];
  /** Drawn on entry. It orders the draw, and settles ties. A late team's comes after all the others. */
  readonly lot: number;
  readonly group: number;
  /** It has gone home, and forfeits what it has left to play. */
  readonly isGone: boolean;
}

/** Two teams, or one that has a bye. In duplicate that one meets bots. */
export type Pairing = readonly [string, string | null];

/** A score that one team has entered, until the other agrees. */
export interface Claim {
  readonly team: string;
  readonly player: string;
  readonly marks: Marks;
}

/** All that has happened in a match since its teams were known. */
export interface Sitting {
  readonly teams: Pairing;
  readonly table: number;
  readonly games: readonly Marks[];
  readonly claims: readonly Claim[];
  readonly isForfeit?: true;
  readonly isCorrected?: true;
  /** Time was called on it, so that a game may end short. */
  readonly isCut?: true;
  /** In duplicate, in place of games. It shows when the deals' scores do not. */
  readonly dealsPlayed?: number;
  /** Online: where its next game is played, and since when. */
  readonly room: { readonly code: string; readonly since: number } | null;
}

/** One table's score for one deal of duplicate. */
export interface DealScore {
  /** A match's id, or a table of bots'. */
  readonly table: string;
  readonly deal: number;
  readonly marks: Marks;
}

/** What was decided and entered. Brackets and standings are worked out from it, so a correction reaches them all. */
export interface Tournament {
  readonly name: string;
  readonly format: Format;
  /** How many ids have been handed out. */
  readonly ids: number;
  readonly teams: readonly Team[];
  /** Players who have no partner yet. */
  readonly singles: readonly TeamMember[];
  /** The qualifying rounds that have been drawn. */
  readonly rounds: readonly (readonly Pairing[])[];
  /** The teams that were still there when the brackets were drawn. */
  readonly entrants: readonly string[] | null;
  /** By match. */
  readonly sittings: Readonly<Record<string, Sitting>>;
  readonly dealScores: readonly DealScore[];
  readonly clock: { readonly startedAt: number; readonly isCalled: boolean } | null;
}

export const newTournament = (name: string, format: Format): Tournament => ({
  ...{ name, format, ids: 0, teams: [], singles: [], rounds: [] },
  ...{ entrants: null, sittings: {}, dealScores: [], clock: null },
});

export const hasStarted = ({ rounds, entrants }: Tournament): boolean => rounds.length > 0 || entrants !== null;

export const presentTeams = ({ teams }: Tournament): Team[] => teams.filter(({ isGone }) => !isGone);

export const teamById = ({ teams }: Tournament, id: string | null | undefined): Team | undefined =>
  teams.find((team) => team.id === id);

export const teamOfPlayer = ({ teams }: Tournament, id: string | null | undefined): Team | undefined =>
  teams.find(({ players }) => players.some((player) => player.id === id));

export const allPlayers = ({ teams, singles }: Tournament): TeamMember[] => [
  ...teams.flatMap(({ players }) => players),
  ...singles,
];

export const withSitting = (tournament: Tournament, match: string, changes: Partial<Sitting>): Tournament => ({
  ...tournament,
  sittings: { ...tournament.sittings, [match]: { ...(tournament.sittings[match] as Sitting), ...changes } },
});
