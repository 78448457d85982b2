import { mkdtempSync, readdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import { settle } from '../shared/errors.ts';
import { inFileSync } from './file-errors.ts';
import { isRunning } from './processes.ts';

/** Other machines may share the folder, and their process ids mean nothing here. */
const PREFIX = `.stammbaum-${encodeURIComponent(hostname())}@`;

export const removeScratch = (folder: string): Promise<void> =>
  rm(folder, { recursive: true, force: true, maxRetries: 3 });

/** Removes the scratch folders of processes that were killed. It never fails. */
export async function sweepScratch(parent = tmpdir()): Promise<void> {
  await settle(() =>
    Promise.allSettled(
      readdirSync(parent)
        .filter((name) => name.startsWith(PREFIX) && !isRunning(parseInt(name.slice(PREFIX.length))))
        .map((name) => removeScratch(join(parent, name))),
    ),
  );
}

/** A private folder for unfinished files, named after this process. */
export function makeScratch(parent = tmpdir()): string {
  void sweepScratch(parent);
  return inFileSync(parent, () => mkdtempSync(join(parent, `${PREFIX}${process.pid}-`)));
}
