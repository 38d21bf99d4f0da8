import { open } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { pipeline as chain } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { Command } from 'commander';
import { FILES } from './files.ts';

async function backUp(file: string): Promise<void> {
  const { readExport, readSettings, saveBackup } = await import('@42/server');
  await saveBackup(await readExport('backup', readSettings(process.env), FILES.migrationsFolder), file);
  console.log(`Backed up to ${file}`);
}

async function restore(file: string): Promise<void> {
  const { openDatabase, readSettings, restoreBackup, rootCause } = await import('@42/server');
  const handle = await open(file);
  const database = await openDatabase(readSettings(process.env), FILES.migrationsFolder);
  try {
    const rows = await restoreBackup(database.db, () =>
      createInterface({ input: chain(handle.createReadStream(), createGunzip(), () => {}) }),
    );
    console.log(`Restored ${rows} rows from ${file}`);
  } catch (error) {
    throw new Error(`${file} was not restored: ${(rootCause(error) as Error).message}`);
  } finally {
    await database.close();
  }
}

export const backupCommand = new Command('backup')
  .description('write the whole database to a file, even while the server runs')
  .argument('<file>', 'the backup to write, such as texas42.jsonl.gz')
  .action(backUp);

export const restoreCommand = new Command('restore')
  .description('fill an empty database, embedded or PostgreSQL, from a backup of either')
  .argument('<file>', 'the backup to read')
  .action(restore);
