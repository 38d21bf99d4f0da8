// Who may do and see what in a club, and what becomes of that when people come and go.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { eventually } from '../../testing/checks.ts';
import { answerOf, organised } from '../../testing/club.ts';
import { member, signIn } from '../../testing/member.ts';
import { testServer } from '../../testing/test-server.ts';
import { directed } from '../../testing/tournament.ts';
import { visitorAt } from '../../testing/visitor.ts';

const FOUR = ['Ann', 'Bob', 'Cy', 'Dot'];

let server;
beforeAll(async () => {
  server = await testServer();
});
afterAll(() => server.close());

const seenBy = (visitor) => visitor.received.map(({ text }) => text).join();

test("neither a stranger, a member nor another club's organiser changes anything or sees contact details", async () => {
  const club = await organised(server.url, FOUR);
  const event = await club.played(FOUR, [7, 2]);
  const other = await organised(server.url);
  const bob = await club.idOf('Bob');
  const outsiders = [visitorAt(server.url), await club.phoneOf('Ann'), other.organiser];
  const everything = async () => [await club.read(), await club.roster(), await event.state()];
  const before = await everything();
  const changes = {
    edit: { notice: 'Closed' },
    remove: {},
    saveSeason: { name: 'Mine', firstDay: '2030-01-01' },
    removeSeason: { firstDay: before[0].season.firstDay },
    moveEvent: { event: event.code, day: '2030-01-01' },
    reassign: { whose: { member: bob }, events: [event.code], to: null },
    addMembers: { members: [{ name: 'Mal' }] },
    changeMember: { member: await club.idOf('Ann'), changes: { isOrganiser: true } },
    removeMember: { member: bob },
    makeLink: { member: bob },
    disconnect: { member: bob },
  };
  const format = { venue: 'hall', bracket: { lives: 1 } };
  for (const outsider of outsiders) {
    for (const [name, input] of Object.entries(changes)) {
      expect((await club.call(name, input, outsider)).body, name).toMatchObject({
        code: 'not-an-organiser',
        message: "Only one of the club's organisers can do that.",
      });
    }
    const own = await directed(server.url, format, outsider);
    const refusals = [
      await club.query('roster', {}, outsider),
      await club.call('takeOver', {}, outsider),
      await club.call('openLink', { key: 'k'.repeat(32) }, outsider),
      await event.direct({ type: 'advance' }, outsider),
      await outsider.trpc('tournament.create', { name: 'Mine', format, inClub: { club: club.code } }),
      await outsider.trpc('tournament.joinClub', { code: own.code, club: club.code }),
      await outsider.trpc('tournament.joinClub', { code: event.code, club: other.code }),
      await outsider.trpc('tournament.leaveClub', { code: event.code }),
      await club.organiser.trpc('tournament.joinClub', { code: own.code, club: club.code }),
    ];
    expect(refusals.map(({ status }) => status)).toEqual(refusals.map(() => 403));
    expect((await outsider.query('tournament.mine')).map(({ name }) => name)).toEqual(['Fall Classic']);
    await club.read({}, outsider);
    answerOf(await club.query('record', { whose: { member: bob } }, outsider));
    expect(seenBy(outsider)).not.toContain('bob@example.org');
  }
  expect((await other.call('makeLink', { member: bob })).body.code).toBe('member-not-found');
  expect(await everything()).toEqual(before);
});

