export {
  type Arrangement,
  applyChange,
  type Change,
  type ChangeContext,
  type DirectorChange,
  redrawsBracket,
} from './change.ts';
export { matchesToCall, timeLimitOf } from './clock.ts';
export { hasContact, isOnlyContacts, maskContacts, withContactsMasked } from './contacts.ts';
export { addDays, dayAt, dayInWords, isDay, isTimeZone, midnightOf } from './days.ts';
export {
  botTablesOf,
  dealsClosed,
  dealsPlayedAt,
  matchpointShare,
  placeOfTeam,
  withoutOpenDeals,
} from './duplicate.ts';
export { isEntered, memberById, type SignUp } from './entries.ts';
export { type Format, type MarksPair, MEASURES, TOURNAMENT_LIMITS } from './format.ts';
export { choiceOf, type FormatChoice, type FullChoice, formatOf, withDefaults } from './format-choice.ts';
export { matchesDue, overdueMatches, todayInLeague } from './league/season.ts';
export { lineupChangesIn, lineupNamesOf, lineupOf, sideOfPlayer, teamIdOfPlayer } from './lineups.ts';
export { marksInWords, mostGamesIn, otherSide, type Side, type TournamentMatch, winnerAfter } from './match.ts';
export { matchById, matchesInPlay, matchesOf, nextDraw, statusOf } from './matches.ts';
export { leaversAt, unseatedPlayers } from './mixer/short-tables.ts';
export { hasSchedule, isScoredInDeals, partnersChange, sharesDeals, singlesPlayWithBots } from './movements.ts';
export { matchesOnline } from './online.ts';
export { playerRecordsOf } from './player-records.ts';
export type { Standing } from './ranking.ts';
export type { TournamentRefusalCode } from './refusal.ts';
export { BOT, partsOfSide, sideById, sideOfTeam, teamsOnSide } from './sides.ts';
export { championsOf, standingsOf } from './standings.ts';
export { type Tie, tiesOf } from './ties.ts';
export {
  allPlayers,
  enteredPlayers,
  gamesClaimed,
  gamesFormatOf,
  hasStarted,
  newTournament,
  presentTeams,
  type Scorer,
  sittingById,
  substitutesOf,
  type TeamMember,
  type Tournament,
  type TournamentTeam,
  teamById,
  teamOfPlayer,
  withSitting,
} from './tournament.ts';
export { type TournamentV1, upgradeFromV1 } from './upgrade.ts';
