// A child process that checks a library, copies it and checks the copy, or erases in it. All take too long for main.
import Sqlite from 'better-sqlite3';
import { settle } from '../../shared/errors.ts';
import { blame, inFile } from '../file-errors.ts';
import { endWithParent } from '../processes.ts';
import { connect, hasCode } from './connection.ts';
import { findDamage, type Damage } from './damage.ts';
import { Database } from './database.ts';
import { erase, type Erased } from './erase.ts';
import { MIGRATIONS } from './migrations.ts';
import { writeSnapshot } from './snapshot.ts';

async function using<Connection extends { close(): unknown }, T>(
  connection: Connection,
  work: (connection: Connection) => T | Promise<T>,
): Promise<T> {
  try {
    return await work(connection);
  } finally {
    connection.close();
  }
}

/** The library is left in the format that it has. */
const reading = <T>(library: string, work: (sqlite: Sqlite.Database) => T | Promise<T>): Promise<T> =>
  using(connect(library, MIGRATIONS.length, true), work);

const JOBS = {
  check: (library: string): Promise<Damage | undefined> =>
    inFile(library, () => reading(library, findDamage)),

  /** `name` is where the user will find the copy. */
  async copy(library: string, path: string, name: string): Promise<Damage | undefined> {
    const source = await inFile(library, () => connect(library, MIGRATIONS.length, true));
    try {
      await using(source, () => writeSnapshot(source, path));
      return await using(new Sqlite(path), (written) => {
        // Nobody is working on the copy's runs.
        written.exec('DELETE FROM leases');
        return findDamage(written);
      });
    } catch (error) {
      throw blame(hasCode(error, 'SQLITE_CORRUPT') ? library : name, error);
    }
  },

  erase: (library: string, ids?: string[]): Promise<Erased> =>
    using(new Database(library, undefined, { mustExist: true }), (db) => erase(db, ids)),
};
export type CopierJobs = typeof JOBS;

endWithParent();
process.once('message', async ([job, ...request]: [keyof CopierJobs, string, never, never]) =>
  process.send!(await settle<unknown>(() => (JOBS[job] as (...request: unknown[]) => unknown)(...request))),
);