test("a second organiser directs the club's events, old and new, for just as long as they are one", async () => {
  const club = await organised(server.url, FOUR);
  const old = await club.played(FOUR, [7, 2]);
  const ann = await club.phoneOf('Ann');
  const page = await ann.openPage();
  answerOf(await club.change('Ann', { isOrganiser: true }));
  await eventually(() => expect(page.changes).toEqual(expect.arrayContaining(['clubs', 'tournaments'])));
  await page.close();
  const [{ id: match }] = (await old.state()).matches;
  answerOf(await old.direct({ type: 'score', match, marks: [7, 6] }, ann));

  // Olive made the event and Ann's link, and neither lets her back in.
  const annsKey = await club.linkFor('Ann');
  answerOf(await club.change('Olive', { isOrganiser: false }, ann));
  expect((await old.direct({ type: 'score', match, marks: [7, 0] })).status).toBe(403);
  expect((await club.call('openLink', { key: annsKey }, visitorAt(server.url))).body.code).toBe('bad-member-link');
  expect(await old.role(ann)).toMatchObject({ isDirector: true, isOrganiser: true });
  expect((await club.read()).organisers).toEqual(['Ann']);
});

test('the last organiser cannot be removed in any way, and one who has not opened their link does not count', async () => {
  const club = await organised(server.url, ['Ann']);
  answerOf(await club.change('Ann', { isOrganiser: true }));
  const key = await club.linkFor('Ann');
  const before = await club.roster();
  const refusals = [
    await club.change('Olive', { isOrganiser: false }),
    await club.change('Olive', { hasLeft: true }),
    await club.call('removeMember', { member: await club.idOf('Olive') }),
    await club.call('stepOut'),
  ];
  for (const { body } of refusals) {
    expect(body).toMatchObject({ code: 'last-organiser', message: expect.stringMatching(/no organiser/) });
  }
  expect(await club.roster()).toEqual(before);
  answerOf(await club.call('openLink', { key }, visitorAt(server.url)));
  answerOf(await club.call('stepOut'));
  expect(await club.read()).toMatchObject({ own: null, organisers: ['Ann'] });
});

test("a member's link makes a device that member, and their player in the club's events", async () => {
  const club = await organised(server.url, FOUR);
  const key = await club.linkFor('Ann');
  expect((await club.call('openLink', { key })).body.message).toMatch(/for Ann, and this device is Olive/);
  const inMessenger = visitorAt(server.url);
  const ann = visitorAt(server.url);
  for (const device of [inMessenger, ann, ann]) answerOf(await club.call('openLink', { key }, device));
  answerOf(await club.call('setOwnContact', { contact: '512 555 0101' }, ann));
  expect((await club.read({}, inMessenger)).own).toMatchObject({ name: 'Ann', contact: '512 555 0101' });

  const event = await club.plan();
  await event.enter(['Ann', 'Bob'], ['Cy', 'Dot']);
  expect(await event.role(ann)).toMatchObject({ player: 'p1', isDirector: false });
  const bob = await club.phoneOf('Bob');
  const claim = (visitor, player) => visitor.trpc('tournament.claim', { code: event.code, player });
  expect(await event.role(bob)).toMatchObject({ player: null, onRoster: 'p2' });
  expect((await claim(bob, 'p4')).status).toBe(403);
  expect((await claim(inMessenger, 'p2')).status).toBe(403);
  answerOf(await claim(bob, 'p2'));

  // Signing up under a member's name opens nothing of theirs.
  const stranger = visitorAt(server.url);
  const next = await club.plan();
  answerOf(await stranger.post(`/api/tournaments/${next.code}/teams`, { players: ['Ann', 'Mal'] }));
  expect((await club.read({}, stranger)).own).toBeNull();

  answerOf(await club.call('disconnect', { member: await club.idOf('Ann') }));
  expect((await club.read({}, ann)).own).toBeNull();
  expect((await club.call('openLink', { key }, ann)).body.code).toBe('bad-member-link');
});

