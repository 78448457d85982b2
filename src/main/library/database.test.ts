import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { workspace } from '../../../test/cli.ts';
import { Database } from './database.ts';

const FIRST = 'CREATE TABLE notes (text TEXT); INSERT INTO notes VALUES (1)';

test('a migration keeps the data and leaves a backup; one that fails changes nothing', () => {
  const { library } = workspace();
  new Database(library, [FIRST]).close();
  expect(() => new Database(library, [FIRST, 'DROP TABLE notes; nonsense'])).toThrow('syntax error');
  const migrated = new Database(library, [FIRST, "ALTER TABLE notes ADD author DEFAULT 'x'"]);
  expect(migrated.all('SELECT * FROM notes')).toEqual([{ text: '1', author: 'x' }]);
  migrated.close();
  // The attempt that failed left none.
  expect(readdirSync(dirname(library)).filter((name) => name.endsWith('backup'))).toHaveLength(1);
  const backup = new Database(`${library}.format-1.backup`, [FIRST]);
  expect(backup.all('SELECT * FROM notes')).toEqual([{ text: '1' }]);
  backup.close();

  // Another old library in the same place leaves the first one's backup alone.
  const first = readFileSync(`${library}.format-1.backup`);
  copyFileSync(`${library}.format-1.backup`, library);
  new Database(library, [FIRST, 'SELECT 1']).close();
  expect(readFileSync(`${library}.format-1.backup`)).toEqual(first);
  expect(readdirSync(dirname(library))).toContain('library.sqlite.format-1 (2).backup');
});

test("a newer library, another program's database and a text file are refused untouched", () => {
  const { path, write } = workspace();
  new Database(path('newer'), [FIRST, 'SELECT 1']).close();
  new Sqlite(path('foreign')).exec(FIRST).close();
  // As a crash leaves it, with changes that are still in its log.
  const crashed = new Sqlite(path('open')).exec(`PRAGMA journal_mode = WAL; ${FIRST}`);
  for (const ending of ['', '-wal']) copyFileSync(path(`open${ending}`), path(`logged${ending}`));
  crashed.close();
  write('text', 'Not a database at all.'.repeat(20));
  for (const [name, cause] of Object.entries({
    newer: 'A newer Stammbaum',
    foreign: 'It is not a',
    logged: 'It is not a',
    text: 'It is not a',
  })) {
    const before = readFileSync(path(name));
    expect(() => new Database(path(name), [FIRST])).toThrow(`${name}: ${cause}`);
    expect(readFileSync(path(name))).toEqual(before);
  }
});

test('a process that meets another beginning the same library waits for it', async () => {
  const { library } = workspace();
  const hold = `const db = new (require('better-sqlite3'))(process.argv[1]).exec('BEGIN IMMEDIATE');
    console.log(); setTimeout(() => db.close(), 500)`;
  await once(spawn(process.execPath, ['-e', hold, library]).stdout, 'data');
  const db = new Database(library, [FIRST]);
  expect(db.get('PRAGMA journal_mode')).toEqual({ journal_mode: 'wal' });
  db.close();
});
