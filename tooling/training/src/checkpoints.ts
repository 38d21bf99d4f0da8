import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';

/** What a run has done so far, kept in a folder of its own. */
export class Checkpoints {
  private readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
    mkdirSync(folder, { recursive: true });
  }

  read<Kept>(name: string): Kept | undefined {
    const file = join(this.folder, name);
    return existsSync(file) ? deserialize(readFileSync(file)) : undefined;
  }

  /** Writes a new file and renames it, so that a run that is stopped in mid-write keeps its previous checkpoint. */
  write(name: string, kept: unknown): void {
    const file = join(this.folder, name);
    writeFileSync(`${file}.new`, serialize(kept));
    renameSync(`${file}.new`, file);
  }

  /** The result of a stage, which is only run if it has not finished before. */
  once<Result>(name: string, stage: () => Result): Result {
    const kept = this.read<Result>(name);
    if (kept) return kept;
    const result = stage();
    this.write(name, result);
    return result;
  }
}
