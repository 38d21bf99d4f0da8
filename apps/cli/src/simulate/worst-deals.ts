// Saves the deals on which the first player lost most, as text records that `review` and the game's Review page read.
import { access, constants, mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Duel, DuelResult } from './duel.ts';

const MOST_SAVED = 10;

/** Called before the run, so that a long run is not lost to a folder that cannot be used. */
export async function prepareFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true }).catch((error: Error) => {
    throw new Error(`${folder} cannot be made a folder (${error.message})`);
  });
  await access(folder, constants.W_OK);
  if ((await readdir(folder)).length > 0)
    throw new Error(`${folder} already has files in it: name a new or empty folder`);
}

/** Writes one record for each table of each duel, and returns the line that tells the user so. */
export async function saveWorst(
  folder: string,
  results: readonly DuelResult[],
  { players: [first, second], wholeMatch }: Pick<Duel, 'players' | 'wholeMatch'>,
): Promise<string> {
  const worst = results
    .filter(({ gain }) => gain < 0)
    .sort((one, other) => one.gain - other.gain)
    .slice(0, MOST_SAVED);
  for (const [index, { gain, tables }] of worst.entries()) {
    const rank = String(index + 1).padStart(2, '0');
    for (const { team, record } of tables) {
      const comment = `# ${first} sat ${team} against ${second}, and lost by ${-gain} over both tables.`;
      await writeFile(join(folder, `${rank}-${team}.txt`), `${record}${comment}\n`);
    }
  }
  const [one, many] = wholeMatch ? ['match', 'matches'] : ['deal', 'deals'];
  if (worst.length === 0) return `No ${one} was lost over both tables, so nothing is saved`;
  return `Saved in ${folder}: the ${worst.length === 1 ? one : `${worst.length} ${many}`} on which ${first} lost most`;
}
