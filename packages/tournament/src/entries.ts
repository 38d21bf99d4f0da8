import { isSameName } from '@42/room';
import { inPairs } from './bracket.ts';
import { maskContacts } from './contacts.ts';
import { matchesOf, statusOf } from './matches.ts';
import { movementOf, partnersChange } from './movements.ts';
import { sortedBy } from './ranking.ts';
import { TournamentRefusal } from './refusal.ts';
import {
  allPlayers,
  enteredPlayers,
  hasStarted,
  type LineupChange,
  type Moment,
  type TeamMember,
  type Tournament,
  type TournamentTeam,
  teamById,
  teamOfPlayer,
} from './tournament.ts';
import { losesScores } from './undoing.ts';

const MAX_FORMER_NAMES = 5;

/** A team, or one player who wants a partner. A team with no name is named after its players. */
export interface SignUp {
  readonly name?: string;
  readonly players: readonly string[];
}

const namesOf = (players: readonly TeamMember[]) => players.map(({ name }) => name);

const goesByPlayers = ({ name, players }: TournamentTeam) => name === namesOf(players).join(' & ');

const hasGoneBy = ({ name, formerNames = [] }: TeamMember, wanted: string) =>
  [name, ...formerNames].some((each) => isSameName(each, wanted));

const renamed = <Named extends TeamMember>(named: Named, name: string): Named => ({
  ...named,
  name,
  formerNames: [...new Set([...(named.formerNames ?? []), named.name])].slice(-MAX_FORMER_NAMES),
});

/** Whether an entry is in already, perhaps with a partner who was drawn since, or under a name that was corrected. */
export function isEntered(tournament: Tournament, { name, players: [first = '', second] }: SignUp): boolean {
  if (second === undefined) return enteredPlayers(tournament).some((player) => hasGoneBy(player, first));
  const areThey = ([one, other]: readonly TeamMember[]) =>
    !!one && !!other && hasGoneBy(one, first) && hasGoneBy(other, second);
  return tournament.teams.some(
    (team) =>
      (areThey(team.players) || areThey(team.players.toReversed())) &&
      (!name || goesByPlayers(team) || hasGoneBy(team, name)),
  );
}

function checkHasRoom({ format, teams, singles }: Tournament, players: number): void {
  const { entrants, capacity } = movementOf(format);
  const most = capacity(format);
  // Two single players make one team, unless each plays alone.
  const taken = teams.length + (entrants === 'teams' ? (singles.length + players) / 2 : singles.length + 1);
  if (taken <= most) return;
  const room = `${most} ${entrants === 'players' ? 'players' : 'teams'}`;
  throw new TournamentRefusal('tournament-full', `This tournament has room for ${room}.`);
}

/** A late team can join a drawn bracket only if there is a place for it, and no score would be lost to the new draw. */
function withLateEntrant(before: Tournament, teams: readonly TournamentTeam[], id: string): Tournament {
  const { entrants, keptSeeds } = before;
  const after = { ...before, teams, entrants: [...(entrants ?? []), id], keptSeeds: keptSeeds && [...keptSeeds, id] };
  if (matchesOf(after).some((match) => match.teams.includes(id)) && !losesScores(before, after)) return after;
  throw new TournamentRefusal('already-started', 'The bracket is drawn, so a team that is added now cannot play.');
}

function checkIsFree(tournament: Tournament, name: string, except?: TournamentTeam): void {
  const holder = tournament.teams.find((team) => team !== except && isSameName(team.name, name));
  if (!holder) return;
  const players = namesOf(holder.players).join(' and ');
  throw new TournamentRefusal('name-taken', maskContacts(`There is a team called ${holder.name} already: ${players}.`));
}

/** Adds a team after the start. Its lot comes after all the others. */
function withLateTeam(before: Tournament, team: TournamentTeam, now: number): Tournament {
  const teams = [...before.teams, { ...team, lot: before.ids }];
  if (before.entrants) return withLateEntrant(before, teams, team.id);
  return movementOf(before.format).admit({ ...before, teams }, team.id, matchesOf(before), now);
}

export function withTeam(
  tournament: Tournament,
  name: string,
  players: readonly TeamMember[],
  { now, random }: Moment,
): Tournament {
  const counted = { ...tournament, ids: tournament.ids + 1 };
  const team = { id: `t${counted.ids}`, name, players, lot: random(), group: 0, isGone: false };
  return hasStarted(counted) ? withLateTeam(counted, team, now) : { ...counted, teams: [...counted.teams, team] };
}

function checkIsNotOver(tournament: Tournament): void {
  if (statusOf(tournament) === 'over') throw new TournamentRefusal('tournament-over', 'This tournament is over.');
}

/**
 * Enters a team or a single player. Repeating an entry changes nothing, so a double tap or a sheet imported twice is
 * harmless.
 */
