export { botPool } from './bots/pool.ts';
export type { AppRouter } from './router.ts';
export { type Server, startServer } from './server.ts';
export { readSettings, type Settings } from './settings.ts';
