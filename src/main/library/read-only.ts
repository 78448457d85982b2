// A library that can be read and not written, as on a DVD, a locked card or another user's folder.
import { chmodSync, copyFileSync, existsSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import Sqlite from 'better-sqlite3';
import { isWritable, truePath } from '../paths.ts';
import { makeScratch } from '../scratch.ts';

// better-sqlite3 reads this when it opens its first file. Only a URI can say that a file is immutable.
process.env.SQLITE_USE_URI = '1';

/** SQLite needs the folder too, for its log. */
export const isReadOnly = (file: string): boolean =>
  existsSync(file) && !(isWritable(file) && isWritable(dirname(truePath(file))));

/** Opens a temporary file that `fill` makes, and that goes when the connection is closed. */
export function openTemporary(fill: (file: string) => void): Sqlite.Database {
  const folder = makeScratch();
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  try {
    fill(join(folder, 'library'));
    const sqlite = new Sqlite(join(folder, 'library'));
    const close = sqlite.close.bind(sqlite);
    return Object.assign(sqlite, { close: () => (close(), remove(), sqlite) });
  } catch (error) {
    remove();
    throw error;
  }
}

export function openReadOnly(path: string): Sqlite.Database {
  const file = truePath(path);
  // Without a log the file is the whole library. SQLite would try to make one, unless told that nothing will change.
  if (!existsSync(`${file}-wal`)) return new Sqlite(`${pathToFileURL(file)}?immutable=1`, { readonly: true });
  if (existsSync(`${file}-shm`)) return new Sqlite(file, { readonly: true });
  // It can't read a log without its index, nor make that here.
  return openTemporary((copy) => {
    for (const ending of ['', '-wal']) {
      copyFileSync(file + ending, copy + ending);
      chmodSync(copy + ending, 0o600);
    }
  });
}
