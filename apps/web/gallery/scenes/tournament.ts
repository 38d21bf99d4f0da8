import { formatMatch } from '@42/engine';
import { openReserved, settingsFor } from '@42/room';
import { botTablesOf, enteredPlayers, placeOfTeam, sideOfTeam, teamsOnSide } from '@42/tournament';
import { handIsOver } from '../../../../packages/room/src/testing/playing.ts';
import { CODE, stageRoom } from '../../../../packages/room/src/testing/staged-room.ts';
import { director } from '../../../../packages/tournament/src/testing/director.ts';

const NAME = 'St. Mary’s Parish Fall Domino Classic';
const TEAM = { name: 'The Hallettsville Double Sixes', players: ['Ann Kubiczek-Montemayor', 'José Peña'] };

const ownTeam = (desk) => desk.now.teams.find(({ players }) => players[0].name === TEAM.players[0]);
const ownMatch = (desk) => desk.inPlay().find(({ teams }) => teams.includes(ownTeam(desk).id));

function signingUp(others = 12, format = { qualifying: { rounds: 2 }, bracket: { size: 4, lives: 1 } }) {
  const desk = director(others, format);
  desk.now = { ...desk.now, name: NAME };
  desk.do('enter', { entries: [TEAM] });
  return desk;
}

function firstRound() {
  const desk = signingUp();
  desk.do('advance');
  return desk;
}

function disputed() {
  const desk = firstRound();
  const { id, teams } = ownMatch(desk);
  for (const [side, team] of teams.entries()) {
    const [player] = desk.now.teams.find((each) => each.id === team).players;
    desk.do('claim-score', { match: id, player: player.id, marks: [7, 2 * side] });
  }
  return desk;
}

function secondRound() {
  const desk = firstRound();
  desk.scoreAll();
  desk.do('set-gone', { team: desk.now.teams[0].id, isGone: true });
  desk.do('advance');
  return desk;
}

function over() {
  const desk = secondRound();
  desk.finish();
  return desk;
}

const DEALS = [0, 1];
const tablesOf = (desk) => [placeOfTeam(desk.now, ownTeam(desk).id).table, ...botTablesOf(desk.now)];

function duplicateOver() {
  const desk = signingUp(0, { venue: 'online', duplicate: { deals: DEALS.length } });
  desk.do('advance');
  for (const deal of DEALS) for (const table of tablesOf(desk)) desk.do('score-deal', { table, deal, marks: [1, 0] });
  return desk;
}

function playedDeals(desk) {
  const record = formatMatch(stageRoom().playUntil(handIsOver).room.match);
  const names = { north: TEAM.players[0], east: 'Bluebonnet', south: TEAM.players[1], west: 'Longhorn' };
  return desk.now.dealScores.map((score) => ({ ...score, record, names, shares: [0.5, 0.5] }));
}

function bracketOf(teams, lives) {
  const desk = signingUp(teams - 1, { bracket: { lives } });
  desk.do('advance');
  desk.scoreAll();
  return desk;
}

function tied() {
  const desk = signingUp(5, { qualifying: { rounds: 1 }, bracket: { size: 2, lives: 1 } });
  desk.do('advance');
  desk.scoreAll();
  return desk;
}

/** Nine teams, in the days after their second round. One match is overdue, and the team's next has a substitute. */
function league() {
  const desk = signingUp(8, { league: { rounds: 5, firstDay: '2027-03-02' }, bestOf: 3 });
  desk.do('advance');
  desk.time = Date.parse('2027-03-11T18:00:00Z');
  const team = ownTeam(desk).id;
  const played = desk.inPlay().filter(({ round }) => round <= 2);
  const overdue = played.find(({ teams }) => !teams.includes(team));
  for (const { id } of played.filter((match) => match !== overdue)) {
    for (let game = 1; desk.inPlay().some((match) => match.id === id); game++) {
      desk.do('score', { match: id, game, marks: desk.anyScore() });
    }
  }
  const { id } = ownMatch(desk);
  desk.do('move-match', { match: id, day: '2027-03-18' });
  desk.do('name-substitute', { match: id, team, place: 1, name: 'Sam Whitaker' });
  return desk;
}

const CLUB_NIGHT = 'Al Bea Cal Dot Earl Fay Gus Hattie Ike June Kit Lupe'.split(' ');

/** Thirteen players in their second round, of whom one has just gone home. */
function mixer() {
  const desk = director(0, { mixer: { rounds: 4 } });
  desk.now = { ...desk.now, name: 'Thursday Club Night' };
  desk.do('enter', { entries: [TEAM.players[0], ...CLUB_NIGHT].map((name) => ({ players: [name] })) });
  desk.do('advance');
  desk.scoreAll(desk.anyScore);
  desk.do('advance');
  const other = desk.inPlay().find((match) => sideOfTeam(match, ownTeam(desk).id) === undefined);
  desk.do('set-gone', { team: teamsOnSide(other.teams[0])[0], isGone: true });
  return desk;
}

const contactsOf = (desk) =>
  enteredPlayers(desk.now).map(({ id, name }, index) => ({
    player: id,
    team: null,
    name,
    contact: index % 2 ? 'dominoes.on.tuesdays@example.org' : '(512) 555-0142, after six',
  }));

const TEAM_CODE = 'K7WD3M';

