import { residentKilobytes, type ServerProcess } from '../support/server.ts';
import { inBatches, type Playable } from '../support/table.ts';
import { type Figures, measure, playAhead, warmUp } from './measure.ts';

export const MOVES_A_HAND = 33;

/** Spreads the tables evenly through a hand, so that they do not all deal at once. */
export const spread = (index: number): number => index % MOVES_A_HAND;

export interface Contender {
  readonly server: ServerProcess;
  /** Gives the next signed-in account's cookie. A rival's server has no accounts. */
  readonly nextCookie?: () => string;
  open(url: string): Promise<Playable>;
  /** Tables of other kinds, which take the place of as many ordinary ones. They open last, since they have a clock. */
  readonly among?: readonly ((url: string) => Promise<Playable>)[];
  readonly movesAhead?: (index: number) => number;
  /** Resolves when the work that playing ahead has left is done, since it is no part of the moves to be measured. */
  readonly caughtUp?: () => Promise<void>;
  /** Starts whatever else is to run meanwhile, and resolves with the way to end it. */
  readonly alongside?: (url: string) => Promise<() => Promise<unknown>>;
}

type Result = Figures & { readonly kilobytes: number; readonly liveKilobytes: number };

/** Measures the servers over the same seconds, because a machine's speed drifts by more than they differ. */
export async function sideBySide<const All extends readonly Contender[]>(count: number, ...contenders: All) {
  const warmed = await Promise.all(
    contenders.map(async (contender) => {
      const { pid, url } = await contender.server.start();
      const empty = residentKilobytes(pid);
      await warmUp(() => contender.open(url));
      return { ...contender, empty, liveBefore: await contender.server.liveBytes() };
    }),
  );
  const seated = await Promise.all(
    warmed.map(async ({ server, open, among = [], movesAhead = spread, caughtUp, alongside, empty, liveBefore }) => {
      const tables = await inBatches(count - among.length, () => open(server.url));
      await playAhead(tables, movesAhead);
      await caughtUp?.();
      for (const openOther of among) tables.push(await openOther(server.url));
      return { server, tables, empty, liveBefore, end: await alongside?.(server.url) };
    }),
  );
  const results = await Promise.all(
    seated.map(async ({ server, tables, empty, liveBefore }) => ({
      ...(await measure(server, tables)),
      kilobytes: (residentKilobytes(server.pid) - empty) / count,
      liveKilobytes: ((await server.liveBytes()) - liveBefore) / 1000 / count,
    })),
  );
  for (const { server, tables, end } of seated) {
    await Promise.all([end?.(), ...tables.map((table) => table.close())]);
    await server.kill('SIGKILL');
  }
  return results as { [Place in keyof All]: Result };
}
