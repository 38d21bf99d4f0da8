import { setTimeout as sleep } from 'node:timers/promises';
import { browserAt } from '../support/browser-calls.ts';
import { Seat } from '../support/seat.ts';
import { Table } from '../support/table.ts';

const REST = 100;

/** An online tournament of two teams, up to the moment that its table has its players. */
async function openFinal(url: string): Promise<Table> {
  const [director, table, seats] = [browserAt(url), new Table(), [1, 2, 3, 4].map(() => new Seat(url))];
  type Reply = { tournament: { code: string; matches: { roomCode: string }[] } };
  const format = { name: 'Final', venue: 'online', bracket: { lives: 1 }, marksToWin: 1 };
  const { code } = (await director.call<Reply>('POST', '/api/tournaments', format)).tournament;
  for (const [index, seat] of seats.entries()) {
    await seat.post('tournament.signUp', { code, entry: { players: [`Player ${index}`] }, isOwn: true });
  }
  const [match] = (await director.call<Reply>('POST', `/api/tournaments/${code}/advance`, {})).tournament.matches;
  for (const seat of seats) table.add(seat, { code: match?.roomCode ?? '' });
  return table;
}

/** One online tournament after another. One that a fault stops from opening is given up. */
export async function playFinals(url: string, onTable: (table: Table) => void, goesOn: () => boolean): Promise<void> {
  while (goesOn()) {
    const table = await openFinal(url).catch(() => sleep(REST));
    if (!table) continue;
    onTable(table);
    const isOver = () => !goesOn() || table.seats.some(({ view }) => view?.phase === 'finished');
    const moving = async () => {
      while (!isOver()) await table.move().catch(() => sleep(REST));
    };
    void moving();
    while (!isOver()) await sleep(REST);
    await table.close();
  }
}
