import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from '../support/percentile.ts';
import { cpuSeconds, type ServerProcess } from '../support/server.ts';
import { inBatches, type Playable } from '../support/table.ts';

const MOVE_EVERY = 2000;
const LOOP_RESOLUTION = 10;
export const SECONDS = Number(process.env.LOAD_SECONDS ?? 60);

const socketsByPort = new Map<number | undefined, Socket[]>();
subscribe('net.client.socket', (message) => {
  const { socket } = message as { socket: Socket };
  socket.once('connect', () => {
    const sockets = socketsByPort.get(socket.remotePort) ?? [];
    sockets.push(socket);
    socketsByPort.set(socket.remotePort, sockets);
  });
});

const sumOf = (numbers: readonly number[]) => numbers.reduce((sum, each) => sum + each, 0);

/** Over every connection that there has been, a page's HTTP calls included. */
const bytesReadFrom = (url: string) =>
  sumOf(socketsByPort.get(Number(new URL(url).port))?.map(({ bytesRead }) => bytesRead) ?? []);

export interface Figures {
  readonly movesASecond: number;
  /** Of the server's process, all threads, for each move. */
  readonly microseconds: number;
  readonly bytes: number;
  readonly p50: number;
  readonly p99: number;
  /** The server's garbage collector: its longest pause in milliseconds, and the share of the time that it paused. */
  readonly longestPause: number;
  readonly pausedShare: number;
  /** How late the driver's own event loop ran, at p99. A wait includes some of this, which is not the server's doing. */
  readonly driverDelay: number;
}

/** Plays each table ahead by its own number of moves. */
export const playAhead = (tables: readonly Playable[], movesFor: (index: number) => number) =>
  inBatches(tables.length, async (index) => {
    for (let moves = movesFor(index); moves > 0; moves--) await tables[index]?.move();
  });

/** Plays at other tables first, so that the server's code has been optimised before it is measured. */
export async function warmUp(open: () => Promise<Playable>): Promise<void> {
  const tables = await inBatches(50, open);
  await playAhead(tables, () => 300);
  // Simultaneous moves are written in batches, which would leave the code for a single move unoptimised. So some moves
  // are made one at a time.
  for (const end = performance.now() + 10_000; performance.now() < end; )
    for (const table of tables) await table.move();
  await Promise.all(tables.map((table) => table.close()));
  // A server still has work to do for players who have just gone.
  await sleep(3000);
}

/** Every table moves once in 2 s, by the clock, however slowly the server answers. */
export async function measure(server: ServerProcess, tables: readonly Playable[]): Promise<Figures> {
  const { pid, url } = server;
  const loopDelay = monitorEventLoopDelay({ resolution: LOOP_RESOLUTION });
  await server.pauses();
  loopDelay.enable();
  const waits: number[] = [];
  const start = performance.now();
  const cpuBefore = cpuSeconds(pid);
  const bytesBefore = bytesReadFrom(url);
  await Promise.all(
    tables.map(async (table) => {
      for (let due = Math.random() * MOVE_EVERY; due < 1000 * SECONDS; due += MOVE_EVERY) {
        await sleep(Math.max(0, start + due - performance.now()));
        waits.push(await table.move());
      }
    }),
  );
  const milliseconds = performance.now() - start;
  loopDelay.disable();
  const pauses = await server.pauses();
  return {
    movesASecond: (1000 * waits.length) / milliseconds,
    microseconds: (1e6 * (cpuSeconds(pid) - cpuBefore)) / waits.length,
    bytes: (bytesReadFrom(url) - bytesBefore) / waits.length,
    p50: percentile(waits, 0.5),
    p99: percentile(waits, 0.99),
    longestPause: Math.max(0, ...pauses),
    pausedShare: sumOf(pauses) / milliseconds,
    driverDelay: Math.max(0, loopDelay.percentile(99) / 1e6 - LOOP_RESOLUTION),
  };
}

export const ratio = (one: Figures, other: Figures): string => (one.microseconds / other.microseconds).toFixed(2);

export function report(name: string, figures: Figures, more = ''): void {
  const { movesASecond, microseconds, bytes, p50, p99, longestPause, pausedShare, driverDelay } = figures;
  const cost = `${microseconds.toFixed()} µs and ${bytes.toFixed()} bytes a move`;
  const waits = `p50 ${p50.toFixed(1)} ms, p99 ${p99.toFixed(1)} ms`;
  const collector = `${(100 * pausedShare).toFixed(1)}% of the time and at most ${longestPause.toFixed()} ms`;
  console.log(`  ${name}: ${movesASecond.toFixed()} moves/s, ${cost}, ${waits}${more}`);
  console.log(`    the collector paused ${collector}; the driver's own p99 delay was ${driverDelay.toFixed()} ms`);
}
