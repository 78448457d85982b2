// Which files are a library's. It loads no SQLite, since whatever writes a file asks.
import { closeSync, existsSync, openSync, readSync } from 'node:fs';
import { identityOf, statsOf, truePath } from '../paths.ts';

/** "Stbm", in the file's header. */
export const APPLICATION_ID = 0x5374626d;
/** What SQLite keeps beside a file that is open, or was when its process died. */
export const COMPANIONS = ['-wal', '-shm', '-journal'];

const MAGIC = 'SQLite format 3\0';
const WITH_LOG = 2;
const opened = new Set<string>();

export const noteOpened = (file: string): void => void opened.add(truePath(file));

export const sizeOfLibrary = (file: string): number =>
  Number(statsOf(file)?.size ?? 0) + Number(statsOf(`${file}-wal`)?.size ?? 0);

function headerOf(file: string): Buffer {
  const header = Buffer.alloc(72);
  const descriptor = openSync(file, 'r');
  try {
    readSync(descriptor, header);
    return header;
  } finally {
    closeSync(descriptor);
  }
}

/** A backup counts as a library once it has been worked in, which gives it a write-ahead log. */
export function kindOfFile(file: string): 'library' | 'backup' | undefined {
  const identity = identityOf(file);
  if (!identity) return undefined;
  // Closing any descriptor of a file gives up the locks that SQLite holds on it, so these must not be read.
  for (const library of opened)
    if (['', ...COMPANIONS].some((ending) => identityOf(library + ending) === identity)) return 'library';
  const header = headerOf(file);
  if (header.toString('latin1', 0, MAGIC.length) !== MAGIC) return undefined;
  // A new library may have its id only in its log.
  if (header.readUInt32BE(68) !== APPLICATION_ID && !existsSync(`${file}-wal`)) return undefined;
  return header[18] === WITH_LOG ? 'library' : 'backup';
}

/** Whether SQLite would take a file of this name for part of a library, be it there now or not. */
export const isCompanion = (path: string): boolean =>
  COMPANIONS.some(
    (ending) => path.toLowerCase().endsWith(ending) && kindOfFile(path.slice(0, -ending.length)),
  );
