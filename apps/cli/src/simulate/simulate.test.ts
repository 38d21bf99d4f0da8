import { execFile } from 'node:child_process';
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { parseMatch, RULE_CHOICES, seededRandom, viewFor } from '@42/engine';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { serving, texas42 } from '../testing/command.ts';
import { randomRules } from './random-rules.ts';

let folder;
async function saved(name, source) {
  await writeFile(join(folder, name), source);
  return join(folder, name);
}

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'texas42 bots #'));
  const manual = await readFile(new URL('../../../../docs/writing-a-bot.md', import.meta.url), 'utf8');
  const [bot, , sitter] = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, source]) => source);
  await Promise.all([saved('my-bot.mjs', bot), saved('sit.mjs', sitter)]);
});
afterAll(() => rm(folder, { recursive: true }));

test("the manual's bot is measured, beats one that plays by chance, and copes with any house rules", async () => {
  const bot = join(folder, 'my-bot.mjs');
  const byChance = await saved(
    'by-chance.mjs',
    `export default async ({ legal, phase }, random) => legal[phase === 'bidding' ? 0 : Math.floor(random() * legal.length)]`,
  );
  const { out } = await texas42(['simulate', bot, byChance, '--deals', '300']);
  const [, gain, margin] = /my-bot.mjs against .*by-chance.mjs: (\S+) ± (\S+) marks a hand/.exec(out);
  expect(gain - margin).toBeGreaterThan(0);
  expect(await texas42(['simulate', bot, 'easy', '--rules', 'random', '--matches', '30'])).toMatchObject({
    status: 0,
    out: expect.stringContaining('of 60 matches'),
  });
});

test("the manual's bot plays a match at a real table", async () => {
  const server = await serving({ DATA_DIR: join(folder, 'data'), PACE: '0' });
  try {
    const body = JSON.stringify({ hostName: 'Host', gameMode: 'two_players', aiDifficulty: 'easy', maxMarks: 2 });
    const opened = await fetch(new URL('/api/games', server.url), { method: 'POST', body });
    const { roomCode } = (await opened.json()).room;
    const table = new URL(`/api/games/${roomCode}/`, server.url);
    // The host gives up a seat, so that the program can hold both seats.
    const headers = { cookie: opened.headers.getSetCookie()[0].split(';')[0] };
    await fetch(new URL('leave', table), { method: 'POST', headers });
    const source = await readFile(join(folder, 'sit.mjs'), 'utf8');
    const programs = [join(folder, 'sit.mjs'), await saved('sit-too.mjs', source.replace('My bot', 'My other bot'))];
    const printed = await Promise.all(
      programs.map((program) => promisify(execFile)(process.execPath, [program, server.url, roomCode])),
    );
    const { winner } = viewFor(parseMatch(await (await fetch(new URL('record', table))).text()), 'public');
    expect(printed.map(({ stdout }) => stdout)).toEqual([`${winner} wins\n`, `${winner} wins\n`]);
  } finally {
    await server.stop();
  }
});

test('pimc beats a bot that plays its first legal move', async () => {
  const first = await saved('first-move.mjs', 'export default ({ legal }) => legal[0]');
  const { out } = await texas42(['simulate', 'pimc', first, '--deals', '4', '--threads', '1']);
  expect(Number(/^pimc against .*: (\S+) ±/.exec(out)[1])).toBeGreaterThan(0);
});

test('the deals on which the first player lost most are saved as records, the worst first', async () => {
  const worst = join(folder, 'worst', 'deals');
  const run = ['simulate', 'easy', 'medium', '--rules', 'family', '--deals', '120', '--threads', '1'];
  const { out } = await texas42([...run, '--save-worst', worst]);
  expect(out).toContain(`Saved in ${worst}: the 10 deals on which easy lost most`);
  const files = await readdir(worst);
  expect([files.length, ...files.slice(0, 2)]).toEqual([20, '01-east-west.txt', '01-north-south.txt']);
  const losses = [];
  for (let place = 0; place < files.length; place += 2) {
    const texts = await Promise.all(files.slice(place, place + 2).map((file) => readFile(join(worst, file), 'utf8')));
    const [asEastWest, asNorthSouth] = texts.map((text) => viewFor(parseMatch(text), 'public').score);
    const lead = (score) => score['north-south'] - score['east-west'];
    losses.push(lead(asEastWest) - lead(asNorthSouth));
    expect(texts[0]).toContain(`# easy sat east-west against medium, and lost by ${losses.at(-1)} over`);
  }
  expect(losses).toEqual(losses.toSorted((one, other) => other - one));
  expect(losses.at(-1)).toBeGreaterThan(0);
  expect(await texas42([...run, '--save-worst', worst])).toMatchObject({
    status: 1,
    out: '',
    err: expect.stringContaining('already has files in it'),
  });
});

async function complaintAbout(path) {
  const { status, out, err } = await texas42(['simulate', path, 'easy', '--matches', '20', '--threads', '2']);
  expect([status, out, err.trim().split('\n')]).toEqual([1, '', [expect.stringContaining(path)]]);
  return err;
}

test.each([
  ['cannot be loaded: SyntaxError', 'export default {{'],
  ['cannot be loaded: Error: first second', 'throw new Error("first\\nsecond")'],
  ["cannot be loaded: Error [ERR_MODULE_NOT_FOUND]: Cannot find package 'nothing-of-ours'", 'import "nothing-of-ours"'],
  ['cannot be loaded: its default export must be a function', 'export const choose = () => {}'],
  ['stopped: Error: worker exited with code: 3', 'export default () => process.exit(3)'],
])('one line says that a module %s', async (words, source) => {
  expect(await complaintAbout(await saved('broken.mjs', source))).toContain(words);
});

test('one line says that there is no such module, or no such player', async () => {
  expect(await complaintAbout('./missing.mjs')).toContain('cannot be loaded: there is no such file');
  expect(await complaintAbout('hard')).toContain('or a module such as ./my-bot.mjs');
});

test.each([
  ['threw TypeError: ', 'view.nothing.here'],
  ["threw 'a word'", 'Promise.reject("a word")'],
  ['answered undefined, which is illegal', 'undefined'],
  ['domino: \'7-7\' }, which is illegal ("7-7" is not a domino)', '({ ...view.legal[0], domino: "7-7" })'],
])('one line says that a module %s, and where', async (words, answer) => {
  const isThere = 'view.results.length === 1 && view.tricks.length === 2';
  const line = await complaintAbout(
    await saved('faulty.mjs', `export default (view) => ${isThere} ? ${answer} : view.legal[0]`),
  );
  expect(line).toContain(words);
  const [, seat, record] = /, as (\w+) after: (.*)/.exec(line);
  const { turn, tricks } = viewFor(parseMatch(record.replaceAll('|', '\n')), 'public');
  expect([turn, tricks.length]).toEqual([seat, 2]);
});

test('random rules take every value of every rule', () => {
  const random = seededRandom(1);
  const drawn = Array.from({ length: 200 }, () => randomRules(random));
  for (const [name, choices] of Object.entries(RULE_CHOICES)) {
    expect(new Set(drawn.flatMap((rules) => rules[name])), name).toEqual(new Set(choices));
  }
});
