import { unseatedPlayers } from '@42/tournament';
import { fireEvent, screen } from '@testing-library/dom';
import { expect, onTestFinished, test, vi } from 'vitest';
import { director } from '../../../../../packages/tournament/src/testing/director.ts';
import { openPage } from '../../testing/open-page.tsx';
import { button, click, dialog, field, fill, follow, press, see, select, tick } from '../../testing/user.ts';

const CODE = 'CDFGHJ';

/** A tournament's page, whose changes are made to `desk`, as the server would make them. */
function open(desk, role, rest = '', moreAnswers = {}) {
  let update;
  const show = () => {
    const whole = { code: CODE, revision: 1, tournament: desk.now, claimed: [], requests: [], hasDirector: true };
    update({ whole, now: desk.time });
  };
  const make = ({ type, ...fields }, { mayUndo, keepBracket }) => {
    desk.do(type, fields, mayUndo, { keepBracket });
    show();
    return 1;
  };
  const answers = {
    'tournament.role': role,
    'tournament.follow'(_, send) {
      update = send;
      show();
    },
    'tournament.teamCodes': Object.fromEntries(desk.now.teams.map(({ id, name }) => [id, `CODE-${name}`])),
    'tournament.direct': (input) => make(input.change, input),
    'tournament.arrange': (input) => make(input.change, input),
    'tournament.score': (input) => make({ type: 'score', ...input }, input),
    'tournament.contacts': { contacts: [], substituteCodes: {} },
    ...moreAnswers,
  };
  return openPage({ path: `/tournaments/${CODE}${rest}`, answers });
}

const DIRECTOR = { isDirector: true };

function started(size, format) {
  const desk = director(size, format);
  desk.do('advance');
  return desk;
}

const asPlayerIn = (desk, team) => ({
  player: desk.now.teams.find(({ id }) => id === team).players[0].id,
  teamCode: 'K7WD3M',
});

test('a sheet in doubt is shown as it would be added, and the director says which column is which', async () => {
  const desk = director(0, { bracket: { lives: 1 } });
  await open(desk, DIRECTOR);
  await press('Paste a Sheet');
  await fill('Paste the cells', 'Name,Playing with\nAnn Lee,Bo Diaz');
  await see(/Column 2 \(Playing with\) may or may not hold the partners/);
  await see('This adds 1 single player.');
  await select(/^Column 2/, 'Partner');
  await see('This adds 1 team.');
  await press('Add These Teams');
  await see('1 team');
  expect(desk.now.teams).toMatchObject([{ name: 'Ann Lee & Bo Diaz' }]);
});

test('a list pasted again names a player who has found a partner since, and would be entered twice', async () => {
  const desk = director(0, { bracket: { lives: 1 } });
  desk.do('enter', { entries: [{ players: ['Ann Lee'] }] });
  await open(desk, DIRECTOR);
  await press('Paste a Sheet');
  await fill('Paste the cells', 'Name,Partner\nAnn Lee,Bo Diaz');
  expect(await see(/^Ann Lee would be entered twice/)).toBeVisible();
});

test('a tie holds up the bracket until it is settled, and the bracket can then be kept through a correction', async () => {
  const desk = started(6, { qualifying: { rounds: 1 }, bracket: { size: 2, lives: 1 } });
  desk.scoreAll();
  const winners = desk
    .matches()
    .slice(0, 2)
    .map(({ teams }) => teams[0]);
  await open(desk, DIRECTOR);
  await press('Enter a Play-Off');
  expect(screen.queryByText('Draw the Bracket')).toBeNull();
  for (const id of winners) await tick(desk.nameOf(id));
  await press('Save');
  await press('Draw the Bracket');
  await see('Being played');

  await open(desk, DIRECTOR, `?match=q1-1.${desk.matches()[0].teams.join('.')}.1&marks=3-7`);
  await press('Send Score');
  expect(await dialog('Change what is entered?')).toHaveTextContent('entered as 7–3, becomes 3–7');
  await press('Change It, Keep the Bracket');
  await expect.poll(() => desk.matches()[0].marks).toEqual([3, 7]);
  expect(desk.inPlay()[0].teams.toSorted()).toEqual(winners.toSorted());
});

