import assert from 'node:assert/strict';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { SEATS, type Seat, type Team, teamOf } from '@42/engine';
import { REWARDS, STARTING_COINS } from '@42/protocol';
import type { Entry } from '@42/room';
import { rowsByTable } from '../support/backup.ts';
import { allResultsRead } from '../support/results-read.ts';
import type { ServerProcess } from '../support/server.ts';
import type { Table } from '../support/table.ts';
import type { Crowd } from './crowd.ts';
import type { Family } from './family.ts';

/** The server looks every ten seconds for results that a fault left unread. */
const CATCH_UP_WITHIN = 12_000;

interface Stored {
  room_entries: (Entry & { room: string })[];
  users: { id: string; domino_coins: number }[];
  coin_ledger: { user_id: string; reason: string; amount: number; hand: string }[];
  results: {
    id: string;
    kind: string;
    match: string;
    winner: Team | null;
    seats: Record<Seat, { people: string[] }>;
    rated: boolean;
  }[];
  unread_results: unknown[];
  tournaments: { status: string; venue: string; tournament: { sittings: Record<string, { isForfeit?: true }> } }[];
  ratings: { user_id: string; matches: number }[];
  credits: { result: string; seat: Seat }[];
  standings: { user_id: string; games_played: number; games_won: number }[];
}

async function readBack(server: ServerProcess, folder: string): Promise<Stored> {
  const file = join(folder, 'audit.jsonl.gz');
  await server.command('backup', file);
  const empty = {
    coin_ledger: [],
    results: [],
    unread_results: [],
    tournaments: [],
    ratings: [],
    credits: [],
    standings: [],
  };
  return { ...empty, ...(await rowsByTable(file)) } as unknown as Stored;
}

function checkMoves({ code, answered }: Table | Family, { room_entries }: Stored): void {
  const entries = room_entries.filter(({ room }) => room === code).sort((one, other) => one.seq - other.seq);
  assert.equal(entries.at(-1)?.seq, entries.length, `the log of ${code} has a gap`);
  // The log may also hold a move whose answer was lost.
  let found = 0;
  for (const event of entries.flatMap(({ events }) => events)) {
    if (event.type === 'moved' && !event.byBot && isDeepStrictEqual(event.move, answered[found])) found++;
  }
  assert.equal(found, answered.length, `${code} lost an answered move`);
}

function checkTableWaited({ code }: Family, { room_entries }: Stored): void {
  const events = room_entries.flatMap(({ room, events }) => (room === code ? events : []));
  assert.ok(!events.some((event) => event.type === 'moved' && event.byBot), `a bot played for someone at ${code}`);
}

/** The crowd plays each match out before it starts another, so all but the last must have left one result. */
function checkResults({ code }: Table, { room_entries, results }: Stored): void {
  const events = room_entries.flatMap(({ room, events }) => (room === code ? events : []));
  const started = events.filter(({ type }) => type === 'started').length;
  const ended = results.filter(({ kind, match }) => kind === 'match' && match.startsWith(`${code}.`)).length;
  assert.ok([started - 1, started].includes(ended), `${code} started ${started} matches, and has ${ended} results`);
}

function checkAccount({ id, domino_coins }: Stored['users'][number], stored: Stored, credited: Set<string>): void {
  const own = <Row extends { user_id: string }>(rows: Row[]) => rows.filter(({ user_id }) => user_id === id);
  const ledger = own(stored.coin_ledger);
  const [standing] = own(stored.standings);
  const played = stored.results.flatMap((result) =>
    SEATS.filter((seat) => result.seats[seat].people.includes(id)).map((seat) => ({ ...result, seat })),
  );
  for (const result of played) assert.ok(credited.has(`${result.id} ${result.seat}`), 'a result was never credited');
  const matches = played.filter(({ kind }) => kind === 'match');
  const won = matches.filter(({ winner, seat }) => winner === teamOf(seat)).length;
  const paidFor = (reason: string) =>
    ledger.reduce((sum, row) => sum + (row.reason.startsWith(reason) ? row.amount : 0), 0);
  assert.equal(domino_coins, STARTING_COINS + paidFor(''), 'a balance differs from its ledger');
  assert.equal(
    own(stored.ratings)[0]?.matches ?? 0,
    matches.filter(({ rated }) => rated).length,
    'a match was misrated',
  );
  assert.ok(paidFor('win') <= REWARDS.win * won, 'a win was paid twice');
  assert.deepEqual(
    [standing?.games_played ?? 0, standing?.games_won ?? 0],
    [matches.length, won],
    'a match was miscounted',
  );
}

interface Players {
  readonly crowd: Crowd;
  readonly family: Family;
}

/** Checks the database, as a backup shows it, against what the players were told. */
export async function audit(server: ServerProcess, { crowd, family }: Players, folder: string): Promise<string> {
  const tables = [...crowd.tables, ...crowd.finals];
  const stored = await allResultsRead(() => readBack(server, folder), CATCH_UP_WITHIN);
  for (const table of tables) for (const check of [checkMoves, checkResults]) check(table, stored);
  for (const check of [checkMoves, checkTableWaited]) check(family, stored);
  const credited = new Set(stored.credits.map(({ result, seat }) => `${result} ${seat}`));
  for (const user of stored.users) checkAccount(user, stored, credited);
  const reserved = stored.room_entries.filter(
    ({ seq, events }) => seq === 1 && events.some(({ type }) => type === 'reserved'),
  );
  const decided = reserved.filter(({ room }) =>
    stored.results.some(({ kind, match }) => kind === 'match' && match.startsWith(`${room}.`)),
  );
  const over = stored.tournaments.filter(({ status, venue }) => venue === 'online' && status === 'over');
  // When the clock is put right again, a final whose players are still arriving may be forfeited.
  const played = over.filter(({ tournament }) => !Object.values(tournament.sittings).some((each) => each.isForfeit));
  assert.equal(played.length, decided.length, 'a tournament missed its result');
  assert.ok(stored.coin_ledger.length > 0, 'no coins were paid, so nothing about them was shown');
  const moves = tables.reduce((sum, { answered }) => sum + answered.length, 0);
  return `all ${moves} answered moves and ${await crowd.hall.check()} scores are stored, a family was called for each of ${family.answered.length} moves, ${stored.results.length} results were each credited once, ${decided.length} tournaments got theirs and ${over.length - played.length} ended in a forfeit, and ${stored.coin_ledger.length} awards were each paid once`;
}
