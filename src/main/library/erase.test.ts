import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { hostname } from 'node:os';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { workspace } from '../../../test/cli.ts';
import { filesHolding } from '../../../test/libraries/bytes.ts';
import { writeFormat, writeFormat1 } from '../../../test/libraries/format-1.ts';
import { addMatrix, addTexts, stock, train } from '../../../test/libraries/stock.ts';
import { babble } from '../../../test/texts.ts';
import { addPart, reserveContent } from './contents.ts';
import { Database } from './database.ts';
import { sizeOfLibrary } from './library-files.ts';

const names = (things) => things.map(({ kind, name }) => `${kind} ${name}`).sort();

async function deleteAll(api, { corpora, run, matrix, syntax, table, tree, font, figure }) {
  await api('corpora.setDeleted', { corpora, deleted: true });
  for (const one of [run, matrix, syntax]) await api('runs.setDeleted', { run: one, deleted: true });
  await api('tables.setDeleted', { id: table, deleted: true });
  await api('trees.setDeleted', { id: tree, deleted: true });
  await api('figures.setDeleted', { figure, deleted: true });
  await api('figures.removeFont', { name: font });
  await api('figures.removeJournal', { name: 'Amerindia' });
}

test('every kind of thing is restored as it was, and erasing them all leaves an empty library', async () => {
  const { serve, json, library } = workspace();
  const server = serve();
  const { api } = server;
  const lists = [
    'runs.list',
    'corpora.list',
    'tables.list',
    'trees.list',
    'figures.list',
    'figures.fonts',
    'figures.journals',
  ];
  const state = () => Promise.all(lists.map((method) => api(method)));
  const empty = await state();
  const things = await stock(server);
  const full = await state();

  await deleteAll(api, things);
  expect(await state()).toEqual(empty);
  const deleted = await json('deleted');
  expect([...new Set(deleted.map(({ kind }) => kind))].sort().join()).toBe(
    'corpus,figure,font,journal,run,table,tree',
  );
  expect(await json('deleted', '--restore', 'amerindia', things.run.slice(0, 8))).toHaveLength(
    deleted.length - 2,
  );
  await api('deleted.restore', { ids: deleted.map(({ id }) => id) });
  expect(await state()).toEqual(full);

  await deleteAll(api, things);
  await json('library', 'erase', '--dry-run');
  expect(names((await api('library.erase', {})).erased)).toEqual(names(deleted));
  await expect(api('deleted.restore', { ids: [things.run] })).rejects.toThrow('erased');
  const db = new Sqlite(library);
  const tables = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
  const filled = tables.filter((table) => db.prepare(`SELECT 1 FROM ${table}`).get());
  db.close();
  expect(filled.filter((table) => table !== 'machine_facts').sort()).toEqual(['checksums', 'trainers']);
  await api('library.check');
});

test('a journal that is restored takes the place of its namesake, which is not lost', async () => {
  const { api } = workspace().serve();
  const widths = async () => (await api('figures.journals')).find(({ name }) => name === 'Own').widths;
  await api('figures.saveJournal', { name: 'Own', widths: [80] });
  await api('figures.removeJournal', { name: 'Own' });
  for (const width of [90, 100]) await api('figures.saveJournal', { name: 'Own', widths: [width] });
  for (const expected of [80, 100]) {
    await api('deleted.restore', { ids: (await api('deleted.list', {})).map(({ id }) => id) });
    expect(await widths()).toEqual([expected]);
  }
});

test('what a figure or a run needs is kept and named, and they go on working', async () => {
  const server = workspace().serve();
  const { api } = server;
  const things = await stock(server);
  const { figure, run, font } = things;
  const { design } = await api('figures.get', { figure });
  const outputs = async () => [
    await api('figures.export', { design, format: 'svg' }),
    await api('runs.pair', { run, labels: ['Kwaza', 'Trumai'] }),
    (await api('supplements.save', { run, inputs: true })).files,
  ];
  const before = await outputs();
  await deleteAll(api, things);
  await api('deleted.restore', { ids: [figure] });

  const { kept, erased } = await api('library.erase', {});
  expect(Object.fromEntries(kept.map(({ name, neededBy }) => [name, names(neededBy).join()]))).toEqual({
    ...Object.fromEntries(['Trained', font, 'Amerindia'].map((name) => [name, 'figure Plate one'])),
    ...Object.fromEntries(['Kwaza', 'Puinave', 'Trumai'].map((name) => [name, 'run Trained'])),
  });
  expect(erased).toHaveLength(4);
  await api('deleted.restore', { ids: kept.flatMap(({ id, kind }) => (kind === 'corpus' ? [] : id)) });
  expect(await outputs()).toEqual(before);
  await api('library.check');
});

