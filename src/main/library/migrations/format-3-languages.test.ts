import { expect, test } from 'vitest';
import { workspace } from '../../../../test/cli.ts';
import { Database } from '../database.ts';
import { MIGRATIONS } from '../migrations.ts';

test('an older library loses its guessed and impossible facts, keeps all others, and links its rows', () => {
  const { library } = workspace();
  const old = new Database(library, MIGRATIONS.slice(0, 2));
  old.run(`INSERT INTO glottolog VALUES ('eeee1240', 'E', 'eee', 'language', 25, 109, NULL, NULL),
    ('huuu1240', 'Hu', 'huo', 'language', 22, 100, NULL, NULL), ('lakk1252', 'Lak', 'lbe', 'language', 42, 47, NULL, NULL)`);
  old.run(`INSERT INTO languages VALUES ('e', 'English', 'eee', 'eeee1240', 25, 109, 'E', NULL, 'e'),
    ('hu', 'Hu', 'huo', 'huuu1240', 47, 19, 'Uralic', NULL, 'hu'), ('lak', 'Lak', 'lbe', 'lakk1252', 42, 47, 'Lak', NULL, 'lak'),
    ('ido', 'Ido', 'ido', NULL, -75, 20, NULL, NULL, 'ido'), ('yue', 'Yue', 'yue', NULL, 31.13, 121.29, NULL, NULL, 'yue')`);
  const languages = [
    { label: 'E' },
    { label: 'L', facts: { name: 'Lak', glottocode: 'lakk1252' } },
    { label: 'New' },
  ];
  old.run(
    "INSERT INTO syntax_tables VALUES ('t', 'T', NULL, 0, 3, 0, '', NULL, ?)",
    JSON.stringify({ languages }),
  );
  old.close();

  const db = new Database(library);
  expect(db.all('SELECT name, iso, glottocode, latitude, family FROM languages').map(Object.values)).toEqual([
    ['English', null, null, null, null],
    ['Hu', null, null, 47, 'Uralic'],
    ['Lak', 'lbe', 'lakk1252', 42, 'Lak'],
    ['Ido', 'ido', null, null, null],
    ['Yue', 'yue', null, 23.1, null],
  ]);
  expect(db.all('SELECT label, language_id FROM row_languages').map(Object.values)).toEqual([
    ['E', 'e'],
    ['L', 'lak'],
  ]);
  db.close();
});
