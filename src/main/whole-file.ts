import { rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { inFile } from './file-errors.ts';
import { makeFolder } from './folders.ts';
import { makeScratch, removeScratch } from './scratch.ts';
import { guardDestination } from './write-guard.ts';

/** Whole, or in pieces that are made as they are written. */
export type FileContent = string | Uint8Array | Iterable<string>;

/** Writes the whole file, or leaves what was there. write-file-atomic would not do: it takes a short write on a full disk for success. */
export async function writeWhole(path: string, content: FileContent): Promise<void> {
  const target = guardDestination(path);
  await inFile(path, async () => {
    makeFolder(dirname(target));
    const folder = makeScratch(dirname(target));
    try {
      await writeFile(join(folder, 'file'), content, { flush: true });
      await rename(join(folder, 'file'), target);
    } finally {
      await removeScratch(folder);
    }
  });
}