test("every team's score sheet has its own code and no other, and a table's slip has none", async () => {
  const desk = started(3, { qualifying: { rounds: 1 } });
  await open(desk, DIRECTOR, '/print-sheets');
  await see('CODE-T1');
  const sheets = screen.getAllByRole('listitem');
  expect(sheets.map(({ textContent }) => textContent.match(/CODE-T\d/g))).toEqual([
    ['CODE-T1'],
    ['CODE-T2'],
    ['CODE-T3'],
  ]);

  await open(desk, DIRECTOR, '/print-slips');
  await see(/^Table 1/);
  expect(screen.queryByText(/CODE-/)).toBeNull();
});

test("a league's score sheet has its matches by their days, and each game of a best of three", async () => {
  const desk = started(2, { league: { rounds: 2, firstDay: '2027-03-02' }, bestOf: 3 });
  const { teams } = desk.matches()[0];
  desk.do('move-match', { match: 'q1-1', day: '2027-03-20' });
  desk.do('score', { match: 'q1-1', game: 1, marks: [7, 5] });
  desk.do('score', { match: 'q1-1', game: 2, marks: [3, 7] });
  await open(desk, DIRECTOR, '/print-sheets');
  const [rivals, ours] = teams.map(desk.nameOf);
  const { rows } = (await see(`CODE-${ours}`)).closest('li').querySelector('table');
  expect([...rows].slice(0, 3).map(({ cells }) => [...cells].map(({ textContent }) => textContent))).toEqual([
    ['Day', 'Against', 'Game 1', 'Game 2', 'Game 3'],
    ['Tue, Mar 9', rivals, '', '', ''],
    ['Sat, Mar 20', rivals, '5–7', '7–3', ''],
  ]);
});

test('the director is told where a late team plays, when it takes a bye', async () => {
  const desk = started(3, { qualifying: { rounds: 2 } });
  const [resting] = desk.matches().find(({ isBye }) => isBye).teams;
  const { procedures } = await open(desk, DIRECTOR, '/teams');
  procedures['tournament.signUp'] = ({ entry }) =>
    procedures['tournament.direct']({ change: { type: 'enter', entries: [entry] } });
  await press('Add a Team');
  await fill('Player', 'Kit');
  await fill('Partner', 'Lou');
  await press('Add');
  expect(await see(`Added Kit & Lou. They play ${desk.nameOf(resting)} now, at table 2.`)).toBeVisible();
});

test('the director chooses a game of a best of three only once there is a choice', async () => {
  const desk = started(2, { bracket: { lives: 1 }, bestOf: 3 });
  await open(desk, DIRECTOR);
  await press(/^Table 1/);
  expect(await dialog('Table 1')).toHaveTextContent('Game 1');
  expect(screen.queryByRole('group', { name: 'Game' })).toBeNull();

  desk.do('score', { match: 'b1', game: 1, marks: [7, 3] });
  await open(desk, DIRECTOR);
  await press(/^Table 1/);
  expect(await screen.findByRole('group', { name: 'Game' })).toHaveTextContent('12');
});

test("the second team's pad is told that its game is in already", async () => {
  const desk = started(2, { bracket: { lives: 1 }, bestOf: 3 });
  const { teams } = desk.matches()[0];
  desk.do('score', { match: 'b1', game: 1, marks: [7, 3] });
  await open(desk, asPlayerIn(desk, teams[1]), `?match=b1.${teams.join('.')}.1&marks=7-3`);
  expect(await dialog('Game 1 is in already')).toHaveTextContent('It stands at 7–3.');
});