test('no other corpus goes on quoting or naming an erased text', async () => {
  const { json, write, path, library } = workspace();
  const [songs, glosses] = ['secret', 'gloss'].map((seed) => babble(seed, 300).trim().split('\n'));
  const rows = songs.map((song, k) => [song, k % 7 ? glosses[k] : '']);
  mkdirSync(path('trip'));
  write('trip/both.tsv', `song\tgloss\n${rows.map((row) => row.join('\t')).join('\n')}`);
  write(
    'trip/both.xml',
    rows.map(([song, gloss]) => `<s><form>${song}</form><transl>${gloss}</transl></s>`).join(''),
  );
  write('trip/Sacred.txt', Buffer.from(`Taboo\xe9 ${songs.join('\n')}`, 'latin1'));
  write('trip/empty.txt', '');
  const [gloss] = await json('import', path('trip'), '--column', '2');
  const secrets = await json(
    'import',
    path('trip/Sacred.txt'),
    path('trip/both.tsv'),
    '--encoding',
    'windows-1252',
    '--column',
    '1',
  );
  for (const { corpus } of secrets) await json('corpus', corpus, '--delete');

  expect((await json('library', 'erase')).erased).toHaveLength(2);
  const traces = ['Sacred', 'Taboo', ...songs.slice(0, 30).map((song) => song.slice(0, 25))];
  expect(traces.filter((trace) => readFileSync(library).includes(trace))).toEqual([]);
  expect((await json('corpus', gloss.corpus)).profile.leftOut).toMatchObject([
    { reason: 'The file is empty.' },
  ]);
  await json('library', 'check');
});

test('an erased text leaves no trace in any file, though a window has the library open', async () => {
  const outside = workspace();
  const { serve, json, run, path, library } = workspace({ TMPDIR: outside.path('.') });
  const server = serve();
  const { api, upload } = server;
  const text = babble('secret', 3000);
  const file = await upload('Sacred songs.txt', text);
  const [secret] = (await api('corpora.add', { sources: [{ file }] })).corpora;
  const { language } = await api('corpora.get', { corpus: secret });
  await api('languages.change', { language, changes: { name: 'Hidden village' } });
  await api('corpora.change', { corpora: [secret], changes: { tags: 'Told by the elder' } });
  const others = await addTexts(server, 'Kwaza', 'Puinave', 'Trumai');
  const [holder, spared] = [
    await train(server, 'With songs', [secret, ...others]),
    await train(server, 'Without', others),
  ];
  await api('runs.describe', { run: holder, annotation: 'Not for outsiders' });
  const errors = await api('runs.export', { run: spared, files: ['errors.tsv'] });
  await json('library', 'backup', outside.path('early.sqlite'));

  const db = new Sqlite(library);
  const all = (sql) => db.prepare(sql).pluck().all(secret);
  const own = '(SELECT value FROM corpora, json_each(json_array(text_id, letters_id)) WHERE corpora.id = ?)';
  const pieces = (bytes) =>
    [0, 0.3, 0.6, 0.9].map((at) => bytes.subarray(Math.floor(at * bytes.length)).subarray(0, 40));
  const traces = [
    ...[
      'Sacred songs',
      'Hidden village',
      'Told by the elder',
      'Not for outsiders',
      'With songs',
      secret,
      holder,
    ],
    ...pieces(Buffer.from(text)),
    ...all(`SELECT bytes FROM content_parts WHERE content_id IN ${own}`).flatMap(pieces),
    ...all(`SELECT hash FROM contents WHERE id IN ${own}`),
  ];
  db.close();

  await api('corpora.setDeleted', { corpora: [secret], deleted: true });
  expect((await run('library', 'erase')).stdout).toMatch(
    /Nothing was erased[^]*"Sacred songs".*needed by the run "With songs"/,
  );
  await api('runs.setDeleted', { run: holder, deleted: true });
  const size = sizeOfLibrary(library);
  const erasure = await json('library', 'erase');
  expect(erasure).toMatchObject({
    languages: ['Hidden village'],
    kept: [],
    copies: [{ file: outside.path('early.sqlite'), isThere: true }],
  });
  expect(sizeOfLibrary(library)).toBeLessThan(size - text.length / 2);
  await api('library.revision');
  await json('library', 'backup', 'later.sqlite');
  expect([filesHolding(path('.'), traces), filesHolding(outside.path('.'), traces)]).toEqual([
    [],
    ['early.sqlite'],
  ]);
  expect((await api('runs.errorsSoFar', { run: spared })).values.filter(Number.isFinite)).toHaveLength(6);
  expect(await api('runs.export', { run: spared, files: ['errors.tsv'] })).toEqual(errors);
  const left = new Sqlite(library);
  expect(left.prepare('SELECT count(*) FROM pairs').pluck().get()).toBe(3);
  left.close();
});

