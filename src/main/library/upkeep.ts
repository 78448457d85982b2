/// <reference types="electron-vite/node" />
// What is done to a library's file as a whole. Paths are absolute.
import { existsSync, renameSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, join, parse } from 'node:path';
import type { LibraryAction, LibraryChange } from '../../shared/api/library.ts';
import { InputError, unwrap, type Outcome } from '../../shared/errors.ts';
import { blame, inFile } from '../file-errors.ts';
import { startChild } from '../processes.ts';
import { makeScratch, removeScratch } from '../scratch.ts';
import { chooseLibrary, followMove } from './choice.ts';
import { connect, hasCode, isInUse } from './connection.ts';
import type { CopierJob } from './copier.ts';
import { Database } from './database.ts';
import { COMPANIONS } from './library-files.ts';
import { MIGRATIONS } from './migrations.ts';
import { placeSnapshot } from './snapshot.ts';

async function inCopier(job: CopierJob): Promise<void> {
  const child = startChild((await import('./copier.ts?modulePath')).default);
  child.stderr!.resume();
  const outcome = await new Promise<Outcome<void>>((resolve, reject) => {
    let answer: Outcome<void> = { failure: { message: 'The copying was interrupted.' } };
    child.on('error', reject).on('close', () => resolve(answer));
    child.on('message', (message: Outcome<void>) => {
      answer = message;
      child.kill('SIGKILL');
    });
    child.send(job, () => {});
  });
  unwrap(outcome);
}

/** Makes a checked copy on the disk of `destination`, which lasts as long as `work` unless that places it. */
async function withCopy<T>(
  library: string,
  destination: string,
  work: (copy: string) => Promise<T>,
): Promise<T> {
  const folder = makeScratch(dirname(destination));
  try {
    const path = join(folder, 'copy');
    await inCopier({ library, copy: { path, name: destination } });
    return await work(path);
  } finally {
    await removeScratch(folder);
  }
}

async function checkUnused(file: string): Promise<void> {
  if (await inFile(file, () => isInUse(file)))
    throw new InputError(`${file}: It is open in another window or command. Close that first.`);
}

function checkFree(file: string): void {
  if (existsSync(file)) throw new InputError(`${file} exists. Choose another name.`);
}

/** A newer library and another program's file stay where they are. A damaged library may give way. */
function checkReplaceable(library: string): void {
  try {
    if (existsSync(library)) connect(library, MIGRATIONS.length, false).close();
  } catch (error) {
    if (!hasCode(error, 'SQLITE_CORRUPT')) throw blame(library, error);
  }
}

/** It changes when the file is written, and is the same under any of its names. */
function stateOf(file: string): string | undefined {
  if (!existsSync(file)) return undefined;
  const { dev, ino, size, mtimeNs } = statSync(file, { bigint: true });
  return [dev, ino, size, mtimeNs].join();
}

function checkDistinct(library: string, other: string): void {
  if (existsSync(other) && stateOf(other) === stateOf(library))
    throw new InputError(`${other} is the library itself. Choose another file.`);
}

/** A name beside the library, such as "library backup 2026-03-01 14.05.09.sqlite". */
export function datedName(library: string, remark: string): string {
  const { dir, name } = parse(library);
  const time = new Date().toLocaleString('sv').replaceAll(':', '.');
  for (let k = 1; ; k++) {
    const file = join(dir, `${name} ${remark} ${time}${k > 1 ? ` (${k})` : ''}.sqlite`);
    if (!existsSync(file)) return file;
  }
}

export const checkLibrary = (library: string): Promise<void> => inCopier({ library });

/** Others may go on working in the library meanwhile. */
async function backUpLibrary(library: string, backup: string, replace: boolean): Promise<void> {
  checkDistinct(library, backup);
  if (!replace) checkFree(backup);
  await withCopy(library, backup, async (copy) => {
    await checkUnused(backup);
    if (!replace) checkFree(backup);
    await inFile(backup, () => placeSnapshot(copy, backup));
  });
}

/** The library may be missing or damaged. Returns the name under which it was kept, if it was there. */
async function restoreLibrary(library: string, backup: string): Promise<string | null> {
  checkDistinct(library, backup);
  checkReplaceable(library);
  await checkUnused(library);
  return withCopy(backup, library, async (copy) => {
    await checkUnused(library);
    const kept = existsSync(library) ? datedName(library, 'before restoring') : null;
    await inFile(library, () => {
      for (const ending of ['', ...COMPANIONS])
        if (kept && existsSync(library + ending)) renameSync(library + ending, kept + ending);
      placeSnapshot(copy, library);
    });
    return kept;
  });
}

/** The old file goes only when the new one is whole, checked and remembered. */
async function moveLibrary(library: string, destination: string): Promise<void> {
  checkFree(destination);
  checkReplaceable(library);
  await checkUnused(library);
  const before = stateOf(library);
  await withCopy(library, destination, async (copy) => {
    await checkUnused(library);
    if (stateOf(library) !== before)
      throw new InputError(`${library}: It was changed while it was being copied. Try again.`);
    checkFree(destination);
    await inFile(destination, () => placeSnapshot(copy, destination));
    await followMove(library, destination);
    await inFile(library, () =>
      Promise.all(['', ...COMPANIONS].map((ending) => rm(library + ending, { force: true }))),
    );
  });
}

/** Makes `file` the usual library, once it is known to open. */
async function switchLibrary(library: string, file: string, create: boolean): Promise<void> {
  if (create) checkFree(file);
  new Database(file, undefined, { mustExist: !create }).close();
  await chooseLibrary(file, library);
}

/** But for a backup, the caller must not have the library open. */
export async function manageLibrary(
  library: string,
  action: LibraryAction,
  file: string,
  replace = false,
): Promise<LibraryChange> {
  switch (action) {
    case 'backup':
      await backUpLibrary(library, file, replace);
      return { library, copy: file, message: `Backed up the library to ${file}` };
    case 'restore': {
      const copy = await restoreLibrary(library, file);
      return {
        library,
        copy,
        message: `Restored ${file}${copy ? `\nThe library that it replaced is kept as ${copy}` : ''}`,
      };
    }
    case 'move':
      await moveLibrary(library, file);
      return { library: file, copy: null, message: `Moved the library to ${file}` };
    default:
      await switchLibrary(library, file, action === 'new');
      return { library: file, copy: null, message: `The library is now ${file}` };
  }
}