export function addEntry(tournament: Tournament, entry: SignUp, moment: Moment): Tournament {
  const { singles, ids } = tournament;
  const { entrants } = movementOf(tournament.format);
  const isSingle = entry.players.length === 1;
  const name = entry.name ?? entry.players.join(' & ');
  if (!isSingle && entrants === 'players') {
    const reason = `Partners change in a mixer, so enter ${entry.players.join(' and ')} one at a time.`;
    throw new TournamentRefusal('invalid-format', reason);
  }
  if (isEntered(tournament, entry)) return tournament;
  if (isSingle && tournament.entrants) {
    throw new TournamentRefusal('already-started', 'The bracket is drawn, so a player who is added now cannot play.');
  }
  checkIsNotOver(tournament);
  checkHasRoom(tournament, entry.players.length);
  const players = entry.players.map((player, index) => ({ id: `p${ids + index + 1}`, name: player }));
  const counted = { ...tournament, ids: ids + players.length };
  const awaitsPartner = entrants === 'teams' || (entrants === 'teams-or-alone' && !hasStarted(tournament));
  if (isSingle && awaitsPartner) return { ...counted, singles: [...singles, ...players] };
  checkIsFree(tournament, name);
  return withTeam(counted, name, players, moment);
}

/** Enters one typed entry. Here a single player with a name that is in already is somebody else, and is told so. */
export function signUp(tournament: Tournament, entry: SignUp, moment: Moment): Tournament {
  if (entry.players.length > 1 || !isEntered(tournament, entry)) return addEntry(tournament, entry, moment);
  const reason = `${entry.players[0]} is entered already. If this is somebody else, add a surname or an initial.`;
  throw new TournamentRefusal('name-taken', reason);
}

/** Pairs the single players at random. If their number is odd, one keeps waiting for a partner. */
export function drawPartners(tournament: Tournament, moment: Moment): Tournament {
  checkIsNotOver(tournament);
  const drawn = sortedBy(tournament.singles, () => [moment.random()]);
  return inPairs(drawn).reduce<Tournament>(
    (entered, players) => withTeam(entered, namesOf(players).join(' & '), players, moment),
    { ...tournament, singles: drawn.length % 2 ? drawn.slice(-1) : [] },
  );
}

export function changeTeam(tournament: Tournament, id: string, changes: Partial<TournamentTeam>): Tournament {
  const team = teamById(tournament, id);
  if (!team) throw new TournamentRefusal('no-such-team', 'This tournament has no such team.');
  if (changes.name) checkIsFree(tournament, changes.name, team);
  const changed = { ...(changes.name ? renamed(team, changes.name) : team), ...changes };
  return { ...tournament, teams: tournament.teams.map((each) => (each === team ? changed : each)) };
}

/** Removes a player who has no partner, or a team. A team can be removed only before the start. */
export function strikeOut(tournament: Tournament, id: string): Tournament {
  if (teamById(tournament, id) && hasStarted(tournament)) {
    throw new TournamentRefusal('already-started', 'The tournament has started, so a team goes home instead.');
  }
  const isKept = (entry: { id: string }) => entry.id !== id;
  return { ...tournament, teams: tournament.teams.filter(isKept), singles: tournament.singles.filter(isKept) };
}

export function memberById(tournament: Tournament, id: string): TeamMember {
  const member = allPlayers(tournament).find((each) => each.id === id);
  if (member) return member;
  throw new TournamentRefusal('no-such-player', 'That player has been replaced, or is not in this tournament.');
}

function withPlayer(tournament: Tournament, old: TeamMember, player: TeamMember): Tournament {
  const replaced = (players: readonly TeamMember[]) => players.map((each) => (each === old ? player : each));
  const teams = tournament.teams.map((team) => {
    const players = replaced(team.players);
    return { ...team, players, name: goesByPlayers(team) ? namesOf(players).join(' & ') : team.name };
  });
  const lineupChanges = tournament.lineupChanges.map((change) =>
    change.player.id === player.id ? { ...change, player } : change,
  );
  return { ...tournament, teams, singles: replaced(tournament.singles), lineupChanges };
}

/** Corrects the spelling of a name. The player stays the same person. */
export function renamePlayer(tournament: Tournament, id: string, name: string): Tournament {
  const player = memberById(tournament, id);
  return player.name === name ? tournament : withPlayer(tournament, player, renamed(player, name));
}

/** Notes a player as having played their team's finished matches, except those in which somebody else had their place. */
function matchesPlayedBy(tournament: Tournament, player: TeamMember): LineupChange[] {
  const team = teamOfPlayer(tournament, player.id);
  if (!team) return [];
  const place = team.players.indexOf(player);
  const missed = tournament.lineupChanges.filter((change) => change.team === team.id && change.place === place);
  return matchesOf(tournament)
    .filter(({ id, teams, marks }) => marks && teams.includes(team.id) && !missed.some(({ match }) => match === id))
    .map(({ id }) => ({ match: id, team: team.id, place, player, role: 'former' }));
}

/**
 * Replaces a player for good. The new player gets a new id, so the old player's device no longer speaks for the team,
 * and the matches that are over stay on the old player's record.
 */
export function substitute(tournament: Tournament, id: string, name: string): Tournament {
  if (partnersChange(tournament.format)) {
    const reason = 'In a mixer each player has a record of their own, so add the newcomer as another player.';
    throw new TournamentRefusal('invalid-format', reason);
  }
  const leaver = memberById(tournament, id);
  const ids = tournament.ids + 1;
  const lineupChanges = [...tournament.lineupChanges, ...matchesPlayedBy(tournament, leaver)];
  return withPlayer({ ...tournament, ids, lineupChanges }, leaver, { ...renamed(leaver, name), id: `p${ids}` });
}
