import { fileURLToPath } from 'node:url';

// The command runs as a bundle in apps/cli/dist, in a checkout and in an installed package alike.
const besideBundle = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export const FILES = {
  manifest: besideBundle('../../../package.json'),
  webFolder: besideBundle('../../web/dist'),
  migrationsFolder: besideBundle('../../server/migrations'),
  botWorker: besideBundle('./bot-worker.js'),
  duelWorker: besideBundle('./duel-worker.js'),
};
