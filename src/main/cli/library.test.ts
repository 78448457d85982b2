import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { workspace } from '../../../test/cli.ts';
import { rowsOf, writeFormat1 } from '../../../test/libraries/format-1.ts';

const refusal = (cause) => ({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });

test('a backup holds everything, and restoring it keeps what it replaces', async () => {
  const { json, run, library, path } = workspace();
  writeFormat1(library);
  await json('runs');
  const { leases, ...saved } = rowsOf(library);
  await json('library', 'backup', 'b.sqlite');
  expect(rowsOf(path('b.sqlite'))).toEqual({ ...saved, leases: [] });
  expect(await run('library', 'backup', 'b.sqlite')).toEqual(refusal('Add --force'));
  symlinkSync(library, path('link'));
  expect(await run('library', 'backup', 'link', '--force')).toEqual(refusal('is the library itself'));

  await json('table', 'example');
  const later = rowsOf(library);
  const { copy } = await json('library', 'restore', 'b.sqlite');
  expect(rowsOf(library)).toMatchObject(saved);
  expect(rowsOf(copy)).toEqual(later);
});

test('a damaged library is found out and can be restored; nothing but a whole library is restored from', async () => {
  const { json, run, library, path, write } = workspace();
  writeFormat1(library);
  await json('library', 'backup', 'b.sqlite');
  const whole = readFileSync(library);
  write('damaged', Buffer.from(whole).fill(0xab, 8192, 40_000));
  write('empty', '');
  write('newer', whole);
  new Sqlite(path('newer')).exec('PRAGMA user_version = 1000').close();
  new Sqlite(path('foreign')).exec('CREATE TABLE other (a)').close();
  const causes = {
    damaged: 'The library is damaged',
    empty: 'It is not a',
    newer: 'A newer',
    foreign: 'It is not a',
    absent: 'It is not there',
  };
  for (const [name, cause] of Object.entries(causes))
    expect(await run('library', 'restore', name)).toEqual(refusal(`${name}: ${cause}`));
  expect(readFileSync(library).equals(whole)).toBe(true);
  expect(await run('library', 'restore', 'b.sqlite', '--library', 'newer')).toEqual(refusal('A newer'));

  expect(await run('library', 'check', '--library', 'damaged')).toEqual(refusal('The library is damaged'));
  await json('library', 'restore', 'b.sqlite', '--library', 'damaged');
  expect(await json('library', 'check', '--library', 'damaged')).toMatchObject({ intact: true });
  expect(await json('corpora', '--library', 'damaged')).toHaveLength(3);
});

test('the library is followed when it moves, and missed when it is gone', async () => {
  const { json, run, path } = workspace({ STAMMBAUM_LIBRARY: '' });
  await json('table', 'example');
  const { library: first } = await json('library');
  mkdirSync(path('drive'));
  const { library: moved } = await json('library', 'move', 'drive/work.sqlite');
  expect([existsSync(first), readdirSync(path('drive'))]).toEqual([false, ['work.sqlite']]);
  expect(await json('tables')).toHaveLength(1);

  renameSync(path('drive'), path('unplugged'));
  expect(await run('tables')).toEqual(refusal('Its drive may be unplugged'));
  expect(existsSync(path('drive'))).toBe(false);
  await json('library', 'new', 'second.sqlite');
  expect(await json('tables')).toEqual([]);
  expect(await run('library', 'new', 'second.sqlite')).toEqual(refusal('exists'));
  expect(await run('library', 'use', moved)).toEqual(refusal('It is not there'));
  expect((await json('library')).others).toEqual([moved]);

  renameSync(path('unplugged'), path('drive'));
  await json('library', 'use', moved);
  expect(await run('library', 'move', 'second.sqlite')).toEqual(refusal('exists'));
  rmSync(path('second.sqlite'));
  expect(await json('tables')).toHaveLength(1);
});

test('a library that is open elsewhere can be backed up, but not moved, restored or overwritten', async () => {
  const { json, run, serve, path, library } = workspace();
  const { api } = serve();
  await api('tables.create');
  await json('library', 'backup', 'b.sqlite');
  expect(rowsOf(path('b.sqlite')).syntax_tables).toHaveLength(1);
  for (const args of [
    ['move', 'm.sqlite'],
    ['restore', 'b.sqlite'],
  ])
    expect(await run('library', ...args)).toEqual(refusal('It is open in another window'));
  expect(await run('library', 'backup', library, '--force', '--library', 'b.sqlite')).toEqual(
    refusal('is never replaced'),
  );
  expect(await api('tables.list')).toHaveLength(1);
});

test('a browser writes only new .sqlite files, and cannot leave a run behind', async () => {
  const { serve, path, write } = workspace();
  const { api } = serve();
  const manage = (action, path) => api('library.manage', { action, path });
  await expect(manage('backup', 'b.sqlite')).rejects.toThrow('whole path');
  await expect(manage('backup', path('notes.txt'))).rejects.toThrow('must end in .sqlite');
  for (const action of ['backup', 'move', 'new'])
    await expect(manage(action, path(write('taken.sqlite', 'Mine.')))).rejects.toThrow('exists');
  await api('runs.startText', {
    sources: [{ udhr: ['paper'] }],
    preset: 'paper',
    engine: 'simd',
    threads: 1,
  });
  await expect(manage('new', path('n.sqlite'))).rejects.toThrow('still going');
  const { copy } = await manage('backup', path('b.sqlite'));
  expect(rowsOf(copy).corpora).toHaveLength(21);
});
