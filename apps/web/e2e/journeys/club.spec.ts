// A club's year, as its secretary keeps it. The server's day is Tuesday 3 March 2026.
import { codeIn, expect, test } from '../support/journey.ts';
import { button, choose, dialog, link } from '../support/player.ts';
import { sendScore } from '../support/tournaments.ts';

const CLUB = 'Hill Country 42';
const NAMES = 'Ann Bob Cy Dot Eve Flo Gus Hal Ida Jo Kit Lou Mae Ned Opal Pat Ray Sue'.split(' ');

const phoneOf = (name) => `512-555-01${10 + NAMES.indexOf(name)}`;

const inPairs = (names) => names.flatMap((name, index) => (index % 2 ? [] : [[name, names[index + 1]]]));

async function answerTo(request) {
  const response = await request;
  expect(response.ok(), await response.text()).toBe(true);
  return response.json();
}

/** An event as a program sees it, so that most of its scores need no taps. */
function eventAt(secretary, code) {
  const path = `/api/tournaments/${code}`;
  return {
    state: async () => (await answerTo(secretary.request.get(path))).tournament,
    score: ({ id }, data) => answerTo(secretary.request.put(`${path}/matches/${id}`, { data })),
  };
}

async function plan(secretary, name, format, setUp) {
  await link(secretary, 'Plan an Event').click();
  await secretary.getByLabel(/'s name$/).fill(name);
  await choose(secretary, 'Format', format);
  await setUp();
  await button(secretary, 'Create the Event').click();
  await secretary.waitForURL(/tournaments\/\w+$/);
  return eventAt(secretary, codeIn(secretary));
}

async function enterFromRoster(secretary, names) {
  await link(secretary, 'From the Roster').click();
  for (const name of names) await secretary.getByRole('checkbox', { name, exact: true }).check();
  await secretary.getByRole('button', { name: /^Enter \d+ Player/ }).click();
  await secretary.waitForURL(/tournaments\/\w+/);
}

/** By name, each player's wins and losses and their marks, as the season's table shows them. */
async function seasonTable(page) {
  const rows = await page
    .getByRole('row')
    .filter({ has: page.getByRole('button') })
    .allInnerTexts();
  const cells = rows.map((row) => row.trim().split(/\s*\t\s*/));
  return Object.fromEntries(cells.map(([_place, name, ...figures]) => [name, figures.join(' ')]));
}

const lineOf = ({ wins, losses, marksFor, marksAgainst }) => `${wins}–${losses} ${marksFor}–${marksAgainst}`;
const linesOf = (tallies) => Object.fromEntries(Object.entries(tallies).map(([name, tally]) => [name, lineOf(tally)]));

async function startClub(secretary, ann) {
  await secretary.goto('/');
  await link(secretary, 'Clubs').click();
  await secretary.getByLabel("Club's name").fill(CLUB);
  await secretary.getByLabel('Your name').fill('Olive');
  await button(secretary, 'Start the Club').click();
  await expect(secretary.getByText(/^Only this browser can run the club/)).toBeVisible();
  await link(secretary, 'Roster').click();
  await button(secretary, 'Paste a List').click();
  const cells = [...NAMES.map((name) => `${name}\t${phoneOf(name)}`), 'Sam'];
  await secretary.getByLabel('Paste the cells').fill(cells.join('\n'));
  await button(secretary, 'Add These Members').click();
  await button(secretary, 'Edit Ann').click();
  await secretary.getByText('Their own link').click();
  await button(secretary, 'Make the Link').click();
  await ann.goto(await secretary.getByText(/#member=/).innerText());
  await ann.getByRole('heading', { name: 'You are Ann' }).waitFor();
  await button(secretary, 'Close').click();
  await link(secretary, 'Club').click();
}

/** Resolves with each player's tally. */
async function runLeague(secretary, ann) {
  const league = await plan(secretary, 'Spring League', /^League/, async () => {
    await secretary.getByLabel('Rounds', { exact: true }).fill('9');
    await secretary.getByLabel('First day').fill('2026-03-10');
  });
  await enterFromRoster(secretary, NAMES);
  await button(secretary, 'Start the League').click();
  await button(secretary, 'Start').click();
  await secretary.getByText('36 matches still to be played.').waitFor();

  // Ann needs no team code, and finds her first opponents' numbers, which only the roster was given.
  const { teams, matches } = await league.state();
  const rankOf = (id) => teams.findIndex((team) => team.id === id);
  const played = matches.filter((match) => !match.teams.includes(null));
  const postponed = played.find((match) => match.teams.includes(teams[0].id));
  const rivals = teams[Math.max(...postponed.teams.map(rankOf))];
  await ann.reload();
  await ann.getByRole('link', { name: /^Spring League.*Next on Tue, Mar 10/ }).click();
  await expect(link(ann, phoneOf(rivals.players[0]))).toBeVisible();
  await button(ann, 'Name a Substitute').click();
  await ann.getByLabel('In place of').selectOption('Bob');
  await ann.getByLabel("Substitute's name").fill('Sam');
  await dialog(ann, 'Name a Substitute').getByRole('button', { name: 'Save' }).click();

  const card = secretary.getByRole('button', { name: /Sam in place of Bob/ });
  await link(secretary, 'Schedule').click();
  await card.click();
  await secretary.getByRole('dialog').getByText('More', { exact: true }).click();
  await secretary.getByLabel('Day', { exact: true }).fill('2026-05-12');
  await button(secretary, 'Move the Match').click();
  await expect(ann.getByText(`Tue, May 12: ${rivals.name}`)).toBeVisible();

  // The team that was entered first wins each match, by 7–3 twice.
  const marksIn = (match) => (rankOf(match.teams[0]) < rankOf(match.teams[1]) ? [7, 3] : [3, 7]);
  for (const match of played.filter((each) => each !== postponed).toReversed()) {
    for (const game of [1, 2]) await league.score(match, { game, marks: marksIn(match) });
  }
  await link(ann, CLUB).click();
  await ann.getByRole('link', { name: /^Spring League.*Next on Tue, May 12/ }).waitFor();
  for (const game of ['1', '2']) {
    await card.click();
    if (game === '2') await choose(secretary, 'Game', game);
    await choose(secretary, 'Ann & Bob', '7');
    await choose(secretary, rivals.name, '3');
    await button(secretary, 'Send Score').click();
    await secretary.getByRole('dialog').waitFor({ state: 'hidden' });
  }

  await link(secretary, CLUB).click();
  await secretary.getByRole('link', { name: /^Spring League.*Won by Ann & Bob/ }).waitFor();
  const after = (wins, losses) => ({
    wins,
    losses,
    marksFor: 14 * wins + 6 * losses,
    marksAgainst: 6 * wins + 14 * losses,
  });
  const regulars = inPairs(NAMES).flatMap((pair, rank) => pair.map((name) => [name, after(8 - rank, rank)]));
  const tallies = { ...Object.fromEntries(regulars), Bob: after(7, 0), Sam: after(1, 0) };
  expect(await seasonTable(secretary)).toEqual(linesOf(tallies));
  await button(secretary, 'Sam').click();
  await expect(dialog(secretary, 'Sam')).toContainText('Substitute Won 1, lost 0');
  await button(secretary, 'Close').click();
  await ann.reload();
  await button(ann, 'Your Record').click();
  await expect(dialog(ann, 'Ann')).toContainText('Place 1 Won 8, lost 0');
  return tallies;
}

/** Adds its games to the players' tallies. */
async function runMixer(secretary, tallies) {
  function count(sides, marks) {
    for (const [side, names] of sides.entries()) {
      for (const name of names) {
        tallies[name][marks[side] === 7 ? 'wins' : 'losses'] += 1;
        tallies[name].marksFor += marks[side];
        tallies[name].marksAgainst += marks[1 - side];
      }
    }
  }

  const mixer = await plan(secretary, 'March Mixer', /^Mixer/, () =>
    secretary.getByLabel('Rounds', { exact: true }).fill('3'),
  );
  await enterFromRoster(secretary, NAMES.slice(0, 12));
  await button(secretary, 'Start the Mixer').click();
  await button(secretary, 'Start').click();

  /** The secretary enters the first table's score, and the others are sent. */
  async function playRound(round) {
    await secretary.getByRole('heading', { name: `Round ${round}` }).waitFor();
    const { teams, matches } = await mixer.state();
    const namesOf = (ids) => ids.map((id) => teams.find((team) => team.id === id).name);
    const tables = matches.filter((match) => match.round === round);
    expect(tables).toHaveLength(3);
    for (const match of tables) {
      const marks = [7, match.table + round];
      count(match.sides.map(namesOf), marks);
      if (match.table > 1) await mixer.score(match, { marks });
      else {
        await secretary.getByRole('button', { name: /^Table 1/ }).click();
        await sendScore(secretary, marks);
      }
    }
  }

  await playRound(1);
  await link(secretary, 'Players').click();
  await enterFromRoster(secretary, ['Mae']);
  for (const round of [2, 3]) {
    await button(secretary, `Start Round ${round}`).click();
    await playRound(round);
  }
  await expect.poll(async () => (await mixer.state()).status).toBe('over');
  const { teams, matches } = await mixer.state();
  expect(matches.flatMap(({ sides }) => sides.flat())).toContain(teams.find(({ name }) => name === 'Mae').id);
}

test("a league with a postponed match and a substitute, and a mixer of 13 with a latecomer, stand in the club's table", async ({
  newPhone,
}) => {
  const secretary = await newPhone();
  const ann = await newPhone();
  await test.step('the club', () => startClub(secretary, ann));
  const club = secretary.url();
  const tallies = await test.step('the league', () => runLeague(secretary, ann));
  await test.step('the mixer', () => runMixer(secretary, tallies));

  const visitor = await newPhone();
  await visitor.goto(club);
  await expect(visitor.getByRole('link', { name: /^(March Mixer|Spring League).*Won by/ })).toHaveCount(2);
  expect(await seasonTable(visitor)).toEqual(linesOf(tallies));
  await button(visitor, 'Ann').click();
  await expect(dialog(visitor, 'Ann')).toContainText('2 events');
});
