import { InputError } from '../shared/errors.ts';
import { whatIsMissing } from './system-needs.ts';

const FULL = 'The disk is full. Free some space and try again.';
const FORBIDDEN = 'You do not have permission to use it.';
const FAILING = 'Its drive is not answering. It may be unplugged, full or failing.';
const BAD_GZIP = 'It is not a complete gzip file.';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file or folder.',
  ENOTDIR: 'Part of this path is a file, not a folder.',
  EEXIST: 'It is a file, not a folder.',
  EISDIR: 'It is a folder, not a file.',
  EACCES: FORBIDDEN,
  EPERM: FORBIDDEN,
  ELOOP: 'It is a link that leads back to itself.',
  ENAMETOOLONG: 'Its name is too long.',
  EIO: FAILING,
  EROFS: 'The disk is read-only.',
  ENOSPC: FULL,
  EDQUOT: FULL,
  EFBIG: FULL,
  Z_BUF_ERROR: BAD_GZIP,
  Z_DATA_ERROR: BAD_GZIP,
  SQLITE_FULL: FULL,
  SQLITE_IOERR: FAILING,
  SQLITE_IOERR_SHMSIZE: FULL,
  SQLITE_IOERR_WRITE: 'It could not be written. The disk may be full.',
  SQLITE_CANTOPEN: 'It could not be opened as a library.',
  SQLITE_READONLY: 'The library is read-only. To work in it, back it up to another drive and open the copy.',
  SQLITE_BUSY: 'Another program is holding the library. Try again.',
};

const RESTORE = 'stammbaum library restore BACKUP';
export const NO_LIBRARY = 'It is not a Stammbaum library. If it was one, it is damaged.';

/** Damage to a library, with the way out. */
export const damaged = (finding = 'The library is damaged.'): InputError =>
  new InputError(`${finding} Restore an undamaged backup.`, { flags: RESTORE });

export const isDamage = (error: unknown): boolean =>
  error instanceof InputError && error.remedy.flags === RESTORE;

/** The error to throw for one that arose in `file`: with the file's name and a plain cause, if it is the user's to fix. */
export function blame(file: string, error: unknown): unknown {
  if (error instanceof InputError) return new InputError(`${file}: ${error.message}`, error.remedy);
  const missing = whatIsMissing(error);
  if (missing) return new Error(`A part of Stammbaum did not load. ${missing}`, { cause: error });
  const code = String((error as { code?: unknown })?.code);
  if (code === 'SQLITE_NOTADB') return blame(file, damaged(NO_LIBRARY));
  if (code.startsWith('SQLITE_CORRUPT')) return blame(file, damaged());
  // SQLite refines its codes with a third word.
  const cause = CAUSES[code] ?? CAUSES[code.split('_', 2).join('_')];
  return cause ? new InputError(`${file}: ${cause}`) : error;
}

export async function inFile<T>(file: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw blame(file, error);
  }
}

export function inFileSync<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw blame(file, error);
  }
}