test('a team that wins by a no-show is told so', async () => {
  const desk = started(2, { venue: 'online', bracket: { lives: 1 } });
  const [came, absent] = desk.matches()[0].teams;
  desk.do('forfeit', { match: 'b1', team: absent }, false, { by: { role: 'table' } });
  await open(desk, asPlayerIn(desk, came));
  expect(await see(`${desk.nameOf(absent)} did not come, so you won that match.`)).toBeVisible();
});

test('the call to a table opens over a dialog that is being read', async () => {
  const desk = director(0, { bracket: { lives: 1 } });
  const { procedures } = await open(desk, DIRECTOR, '/more');
  await press('Dismiss All Helpers');
  await dialog('Dismiss all helpers?');
  procedures['tournament.mine'] = [{ code: 'KMNPRT', name: 'Tuesday Night', status: 'playing', room: 'WXY346' }];
  const { queryClient } = await import('../../play/server/trpc.ts');
  await queryClient.invalidateQueries();
  expect(await button('Go to Your Table')).toBeVisible();
});

test('the projector shows each part of the bracket in turn, and is back at the tables within 20 s', async () => {
  vi.useFakeTimers({ shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  await open(started(32, { bracket: { lives: 1 } }), {}, '/projector');
  await see('Being played');
  const headings = [];
  for (let second = 0; second < 60; second++) {
    await vi.advanceTimersByTimeAsync(1000);
    headings.push(screen.queryByText(/^Bracket, part/)?.textContent ?? 'tables');
  }
  expect([...new Set(headings)]).toEqual(['tables', 'Bracket, part 1', 'Bracket, part 2']);
  expect(headings.map((heading) => heading[0]).join('')).not.toContain('B'.repeat(20));
});

const LEAGUE = { league: { rounds: 3, firstDay: '2027-03-02' } };

test('the home screen lists a league as a league', async () => {
  const mine = [{ code: CODE, name: 'Tuesdays', status: 'playing', kind: 'league', room: null }];
  await openPage({ path: '/', answers: { 'tournament.mine': mine } });
  expect(await see(`League · ${CODE}`)).toBeVisible();
});

test("a league's director sees what is overdue, and moves it", async () => {
  const desk = started(2, LEAGUE);
  desk.time = Date.parse('2027-03-03T18:00:00Z');
  await open(desk, DIRECTOR);
  await see('1 overdue');
  await press(/Overdue/);
  fireEvent.change(await field('Day'), { target: { value: '2027-03-20' } });
  await press('Move the Match');
  await expect.poll(() => screen.queryByText('1 overdue')).toBeNull();
  expect(desk.matches()[0].day).toBe('2027-03-20');
});

test("a league's team reaches its opponents, and names a substitute", async () => {
  const desk = started(2, LEAGUE);
  const [ours, theirs] = desk.now.teams;
  const [one] = theirs.players;
  await open(desk, asPlayerIn(desk, ours.id), '', {
    'tournament.contacts': {
      contacts: [{ player: one.id, team: theirs.id, name: one.name, contact: '(512) 555-0142 or bo@example.org' }],
      substituteCodes: {},
    },
  });
  expect(await see('(512) 555-0142')).toHaveAttribute('href', 'tel:5125550142');
  expect(await see('bo@example.org')).toHaveAttribute('href', 'mailto:bo@example.org');

  await click(await see('Name a Substitute'));
  await fill("Substitute's name", 'Sam');
  await press('Save');
  await see(`Sam in place of ${ours.players[0].name}`);
  expect(desk.now.lineupChanges).toMatchObject([{ match: 'q1-1', team: ours.id, place: 0 }]);
});

test("a mixer's director unticks a player who has left a table, and seats the one who sits out", async () => {
  const desk = started(5, { mixer: { rounds: 2 } });
  const [sitter] = unseatedPlayers(desk.now);
  await open(desk, DIRECTOR, '/teams');
  await tick(desk.now.teams.find((team) => team !== sitter).name);
  await see('4 of 5 players here');
  await follow('Now');
  await press('Seat Someone Who Is Free');
  expect(await button(/^Table 1/)).toHaveTextContent(sitter.name);
});
