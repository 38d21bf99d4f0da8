import { afterAll, beforeAll, expect, test } from 'vitest';
import { readSettings } from '../../platform/settings.ts';
import { testServer } from '../../testing/test-server.ts';
import { visitorAt } from '../../testing/visitor.ts';

let server;
beforeAll(async () => {
  server = await testServer();
});
afterAll(() => server.close());

const NOT_A_LEVEL = 'Invalid option: expected one of "easy"|"medium"|"challenging"';

test.each([
  ['/api/games', [], 'Invalid input: expected object, received array'],
  ['/api/games', { playerName: 'Ann', botLevels: { south: 'wily' } }, `botLevels.south: ${NOT_A_LEVEL}`],
  ['/api/games', { playerName: ' ' }, 'A name cannot be blank.'],
])("REST names the field before Zod's words, but not before ours: %s %j", async (path, payload, message) => {
  const { body } = await visitorAt(server.url).post(path, payload);
  expect(body).toEqual({ code: 'malformed', message });
});

test.each([
  ['room.join', { code: 7 }, 'code: Invalid input: expected string, received number'],
  [
    'study.save',
    { account: null, entries: [{ kind: 'start', at: 1, level: 4 }] },
    'entries.0.level: Too big: expected number to be <=3',
  ],
  ['study.save', { account: null, entries: Array(251).fill(0) }, 'At most 250 entries can be saved at once.'],
])('so does the procedure %s (%#)', async (procedure, input, message) => {
  const { body } = await visitorAt(server.url).post(`/trpc/${procedure}`, input);
  expect(body.error).toMatchObject({ message, data: { code: 'malformed' } });
});

test('a wrong setting is named only once', () => {
  expect(() => readSettings({ PORT: 'high' })).toThrow(/^PORT must be a whole number from 0 to 65535$/);
});
