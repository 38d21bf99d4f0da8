import { afterAll, beforeAll, expect, test } from 'vitest';
import { eventually, refusal } from '../../testing/checks.ts';
import { member, signIn } from '../../testing/member.ts';
import { testServer } from '../../testing/test-server.ts';
import { directed } from '../../testing/tournament.ts';
import { visitorAt } from '../../testing/visitor.ts';

let server;
beforeAll(async () => {
  server = await testServer();
});
afterAll(() => server.close());

async function final(venue = 'hall') {
  const hall = await directed(server.url, { venue, bracket: { lives: 1 } });
  await hall.addTeams(2);
  await hall.advance();
  const { code } = hall;
  return {
    ...hall,
    players: await hall.playerIds(),
    codes: Object.values(await hall.teamCodes()),
    call: (who, name, input) => who.trpc(`tournament.${name}`, { code, ...input }),
    roleOf: (who) => who.query(`tournament.role?input={"code":"${code}"}`),
  };
}

test("the public link lets a stranger follow a player, but only the team's own code lets anyone score", async () => {
  const {
    players: [[player]],
    codes,
    call,
    roleOf,
    score,
    code,
    path,
  } = await final();
  const stranger = visitorAt(server.url);
  const ann = visitorAt(server.url);
  await call(stranger, 'followPlayer', { player, isAsking: false });
  for (const teamCode of [undefined, codes[1]]) {
    expect(refusal(await call(stranger, 'claim', { player, teamCode }))).toEqual([403, 'wrong-team-code']);
  }
  expect(refusal(await score('b1', [0, 7], stranger))).toEqual([403, 'not-the-director']);
  expect((await stranger.get(`/trpc/tournament.teamCodes?input={"code":"${code}"}`)).status).toBe(403);
  const shown = [
    await roleOf(stranger),
    await stranger.query(`tournament.read?input={"code":"${code}"}`),
    (await stranger.get(path)).body,
  ];
  expect(shown[0]).toMatchObject({ player: null, follows: player });
  expect(JSON.stringify(shown)).not.toContain(codes[0]);

  await call(ann, 'claim', { player, teamCode: ` ${codes[0].toLowerCase()} ` });
  expect(await roleOf(ann)).toMatchObject({ player, teamCode: codes[0] });
  expect((await score('b1', [7, 0], ann)).status).toBe(200);
});

test.each([
  ['hall', 200],
  ['online', 409],
])('%s, a second device with the code that asks for a name in use is answered %i', async (venue, status) => {
  const {
    players: [[player]],
    codes: [teamCode],
    call,
  } = await final(venue);
  await call(visitorAt(server.url), 'claim', { player, teamCode });
  expect((await call(visitorAt(server.url), 'claim', { player, teamCode })).status).toBe(status);
});

test("the director's leave does for the code, and nobody else's does", async () => {
  const {
    players: [[player]],
    call,
    roleOf,
    director,
  } = await final();
  const ann = visitorAt(server.url);
  await call(ann, 'followPlayer', { player, isAsking: true });
  const { request } = await roleOf(ann);
  expect(refusal(await call(ann, 'answerRequest', { request, isAllowed: true }))).toEqual([403, 'not-the-director']);
  await call(director, 'answerRequest', { request, isAllowed: true });
  expect(await roleOf(ann)).toMatchObject({ player, request: null });
});

test('a guest on one team who signs in to an account on another is one player, and is told which name is free', async () => {
  const {
    players: [[ann], [bob]],
    codes,
    call,
    roleOf,
  } = await final();
  const phone = visitorAt(server.url);
  await call(await member(server, 'Two Teams'), 'claim', { player: ann, teamCode: codes[0] });
  await call(phone, 'claim', { player: bob, teamCode: codes[1] });
  await signIn(phone, 'Two Teams');
  await eventually(async () => expect(await roleOf(phone)).toMatchObject({ player: ann, freed: bob }));
  await call(phone, 'giveUp');
  expect(await roleOf(phone)).toMatchObject({ player: null, freed: null });
});

test('the only director can be warned before deleting their account, and afterwards a player can take over', async () => {
  const {
    players: [[player]],
    codes: [teamCode],
    call,
    score,
    director,
  } = await final();
  const ann = visitorAt(server.url);
  await call(ann, 'claim', { player, teamCode });
  expect(refusal(await call(ann, 'takeOver'))).toEqual([403, 'not-the-director']);
  await member(server, 'Leaver', director);
  await eventually(async () =>
    expect(await director.query('tournament.mine')).toMatchObject([{ isOnlyDirector: true }]),
  );
  await director.trpc('account.remove');
  await eventually(async () => expect((await call(ann, 'takeOver')).status).toBe(200));
  expect((await score('b1', [7, 1], ann)).body.tournament.status).toBe('over');
});

test("an account's download has all of its tournaments, though its list shows only the latest 50", async () => {
  const director = await member(server, 'Tireless');
  const format = { venue: 'hall', bracket: { lives: 1 } };
  for (let week = 1; week <= 51; week++) await director.trpc('tournament.create', { name: `Week ${week}`, format });
  expect(await director.query('tournament.mine')).toHaveLength(50);
  expect((await director.query('account.download')).tournaments).toHaveLength(51);
});
