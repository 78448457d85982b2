import { linkSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dialog } from 'electron';
import { expect, onTestFinished, test, vi } from 'vitest';
import { workspace } from '../../test/cli.ts';
import { writeFormat1 } from '../../test/libraries/format-1.ts';
import { saveFile } from './desktop/save.ts';
import { Database } from './library/database.ts';
import { writeWhole } from './whole-file.ts';
import { guardDestination, protectInput } from './write-guard.ts';

vi.mock('electron', () => ({ dialog: {} }));

const MATRIX = '\tA\tB\tC\nA\t0\t1\t2\nB\t1\t0\t3\nC\t2\t3\t0\n';
const refusal = (cause) => ({ status: 2, stderr: expect.stringContaining(cause) });

test('no library is written over, nor its log, under any of their names', async () => {
  const { path, library } = workspace();
  const db = new Database(library);
  onTestFinished(() => db.close());
  writeFormat1(path('other'));
  mkdirSync(path('folder'));
  symlinkSync(path('.'), path('folder/up'));
  symlinkSync(library, path('soft'));
  linkSync(library, path('hard'));
  linkSync(`${library}-wal`, path('hard log'));
  symlinkSync('other-wal', path('dangling'));
  const before = readdirSync(path('.'));
  for (const name of [
    ...[
      'library.sqlite',
      'library.sqlite-wal',
      'library.sqlite-shm',
      'library.sqlite-journal',
      'other',
      'other-wal',
    ],
    ...['soft', 'hard', 'hard log', 'dangling', 'folder/up/other', 'absent/../other', 'other-shm/file'],
  ])
    await expect(writeWhole(`${path('.')}/${name}`, 'x'), name).rejects.toThrow('Stammbaum library');
  dialog.showSaveDialog = async () => ({ filePath: path('other') });
  await expect(saveFile(undefined, { name: 'a.tsv', content: 'x' })).rejects.toThrow('never replaced');
  expect(readdirSync(path('.'))).toEqual(before);
  await writeWhole(path('notes-journal'), 'Any other name will do.');
});

test('a file is guarded that CLDF metadata names, or that lies in a folder that is read', () => {
  const { path, write } = workspace();
  mkdirSync(path('texts'));
  for (const name of ['values.csv', 'other.csv', 'texts/a.txt', 'linked.txt']) write(name, '');
  symlinkSync(path('linked.txt'), path('texts/b.txt'));
  for (const input of [write('metadata.json', '{"tables":[{"url":"./values.csv"}]}'), 'texts'])
    protectInput(path(input));
  for (const name of ['values.csv', 'texts/a.txt', 'linked.txt'])
    expect(() => guardDestination(path(name))).toThrow('inputs');
  for (const name of ['other.csv', 'texts/new.txt']) guardDestination(path(name));
});

test('--force replaces what the run writes, names what it leaves, and never replaces an input', async () => {
  const { run, write, path, json } = workspace();
  const own = ['errors.tsv', 'support.tsv', 'pivots.tsv', 'consensus.nwk', 'map.svg'];
  for (const name of [...own, 'tree.nwk']) write(name, MATRIX);
  const { status, stderr } = await run(
    'matrix',
    'errors.tsv',
    '--kind',
    'distances',
    '--out',
    '.',
    '--force',
  );
  expect([status, stderr]).toEqual([
    0,
    expect.stringContaining(`not written by this command: ${own.join(', ')}`),
  ]);
  expect([...own, 'tree.nwk'].filter((name) => readFileSync(path(name), 'utf8') === MATRIX)).toEqual(own);

  const distances = readFileSync(path('distances.tsv'));
  symlinkSync('distances.tsv', path('link.tsv'));
  expect(await run('matrix', 'link.tsv', '--out', '.', '--force')).toMatchObject(refusal('among the inputs'));
  expect([readFileSync(path('distances.tsv')), (await json('runs')).length]).toEqual([distances, 1]);
});

test('a backup replaces an earlier backup, and nothing else does', async () => {
  const { run, json, library, write } = workspace();
  writeFormat1(library);
  await json('library', 'backup', 'b.zip');
  await json('library', 'backup', 'b.zip', '--force');
  write('diary-journal', 'Mine.');
  const outcomes = await Promise.all([
    run('corpus', 'alpha', '--to', library, '--force'),
    run('supplement', 'any', '--to', 'b.zip', '--force'),
    run('library', 'backup', `${library}-wal`, '--force'),
    run('library', 'backup', 'diary', '--force'),
  ]);
  expect(outcomes).toMatchObject(
    ['a Stammbaum library', 'a Stammbaum backup', 'belongs to', 'diary-journal exists'].map(refusal),
  );
});
