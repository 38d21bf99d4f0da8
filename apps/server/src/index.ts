export { botPool } from './bots/pool.ts';
export { openDatabase } from './db/database.ts';
export { rootCause } from './db/failures.ts';
export { restoreBackup } from './operations/backup.ts';
export { saveBackup } from './operations/backup-file.ts';
export { readExport } from './operations/exports.ts';
export type { AppRouter } from './router.ts';
export { type Server, startServer } from './server.ts';
export { readSettings, type Settings } from './settings.ts';
