import { advance, changeFormat } from './advance.ts';
import { callTime } from './clock.ts';
import {
  addEntry,
  changeTeam,
  drawPartners,
  renamePlayer,
  type SignUp,
  signUp,
  strikeOut,
  substitute,
} from './entries.ts';
import type { MarksPair } from './format.ts';
import { type FormatChoice, formatOf } from './format-choice.ts';
import { moveMatch, moveRound, nameSubstitute, type Substitution } from './league/arrangements.ts';
import { matchesOf } from './matches.ts';
import { callOffTable, fillShortTable } from './mixer/short-tables.ts';
import { playOnline } from './online.ts';
import { seedsOf } from './play-offs.ts';
import { TournamentRefusal } from './refusal.ts';
import {
  claimScore,
  clearScore,
  forfeit,
  matchAsSeen,
  moveToTable,
  type Score,
  type SeenMatch,
  scoreDeal,
  setScore,
} from './scores.ts';
import { settle } from './settle.ts';
import { settleTie } from './ties.ts';
import { hasTeamsFormat, type Moment, type Scorer, type Tournament } from './tournament.ts';
import { undoneBetween } from './undoing.ts';
import { setGone } from './walkovers.ts';

/** What the players of a league's match may arrange for themselves, as well as the director. */
export type Arrangement =
  ({ readonly type: 'name-substitute' } & Substitution) | ({ readonly type: 'play-online' } & SeenMatch);

/** What a director may do. */
export type DirectorChange =
  | { readonly type: 'enter'; readonly entries: readonly SignUp[] }
  | { readonly type: 'draw-partners' }
  | { readonly type: 'strike-out'; readonly id: string }
  | { readonly type: 'rename-team'; readonly team: string; readonly name: string }
  | { readonly type: 'set-gone'; readonly team: string; readonly isGone: boolean }
  | { readonly type: 'rename-player' | 'substitute'; readonly player: string; readonly name: string }
  | { readonly type: 'set-format'; readonly name: string; readonly format: FormatChoice }
  | { readonly type: 'advance' }
  | ({ readonly type: 'score' } & Score)
  | ({ readonly type: 'clear-score' } & SeenMatch)
  | ({ readonly type: 'forfeit'; readonly team: string } & SeenMatch)
  | { readonly type: 'settle-tie'; readonly teams: readonly string[]; readonly winners?: readonly string[] }
  | { readonly type: 'set-table'; readonly match: string; readonly table: number }
  | ({ readonly type: 'move-match'; readonly day: string } & SeenMatch)
  | { readonly type: 'move-round'; readonly round: number; readonly day: string }
  | ({ readonly type: 'fill-seats' | 'call-off' } & SeenMatch)
  | Arrangement
  | { readonly type: 'start-clock' }
  | { readonly type: 'call-time' };

export type Change =
  | DirectorChange
  | { readonly type: 'sign-up'; readonly entry: SignUp }
  | ({ readonly type: 'claim-score'; readonly player: string } & Score)
  | { readonly type: 'score-deal'; readonly table: string; readonly deal: number; readonly marks: MarksPair };

/** All that a change needs from outside the tournament. */
export interface ChangeContext extends Moment {
  /**
   * Unless this is true, a change that would remove a score or a pairing is refused, with a message that names what
   * would be lost. Such a message may be given here, to agree to what it names and to no score entered since.
   */
  readonly mayUndo?: boolean | string;
  /** If this is true, the brackets stay as they were drawn, whatever this or a later change does to the ranking. */
  readonly keepBracket?: boolean;
  /** Who is recorded as having entered a score that stands at once. */
  readonly by?: Scorer;
}

function changed(tournament: Tournament, change: Change, context: ChangeContext): Tournament {
  const { now, random, by } = context;
  const scorers = by ? [by] : [];
  switch (change.type) {
    case 'enter':
      return change.entries.reduce((entered, entry) => addEntry(entered, entry, context), tournament);
    case 'sign-up':
      return signUp(tournament, change.entry, context);
    case 'draw-partners':
      return drawPartners(tournament, context);
    case 'strike-out':
      return strikeOut(tournament, change.id);
    case 'rename-team':
      return changeTeam(tournament, change.team, { name: change.name });
    case 'set-gone':
      return setGone(tournament, change.team, change.isGone, now);
    case 'rename-player':
      return renamePlayer(tournament, change.player, change.name);
    case 'substitute':
      return substitute(tournament, change.player, change.name);
    case 'set-format':
      return { ...changeFormat(tournament, formatOf(change.format)), name: change.name };
    case 'advance':
      return advance(tournament, context);
    case 'score':
      return setScore(tournament, change, scorers);
    case 'clear-score':
      return clearScore(tournament, change);
    case 'forfeit':
      return forfeit(tournament, matchAsSeen(tournament, change), change.team, scorers);
    case 'settle-tie':
      return settleTie(tournament, change.teams, change.winners, random);
    case 'set-table':
      return moveToTable(tournament, change.match, change.table);
    case 'move-match':
      return moveMatch(tournament, change, change.day);
    case 'move-round':
      return moveRound(tournament, change.round, change.day);
    case 'name-substitute':
      return nameSubstitute(tournament, change);
    case 'play-online':
      return playOnline(tournament, change);
    case 'fill-seats':
      return fillShortTable(tournament, change);
    case 'call-off':
      return callOffTable(tournament, change);
    case 'start-clock':
      return { ...tournament, clock: { startedAt: now, isCalled: false } };
    case 'call-time':
      return callTime(tournament, now);
    case 'claim-score':
      return claimScore(tournament, change.player, change);
    case 'score-deal':
      return scoreDeal(tournament, change.table, change.deal, change.marks);
  }
}

function withSeedsKept(tournament: Tournament): Tournament {
  if (!hasTeamsFormat(tournament)) return tournament;
  const { bracket, consolation } = seedsOf(tournament, matchesOf(tournament));
  return { ...tournament, keptSeeds: [...bracket, ...consolation].map(({ id }) => id) };
}

/** Whether a correction would change the seeding of a bracket that is drawn. It throws if the change is not allowed. */
export function redrawsBracket(tournament: Tournament, change: Change): boolean {
  if (!tournament.entrants) return false;
  const after = changed(tournament, change, { now: 0, random: () => 0 });
  return String(withSeedsKept(tournament).keptSeeds) !== String(withSeedsKept(after).keptSeeds);
}

/**
 * The tournament after a change, or the same object if the change has already been made. It throws a
 * `TournamentRefusal` if the change is not allowed.
 */
export function applyChange(tournament: Tournament, change: Change, context: ChangeContext): Tournament {
  const start = context.keepBracket && tournament.entrants ? withSeedsKept(tournament) : tournament;
  const unsettled = changed(start, change, context);
  if (unsettled === start) return tournament;
  const after = settle(tournament, unsettled, context.now);
  const undone = context.mayUndo !== true && undoneBetween(tournament, after, context.mayUndo || undefined);
  if (undone) throw new TournamentRefusal('would-undo', undone);
  return after;
}