test('a membership follows a guest into an account, is in its download, and keeps only its results once that is deleted', async () => {
  const club = await organised(server.url, FOUR);
  await club.played(FOUR, [7, 2]);
  await member(server, 'Annie', await club.phoneOf('Ann'));
  const laptop = await signIn(visitorAt(server.url), 'Annie');
  expect(await laptop.query('club.mine')).toEqual([
    { code: club.code, name: 'Hill Country 42', isOrganiser: false, isOnlyOrganiser: false },
  ]);
  expect((await laptop.query('account.download')).clubs).toMatchObject([
    { club: 'Hill Country 42', name: 'Ann', contact: 'ann@example.org', results: [{ wins: 1, marksFor: 7 }] },
  ]);

  // An organiser who signs in to a plain member's account is not locked out by it.
  await signIn(club.organiser, 'Annie');
  expect((await club.read()).own).toMatchObject({ name: 'Olive', isOrganiser: true });
  answerOf(await club.change('Bob', { isOrganiser: true }));
  const bob = await club.phoneOf('Bob');
  answerOf(await laptop.trpc('account.remove'));
  expect(answerOf(await club.query('roster', {}, bob))[0]).toMatchObject({ name: 'Ann', contact: '', devices: 0 });
  expect(await club.table()).toContain('1 Ann 1-0 7-2');
});

test("a club outlives its only organiser's account: their link still works, and a member can take over", async () => {
  const club = await organised(server.url, FOUR, await member(server, 'Olive'));
  const event = await club.played(FOUR, [7, 2]);
  const ann = await club.phoneOf('Ann');
  const spareKey = await club.linkFor('Olive');
  expect(await club.organiser.query('club.mine')).toMatchObject([{ isOnlyOrganiser: true }]);
  answerOf(await club.organiser.trpc('account.remove'));
  expect(await club.read()).toMatchObject({ organisers: [], own: null, table: { length: 4 } });
  expect((await club.call('takeOver', {}, visitorAt(server.url))).body.code).toBe('not-a-member');

  answerOf(await club.call('takeOver', {}, ann));
  expect(await event.role(ann)).toMatchObject({ isDirector: true });
  const contacts = answerOf(await club.query('roster', {}, ann)).flatMap(({ contact }) => contact || []);
  expect(contacts).toEqual(['ann@example.org']);
  answerOf(await club.call('openLink', { key: spareKey }));
  expect((await club.read()).organisers).toEqual(['Ann', 'Olive']);
});

test('input past a limit is refused, and nothing of it is kept', async () => {
  const club = await organised(server.url);
  const members = Array.from({ length: 2000 }, (_, index) => ({ name: `Member ${index}` }));
  expect((await club.call('addMembers', { members })).body.message).toMatch(/at most 2000 names/);
  expect((await club.call('edit', { notice: 'x'.repeat(2001) })).body.message).toMatch(/at most 2000 characters/);
  expect((await club.call('addMembers', { members: [{ name: 'Ann 512-555-0101' }] })).body.message).toMatch(/phone/);
  expect(await club.roster()).toHaveLength(1);
});

test("no field of a club's calls can be spoilt so that the server fails", async () => {
  const club = await organised(server.url, FOUR);
  const { code: event } = await club.played(FOUR, [7, 2]);
  const member = await club.idOf('Ann');
  const day = '2027-03-02';
  const queries = { read: { season: day }, event: { event }, record: { whose: { member } } };
  const changes = {
    edit: { name: 'Club', notice: 'Hello', timeZone: 'UTC' },
    saveSeason: { name: 'Spring', firstDay: day, was: day },
    moveEvent: { event, day },
    reassign: { whose: { guest: 'Guy' }, events: [event], to: member },
    addMembers: { members: [{ name: 'Eve' }] },
    changeMember: { member, changes: { name: 'Annie' } },
    openLink: { key: 'key' },
    setOwnContact: { contact: 'Next door' },
  };
  const text = 'a\u0000\ud800';
  const spoilers = [text, '', -1, [text], { guest: text, name: text }, [{ name: 'Flo', contact: text }]];
  for (const [name, sound] of Object.entries({ ...queries, ...changes })) {
    const send = name in queries ? club.query : club.call;
    for (const field of Object.keys(sound)) {
      for (const value of spoilers) {
        const { status } = await send(name, { ...sound, [field]: value });
        expect(status, `${field} of ${name} as ${JSON.stringify(value)}`).toBeLessThan(500);
      }
    }
  }
});
