// What is done to a library's file as a whole. Paths are absolute.
import { existsSync, renameSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Erasure, LibraryAction, LibraryChange } from '../../shared/api/library.ts';
import { InputError } from '../../shared/errors.ts';
import { listSome } from '../../shared/wording.ts';
import { blame, damaged, inFile, isDamage } from '../file-errors.ts';
import { makeScratch, removeScratch, sweepScratch } from '../scratch.ts';
import { guardDestination } from '../write-guard.ts';
import { chooseLibrary, followMove, whereNow } from './choice.ts';
import { connect, isInUse } from './connection.ts';
import { copiesOf, datedName, recordCopies } from './copies.ts';
import type { Damage } from './damage.ts';
import { Database } from './database.ts';
import { inCopier } from './in-copier.ts';
import { COMPANIONS, sizeOfLibrary } from './library-files.ts';
import { MIGRATIONS } from './migrations.ts';
import { isReadOnly } from './read-only.ts';
import { placeSnapshot } from './snapshot.ts';

const MOST_NAMED = 20;

/** `remark` says what came of it. */
function damageError(library: string, { isRuined, things }: Damage, remark = ''): unknown {
  const where = things.length ? `, in ${listSome(things, MOST_NAMED, '; ')}` : '';
  const otherWay = isRuined
    ? ''
    : ' The rest is intact, so you can delete and erase what is damaged, and make it again. Or go back:';
  return blame(library, damaged(`The library is damaged${where}.${remark}${otherWay}`));
}

/** Makes a checked copy on the disk of `destination`, which lasts as long as `work` unless that places it. */
async function withCopy<T>(
  library: string,
  destination: string,
  work: (copy: string, damage?: Damage) => Promise<T>,
): Promise<T> {
  const folder = makeScratch(dirname(destination));
  try {
    const path = join(folder, 'copy');
    const damage = await inCopier('copy', library, path, destination);
    if (damage?.isRuined) throw damageError(library, damage);
    return await work(path, damage);
  } finally {
    await removeScratch(folder);
  }
}

async function checkUnused(file: string): Promise<void> {
  if (await inFile(file, () => isInUse(file)))
    throw new InputError(`${file}: It is open in another window or command. Close that first.`);
}

/** SQLite would delete a file that is named like the log of a library at `file`, so those must be free too. */
function checkFree(file: string, { butForItself = false } = {}): void {
  const names = [...(butForItself ? [] : ['']), ...COMPANIONS].map((ending) => file + ending);
  const taken = names.find(existsSync);
  if (taken) throw new InputError(`${taken} exists. Choose another name.`);
}

function checkWritable(library: string): void {
  if (isReadOnly(library)) throw blame(library, { code: 'SQLITE_READONLY' });
}

/** A newer library and another program's file stay where they are. A damaged library may give way. */
function checkReplaceable(library: string): void {
  try {
    if (existsSync(library)) connect(library, MIGRATIONS.length, false).close();
  } catch (error) {
    const blamed = blame(library, error);
    if (!isDamage(blamed)) throw blamed;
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

/** Throws unless it is intact. */
export async function checkLibrary(library: string): Promise<undefined> {
  const damage = await inCopier('check', library);
  if (damage) throw damageError(library, damage);
}

/** Others may have the library open, but must not be working in it. */
export async function eraseDeleted(library: string, ids?: string[]): Promise<Erasure> {
  checkWritable(library);
  const before = sizeOfLibrary(library);
  const { jobFolders, ...erased } = await inCopier('erase', library, ids);
  await Promise.all([sweepScratch(), sweepScratch(dirname(library))]);
  return {
    ...erased,
    freed: Math.max(0, before - sizeOfLibrary(library)),
    copies: copiesOf(library).map((file) => ({ file, isThere: existsSync(file) })),
    jobFolders: jobFolders.filter(existsSync),
  };
}

/** Others may go on working in the library meanwhile. One damaged value doesn't keep the rest from being saved. */
async function backUpLibrary(library: string, backup: string, replace: boolean): Promise<void> {
  function destination(): string {
    checkDistinct(library, backup);
    const target = guardDestination(backup, { isBackup: true });
    if (!replace && existsSync(target))
      throw new InputError(`${backup} exists. Choose another name.`, { flags: 'Add --force to replace it' });
    checkFree(target, { butForItself: true });
    return target;
  }
  await withCopy(library, destination(), async (copy, damage) => {
    const target = destination();
    if (damage && existsSync(target)) throw damageError(library, damage, ` ${backup} was not replaced.`);
    await inFile(backup, () => placeSnapshot(copy, target));
    await recordCopies(library, [backup]);
    if (damage) throw damageError(library, damage, ` ${backup} was written, with the same damage.`);
  });
}

/** The library may be missing or damaged. Returns the name under which it was kept, if it was there. */
async function restoreLibrary(library: string, backup: string): Promise<string | null> {
  checkDistinct(library, backup);
  checkWritable(library);
  checkReplaceable(library);
  await checkUnused(library);
  return withCopy(backup, library, async (copy, damage) => {
    if (damage) throw damageError(backup, damage, ' It was not restored, but can be opened as a library.');
    await checkUnused(library);
    const kept = existsSync(library) ? datedName(library, 'before restoring') : null;
    await inFile(library, () => {
      for (const ending of ['', ...COMPANIONS])
        if (kept && existsSync(library + ending)) renameSync(library + ending, kept + ending);
      placeSnapshot(copy, library);
    });
    await recordCopies(library, [backup, ...copiesOf(library)]);
    return kept;
  });
}

/** The old file goes only when the new one is whole, checked and remembered. */
async function moveLibrary(library: string, destination: string): Promise<void> {
  checkFree(destination);
  guardDestination(destination);
  checkWritable(library);
  checkReplaceable(library);
  await checkUnused(library);
  const before = stateOf(library);
  await withCopy(library, destination, async (copy) => {
    await checkUnused(library);
    if (stateOf(library) !== before)
      throw new InputError(`${library}: It was changed while it was being copied. Try again.`);
    checkFree(destination);
    await inFile(destination, () => placeSnapshot(copy, destination));
    await recordCopies(destination, copiesOf(library));
    await followMove(library, destination);
    await inFile(library, () =>
      Promise.all(['', ...COMPANIONS].map((ending) => rm(library + ending, { force: true }))),
    );
  });
}

/** Makes `file` the usual library, once it is known to open. */
async function switchLibrary(library: string, file: string, create: boolean): Promise<void> {
  if (create) {
    checkFree(file);
    guardDestination(file);
  }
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
    default: {
      const chosen = action === 'new' ? file : whereNow(file);
      await switchLibrary(library, chosen, action === 'new');
      return { library: chosen, copy: null, message: `The library is now ${chosen}` };
    }
  }
}
