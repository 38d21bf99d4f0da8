// A long history for a database to start from, made by copying one real match many times over.
import { createHash, randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { ROOM_CODE_ALPHABET, ROOM_CODE_LENGTH } from '@42/protocol';
import { rowsByTable, writeBackup } from '../support/backup.ts';
import { type SeatAddress, SeatClient } from '../support/seat-client.ts';
import { ServerProcess } from '../support/server.ts';
import { Table } from '../support/table.ts';

export const RESULTS = 200_000;

const ACCOUNTS = 2000;

/** A rated match of one hand leaves two results. Such short matches give ratings and statistics the most work. */
const RESULTS_A_MATCH = 2;

/** A room is deleted after 30 idle days, and its results are not. This many of a guest's results come with one room. */
const RESULTS_A_ROOM = 10;

const MINUTE = 60_000;

export interface Guest {
  readonly cookie: string;
  readonly person: string;
  readonly results: number;
}

export function newGuest(results: number): Guest {
  const token = randomBytes(24).toString('base64url');
  const person = createHash('sha256').update(token).digest('base64url').slice(0, 22);
  return { cookie: `texas42_guest=${token}`, person, results };
}

/** The rows that one guest's rated match against bots leaves, as JSON by table, with the names to replace in them. */
async function playOneMatch(folder: string) {
  const server = await (await ServerProcess.prepare({ DATA_DIR: join(folder, 'one-match') })).start();
  const guest = newGuest(0);
  const seat = new SeatClient(server.url, guest.cookie);
  const rules = { marksToWin: 1, hints: false };
  const table = new Table();
  table.add(
    seat,
    await seat.post<SeatAddress>('room.create', { hostName: 'Ann', mode: 'single_player', difficulty: 'easy', rules }),
  );
  await table.playToEnd();
  await table.close();
  await server.kill('SIGTERM');
  const file = join(folder, 'one-match.jsonl.gz');
  await server.command('backup', file);
  return { tables: await rowsByTable(file), code: table.code, person: guest.person };
}

const codeOf = (number: number): string =>
  Array.from({ length: ROOM_CODE_LENGTH }, (_, place) => {
    const digit = Math.floor(number / ROOM_CODE_ALPHABET.length ** place) % ROOM_CODE_ALPHABET.length;
    return ROOM_CODE_ALPHABET[digit];
  }).join('');

/** Writes the history as a backup. The guests' matches are spread evenly among the accounts'. */
export async function writeHistory(folder: string, guests: readonly Guest[]): Promise<string> {
  const { tables, code, person } = await playOneMatch(folder);
  const matches = RESULTS / RESULTS_A_MATCH;
  const firstAt = Date.now() - matches * MINUTE;
  const copyOf = (table: string, match: number, owner: string): object[] =>
    JSON.parse(JSON.stringify(tables[table]).replaceAll(code, codeOf(match)).replaceAll(person, owner));

  function* batches() {
    yield {
      table: 'users',
      rows: Array.from({ length: ACCOUNTS }, (_, index) => ({ id: `account-${index}`, username: `Player ${index}` })),
    };
    let results: object[] = [];
    for (let match = 0; match < matches; match++) {
      const guest = guests.find((each, index) => match % (RESULTS / each.results) === index);
      const owner = guest?.person ?? `account-${match % ACCOUNTS}`;
      const at = new Date(firstAt + match * MINUTE);
      results.push(...copyOf('results', match, owner).map((row) => ({ ...row, at })));
      if (results.length >= 500) {
        yield { table: 'results', rows: results };
        results = [];
      }
      const ownResults = guest && Math.floor((match * guest.results) / RESULTS) * RESULTS_A_MATCH;
      if (ownResults === undefined || ownResults % RESULTS_A_ROOM !== 0) continue;
      for (const table of ['room_entries', 'rooms', 'room_states']) yield { table, rows: copyOf(table, match, owner) };
    }
  }

  const file = join(folder, 'history.jsonl.gz');
  await writeBackup(file, batches());
  return file;
}
