// A disk of its own for the embedded database, whose power can be cut. Mounting one takes root.
import { execFileSync, spawnSync } from 'node:child_process';
import { renameSync, truncateSync, writeFileSync } from 'node:fs';

export const DISK_BYTES = 1024 * 1024 * 1024;

export interface Disk {
  /** Keeps only what had reached the disk, and loses whatever was still in memory. Nothing may be using it. */
  cutPower(): void;
  remove(): void;
}

/** Makes a new disk image and mounts it on `folder`. It returns undefined if that cannot be done. */
export function mountDisk(image: string, folder: string): Disk | undefined {
  // Left to itself the file system would save its journal every 5 s, which could change the image while it is copied.
  const mount = () => spawnSync('mount', ['-o', 'loop,commit=600', image, folder]).status === 0;
  writeFileSync(image, '');
  truncateSync(image, DISK_BYTES);
  if (
    spawnSync('mkfs.ext4', ['-q', '-m', '0', '-E', 'lazy_itable_init=0,lazy_journal_init=0', image]).status !== 0 ||
    !mount()
  )
    return undefined;
  return {
    cutPower() {
      execFileSync('cp', ['--sparse=always', image, `${image}.cut`]);
      // Unmounting saves what was in memory, but only to the old image.
      execFileSync('umount', [folder]);
      renameSync(`${image}.cut`, image);
      if (!mount()) throw new Error('the disk would not mount after the power cut');
    },
    remove: () => void spawnSync('umount', ['--lazy', folder]),
  };
}
