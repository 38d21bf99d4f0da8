import { expect } from 'vitest';
import { visitorAt } from './visitor.ts';

export function answerOf({ status, body }) {
  expect(status, body?.message).toBe(200);
  return body;
}

/** A query over HTTP. Its `body` is what it answered, or its error. */
export async function ask(visitor, path, input) {
  const { status, body } = await visitor.get(`/trpc/${path}?input=${encodeURIComponent(JSON.stringify(input))}`);
  return { status, body: body.result ? body.result.data : { message: body.error.message, ...body.error.data } };
}

/** A new club with these names on its roster, as its organiser Olive has it. */
export async function organised(url, names = [], organiser = visitorAt(url)) {
  const details = { name: 'Hill Country 42', organiser: 'Olive', timeZone: 'America/Chicago' };
  const { code } = answerOf(await organiser.trpc('club.create', details));
  const call = (name, input = {}, by = organiser) => by.trpc(`club.${name}`, { code, ...input });
  const query = (name, input = {}, by = organiser) => ask(by, `club.${name}`, { code, ...input });
  const roster = async () => answerOf(await query('roster'));
  const idOf = async (name) => (await roster()).find((member) => member.name === name).id;
  const add = async (...members) => answerOf(await call('addMembers', { members }));
  const linkFor = async (name, by) => answerOf(await call('makeLink', { member: await idOf(name) }, by)).key;
  const read = async (input, by) => answerOf(await query('read', input, by));
  if (names.length > 0) await add(...names.map((name) => ({ name, contact: `${name.toLowerCase()}@example.org` })));

  async function plan(format = { bracket: { lives: 1 } }, day = undefined) {
    const input = { name: 'Club Night', format: { venue: 'hall', ...format }, inClub: { club: code, day } };
    const event = answerOf(await organiser.trpc('tournament.create', input)).code;
    const direct = (change, by = organiser) => by.trpc('tournament.direct', { code: event, change, mayUndo: true });
    const state = async () => answerOf(await organiser.get(`/api/tournaments/${event}`)).tournament;
    return {
      code: event,
      direct,
      state,
      role: async (visitor) => answerOf(await ask(visitor, 'tournament.role', { code: event })),
      enter: async (...lineups) =>
        answerOf(await direct({ type: 'enter', entries: lineups.map((players) => ({ players })) })),
      /** Scores the first match of a player's team, with their marks first. */
      async score(player, marks) {
        const { teams, matches } = await state();
        const team = teams.find(({ players }) => players.includes(player)).id;
        const match = matches.find((each) => each.teams.includes(team) && !each.teams.includes(null));
        const inOrder = match.teams[0] === team ? marks : marks.toReversed();
        answerOf(await direct({ type: 'score', match: match.id, marks: inOrder }));
      },
    };
  }

  return {
    ...{ code, organiser, call, query, roster, idOf, add, linkFor, read, plan },
    change: async (name, changes, by) => call('changeMember', { member: await idOf(name), changes }, by),
    /** A browser that has opened the member's link. */
    async phoneOf(name, visitor = visitorAt(url)) {
      answerOf(await call('openLink', { key: await linkFor(name) }, visitor));
      return visitor;
    },
    /** An event of one game, which the first two win. */
    async played([one, two, three, four], marks, day) {
      const event = await plan(undefined, day);
      await event.enter([one, two], [three, four]);
      answerOf(await event.direct({ type: 'advance' }));
      await event.score(one, marks);
      return event;
    },
    table: async (season) =>
      (await read({ season })).table.map(
        ({ place, name, member, wins, losses, marksFor, marksAgainst }) =>
          `${place} ${name}${member ? '' : ' (guest)'} ${wins}-${losses} ${marksFor}-${marksAgainst}`,
      ),
  };
}
