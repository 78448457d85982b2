import type Sqlite from 'better-sqlite3';

/** SQL, or code where SQL can't do it. Code here uses nothing of the application's, which will change. */
export type Step = string | ((sqlite: Sqlite.Database) => void);
