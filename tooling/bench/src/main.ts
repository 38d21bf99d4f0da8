// Runs every benchmark, or those named as arguments. Each prints its own figures.
const BENCHMARKS: Record<string, () => Promise<{ run: () => unknown }>> = {
  apply: () => import('./apply.ts'),
  solver: () => import('./solver.ts'),
  calls: () => import('./calls/main.ts'),
  nello: () => import('./nello.ts'),
  plunge: () => import('./plunge.ts'),
  patterns: () => import('./patterns.ts'),
  browser: () => import('./browser.ts'),
  leaderboard: () => import('./leaderboard.ts'),
  tournament: () => import('./tournament.ts'),
  'long-tournament': () => import('./long-tournament.ts'),
  mixer: () => import('./mixer.ts'),
  club: () => import('./club.ts'),
  finding: () => import('./finding.ts'),
  flush: () => import('./flush.ts'),
  jobs: () => import('./jobs/main.ts'),
  load: () => import('./load/main.ts'),
};

const known = Object.keys(BENCHMARKS);
const named = process.argv.slice(2);
const unknown = named.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark called "${unknown}". Choose from: ${known.join(', ')}`);
  process.exit(1);
}

for (const name of named.length > 0 ? named : known) {
  console.log(`\n${name}`);
  await (await BENCHMARKS[name]?.())?.run();
}

export {};
