// What the first release stored and answered. These files are never made again: a later release adds its own.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { formatMatch, parseMatch } from '@42/engine';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { restoreBackup } from './operations/backup.ts';
import { PASSWORD } from './testing/member.ts';
import { testServer } from './testing/test-server.ts';
import { visitorAt } from './testing/visitor.ts';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

let [server, user] = [];
beforeAll(async () => {
  server = await testServer();
  await restoreBackup(server.services.db, () => read('testing/release-1/database.jsonl').trim().split('\n'));
  user = visitorAt(server.url);
  await user.post('/api/auth/login', { username: 'Golden', password: PASSWORD });
});
afterAll(() => server.close());

test.each(Object.entries(JSON.parse(read('testing/release-1/replies.json'))))(
  'from its database, %s is answered as it was',
  async (path, reply) => {
    expect((await user.get(path)).body).toMatchObject(reply);
  },
);

test('its text record reads, and is written back the same', async () => {
  const [{ record }] = (await user.get('/trpc/progress.history')).body.result.data;
  expect(formatMatch(parseMatch(record))).toBe(record);
});

test('its migration is unchanged, so its databases migrate like new ones', () => {
  expect(createHash('sha256').update(read('../migrations/0000_initial.sql')).digest('hex')).toBe(
    '18cd47c57ad06059386578c54dfb29d01ca445e75f6819e5d1c95e059fcfba27',
  );
});

test('every one of its calls is still there', async () => {
  const callsIn = ({ paths }) =>
    Object.entries(paths).flatMap(([path, methods]) => Object.keys(methods).map((method) => `${method} ${path}`));
  const now = callsIn((await user.get('/api/openapi.json')).body);
  expect(now).toEqual(expect.arrayContaining(read('testing/release-1/calls.txt').trim().split('\n')));
});