/** A part of a tournament's page, as its director sees it, or else a player of the team with the longest name. */
const sceneOf = (roleOf) => (deskOf, part, shows, steps) => ({
  path: `/tournaments/${CODE}${part}`,
  answers() {
    const desk = deskOf();
    const player = ownTeam(desk).players[0].id;
    const requests = ownTeam(desk)
      .players.slice(1)
      .map(({ id }) => ({ number: 14, player: id }));
    const whole = { code: CODE, revision: 1, tournament: desk.now, claimed: [player], requests, hasDirector: true };
    return {
      'tournament.role': roleOf(player),
      'tournament.follow': (_, send) => send({ whole, now: desk.time }),
      'tournament.contacts': { contacts: contactsOf(desk), substituteCodes: {} },
      'tournament.deals': () => playedDeals(desk),
      'tournament.inviteHelper': { key: 'k'.repeat(32) },
      'tournament.teamCodes': Object.fromEntries(desk.now.teams.map(({ id }) => [id, TEAM_CODE])),
    };
  },
  steps,
  shows,
});

const toDirector = sceneOf(() => ({ isDirector: true }));
const toPlayer = sceneOf((player) => ({ player, teamCode: TEAM_CODE }));
const toFollower = sceneOf((follows) => ({ follows }));

function reservedTable() {
  const holders = ['north', 'east', 'south', 'west'].map((seat) => ({
    seat,
    name: `Aces ${seat}`,
    people: [`Aces ${seat}`],
  }));
  const reserved = { title: NAME, link: '/tournaments', until: 300_000, startsShort: false, isPrivate: false };
  const first = openReserved({ code: CODE, settings: settingsFor(), reserved, turnSeconds: 300, holders }, 0);
  const table = stageRoom({ first });
  return table.submit({ type: 'arrive', playerId: table.idOf('Aces north') });
}

export const TOURNAMENT = {
  tournaments: {
    path: '/tournaments',
    async steps(user) {
      await user.fill("Tournament's name", NAME);
      await user.click(await user.see('More'));
    },
    shows: 'Create Tournament',
  },
  'tournament-open': toDirector(signingUp, '', '13 teams'),
  'tournament-sheet': toDirector(signingUp, '', /^Row 3 .* has 1 player/, async (user) => {
    await user.press('Paste a Sheet');
    await user.fill(/Paste the cells/, 'Team;Name;Playing with\nAces;Ann Lee;Bo Diaz\nHalf;Dot;');
    await user.select(/^Column 3/, 'Partner');
  }),
  'tournament-director': toDirector(firstRound, '', /still out/),
  'tournament-more': toDirector(firstRound, '/more', 'Dismiss All Helpers', async (user) => {
    await user.press("Make a Helper's Link");
    await user.see("QR code of the helper's link");
  }),
  'tournament-teams': toDirector(firstRound, '/teams', TEAM.name),
  'tournament-team': toDirector(firstRound, '/teams', 'Substitute', async (user) => {
    await user.press(`Edit ${TEAM.name}`);
    await user.fill('Player 1', 'Zelda');
  }),
  'tournament-score': toPlayer(firstRound, '', 'Send Score', (user) => user.press('Enter the Score')),
  'tournament-player': toPlayer(disputed, '', /The scores differ\./),
  'tournament-follower': toFollower(firstRound, '', 'Ask the Director'),
  'tournament-tie': toDirector(tied, '', 'Draw Lots'),
  'tournament-bracket': toPlayer(() => bracketOf(13, 2), '/matches', 'Show the path of'),
  'tournament-projector': toPlayer(secondRound, '/projector', 'Round 2'),
  'tournament-standings': toPlayer(over, '/standings', /^Champions:/),
  'tournament-matches': toPlayer(over, '/matches', 'Round 1'),
  'print-pairings': toDirector(firstRound, '/print-pairings', TEAM.name),
  'print-sheets': { ...toDirector(secondRound, '/print-sheets', 'Print'), isPrinted: true },
  'print-slips': { ...toDirector(secondRound, '/print-slips', /Table 6/), isPrinted: true },
  'print-bracket': { ...toPlayer(() => bracketOf(13, 2), '/print-bracket', 'Print'), isPrinted: true },
  'league-player': toPlayer(league, '', /555-0142/),
  'league-schedule': toDirector(league, '/matches', 'Round 5'),
  'league-substitute': toPlayer(league, '', /Plays After All$/, (user) => user.press('Your Substitute')),
  'league-sheets': { ...toDirector(league, '/print-sheets', 'Print'), isPrinted: true },
  'league-projector': toPlayer(league, '/projector', 'Standings'),
  'print-schedule': { ...toPlayer(league, '/print-schedule', /moved to/), isPrinted: true },
  'mixer-director': toDirector(mixer, '', /is short$/),
  'mixer-players': toDirector(mixer, '/teams', '12 of 13 players here'),
  'mixer-projector': toPlayer(mixer, '/projector', /^Sitting out/),
  duplicate: toPlayer(duplicateOver, '', 'Deal 2'),
  'reserved-table': { table: reservedTable, shows: /^Waiting for/ },
  'score-pad': {
    path: '/score-pad',
    async steps(user) {
      await user.select('The winning bid', '2 marks');
      for (const name of ['Us: bid 2 marks', 'Set', 'Us: bid 30', 'Made']) await user.press(name);
    },
    shows: 'Undo',
  },
};
