import { PGlite } from '@electric-sql/pglite';
import { CRASHED, DISK_FULL, failure } from './failures.ts';

const LAST_WORDS = /^\S+ \S+ \S+ \[\d+\] (?:PANIC|FATAL): +(.*)/;

/** A checkpoint keeps this much of the write-ahead log for reuse, and deletes the rest. */
const LOG_SIZES = ['-c', 'min_wal_size=32MB', '-c', 'max_wal_size=32MB'];

/** PGlite, but one whose PostgreSQL has crashed says so. Left alone, it would spin for ever on the next query. */
export class MortalPGlite extends PGlite {
  /** What it crashed of, if it has. */
  crash: Error | undefined;

  static async start(folder: string): Promise<MortalPGlite> {
    const client: MortalPGlite = new MortalPGlite(folder, {
      startParams: [...PGlite.defaultStartParams, ...LOG_SIZES],
      onStderr(line) {
        const reason = LAST_WORDS.exec(line)?.[1];
        if (reason) client.crash ??= failure(/No space left|quota/i.test(reason) ? DISK_FULL : CRASHED, reason);
        return false;
      },
    });
    try {
      await client.waitReady;
      return client;
    } catch (error) {
      client.crash ??= failure(CRASHED, (error as Error).message);
      await client.close();
      throw client.crash;
    }
  }

  override execProtocolRawSync(message: Uint8Array): Uint8Array {
    if (this.crash) throw this.crash;
    return super.execProtocolRawSync(message);
  }

  /** After a crash it only lets go of its files, as a killed process would. */
  override async close(): Promise<void> {
    await (this.crash ? this.fs?.closeFs().catch(() => {}) : super.close());
  }
}