test('erasing names a corpus with the same text, and every copy of the library, across a restore and a move', async () => {
  const { json, library, path, write } = workspace();
  writeFormat1(library);
  await json('import', write('one.txt', babble('a')), write('two.txt', babble('a')));
  await json('corpus', 'one', '--delete');
  await json('library', 'backup', 'b.sqlite');
  const { copy } = await json('library', 'restore', 'b.sqlite');
  mkdirSync(path('drive'));
  await json('library', 'move', 'drive/work.sqlite');
  const { copies, sameText, erased } = await json('library', 'erase', 'one');
  expect([names(erased), names(sameText)]).toEqual([['corpus one'], ['corpus two']]);
  expect(copies.map(({ file }) => file).sort()).toEqual(
    [path('b.sqlite'), copy, `${library}.format-1.backup`].sort(),
  );
});

test('equal matrices are stored once, in an older library too, and outlast one of their runs', async () => {
  const { serve, library, ask } = workspace();
  writeFormat(2, library);
  const server = serve();
  const [first, second] = [await addMatrix(server, 'First'), await addMatrix(server, 'Second')];
  // The old library has two runs of one file.
  expect(ask('SELECT count(*) - count(DISTINCT content_id) FROM matrices')).toBe(2);
  expect(ask('SELECT count(*) FROM matrices JOIN content_parts USING (content_id)')).toBe(
    ask('SELECT count(*) FROM matrices'),
  );
  await server.api('runs.setDeleted', { run: first, deleted: true });
  await server.api('library.erase', {});
  const files = await server.api('runs.export', { run: second, files: ['distances.tsv'] });
  expect(files['distances.tsv']).toContain('0.75');
});

test('restoring a run that is going does not stop it, and nothing is erased meanwhile', async () => {
  const { serve, json, run } = workspace();
  const { api } = serve();
  const started = await api('runs.startText', {
    sources: [{ udhr: ['paper'] }],
    preset: 'paper',
    engine: 'simd',
    threads: 1,
  });
  expect((await json('edit', started.run, '--restore')).status).toBe('running');
  expect(await run('library', 'erase')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('still going'),
  });
});

test("a killed import's space is given back when the library is next opened, in a library of an older format too", async () => {
  const { json, library } = workspace();
  writeFormat1(library);
  await json('runs');
  const size = statSync(library).size;
  const db = new Database(library);
  addPart(
    db,
    reserveContent(db, JSON.stringify(['x', hostname(), 2 ** 22 + 1, Date.now(), 0])),
    randomBytes(2 ** 22),
  );
  db.close();
  expect(statSync(library).size).toBeGreaterThan(size + 2 ** 21);
  await json('runs');
  expect([statSync(library).size, existsSync(`${library}-wal`)]).toEqual([size, false]);
});
