import { eq } from 'drizzle-orm';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { playOut, RATED } from '../../testing/one-hand.ts';
import { host } from '../../testing/rest-player.ts';
import { testServer } from '../../testing/test-server.ts';
import { enqueue } from './queue.ts';
import { resultReaders } from './readers.ts';
import { readerBackfills, results } from './schema.ts';

let server;
let template;
beforeAll(async () => {
  server = await testServer();
  await playOut([await host(server.url, { ...RATED, gameMode: 'single_player' })]);
  [template] = await server.services.db.select().from(results).where(eq(results.kind, 'match'));
});
beforeEach(async () => {
  await server.services.db.delete(results);
  await server.services.db.delete(readerBackfills);
});
afterAll(() => server.close());

/** Stores a result for each list of people, a second apart. Their ids run the other way from their times. */
async function store(peopleOfEach) {
  const rows = peopleOfEach.map((people, index) => ({
    ...template,
    id: `R${9999 - index}`,
    at: new Date(1000 * index),
    people,
  }));
  await server.services.db.insert(results).values(rows);
  return rows;
}

const idsOf = (rows) => rows.map(({ id }) => id);

/** A reader that lists what it has read, and fails on whatever is in `bad`. */
function newReader(traits) {
  const reader = {
    name: 'test',
    seen: [],
    bad: new Set(),
    errors: [],
    wants: () => true,
    async read(_reading, { id }) {
      if (reader.bad.has(id)) throw new Error('broken');
      reader.seen.push(id);
    },
    /** As a node would start it. */
    start: () => resultReaders(server.services, [reader], (error) => reader.errors.push(error.message)),
    ...traits,
  };
  return reader;
}

async function queue(readers, stored) {
  const rows = readers.rowsFor(stored);
  await enqueue(server.services.db, rows);
  return rows;
}

test('a new reader catches up from the start, oldest first and once, though two nodes share the work', async () => {
  const stored = await store(Array(250).fill(['ann']));
  const reader = newReader({ readsThePast: true, needsOrder: true });
  const nodes = [reader.start(), reader.start()];
  await nodes[0].read(await queue(nodes[0], stored.slice(-1)));
  expect(reader.seen).toEqual([]);
  await Promise.all(nodes.map((node) => node.catchUp()));
  await reader.start().catchUp();
  expect([reader.seen, reader.errors]).toEqual([idsOf(stored), []]);
});

test('where order matters, a bad result holds back those that follow from it, and no others', async () => {
  const stored = await store([['ann'], ['ann', 'bob'], ['cal'], ['bob']]);
  const [first, second, apart, last] = idsOf(stored);
  const reader = newReader({ needsOrder: true });
  const readers = reader.start();
  const rows = await queue(readers, stored);
  reader.bad.add(first);
  await readers.catchUp();
  expect(reader.seen).toEqual([apart]);
  expect(reader.errors[0]).toBe(`the reader of test failed on ${first}`);
  reader.bad.clear();
  await readers.read(rows.slice(-1));
  expect(reader.seen).toEqual([apart, first, second, last]);
});

test('a reader that keeps failing rests, and then goes on to the results behind the bad ones', async () => {
  const stored = await store(Array(15).fill(['ann']));
  const reader = newReader({ bad: new Set(idsOf(stored.slice(0, 12))) });
  const readers = reader.start();
  await queue(readers, stored);
  await readers.catchUp();
  expect([reader.errors.length, reader.seen]).toEqual([10, []]);
  await readers.catchUp();
  expect(reader.seen).toEqual(idsOf(stored.slice(12)));
  reader.bad.clear();
  await readers.catchUp();
  expect(reader.seen.toSorted()).toEqual(idsOf(stored).toSorted());
});

test("when many tables finish together, a player's query does not wait behind all their results", async () => {
  const stored = await store(Array(200).fill(['ann']));
  const reader = newReader();
  const readers = reader.start();
  const rows = await queue(readers, stored);
  const reading = rows.map((row) => readers.read([row]));
  await expect.poll(() => reader.seen.length, { interval: 1 }).toBeGreaterThan(0);
  await server.services.db.$count(results);
  expect(reader.seen.length).toBeLessThan(stored.length / 2);
  await Promise.all(reading);
  expect(reader.seen.toSorted()).toEqual(idsOf(stored).toSorted());
});

test('a stop leaves the results that are waiting their turn to the next start', async () => {
  const stored = await store(Array(200).fill(['ann']));
  const reader = newReader();
  const readers = reader.start();
  for (const row of await queue(readers, stored)) void readers.read([row]);
  await expect.poll(() => reader.seen.length, { interval: 1 }).toBeGreaterThan(0);
  await readers.stop();
  expect(reader.seen.length).toBeLessThan(stored.length / 2);
  await reader.start().catchUp();
  expect(reader.seen.toSorted()).toEqual(idsOf(stored).toSorted());
});
