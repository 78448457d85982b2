import { mkdirSync, readdirSync, symlinkSync, truncateSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { pack } from 'tar-stream';
import { expect, test } from 'vitest';
import { workspace } from '../../../../test/cli.ts';
import { babble } from '../../../../test/texts.ts';
import { range } from '../../../shared/arrays.ts';
import { InputError, unwrap } from '../../../shared/errors.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { readCorpora } from './corpora.ts';
import { readMatrix } from './matrix.ts';
import { readTreeFile } from './trees.ts';

const TEXT = Buffer.from(babble('a'));
const ZEROS = Buffer.alloc(LIMITS.freeExpansionBytes + 1, '0');
const PACKED = gzipSync(ZEROS);

function tar(...entries) {
  const archive = pack();
  for (const [header, content = ''] of entries) archive.entry(header, content);
  archive.finalize();
  return buffer(archive);
}
const workbook = (sheet) =>
  zipSync(
    { 'xl/workbook.xml': Buffer.from('<workbook/>'), 'xl/worksheets/sheet1.xml': Buffer.from(sheet) },
    { level: 1 },
  );
const edited = (bytes, from, to) =>
  Buffer.from(Buffer.from(bytes).toString('latin1').replace(from, to), 'latin1');

const READERS = {
  async texts(file, folder) {
    const staging = await readCorpora({ sources: [{ file }], folder }, () => {});
    return unwrap(staging.refusal ? { failure: staging.refusal } : { value: staging });
  },
  matrix: (file) => readMatrix(file, { kind: 'distances' }),
  tree: (file) => readTreeFile({ file }),
};
const EXPANDS = 'more than 100 times its size';

test.each([
  ['texts', 'a.txt.gz', () => PACKED, EXPANDS],
  ['texts', 'a.zip', () => zipSync({ 'a.txt': ZEROS }, { level: 1 }), EXPANDS],
  ['texts', 'unread.tgz', async () => gzipSync(await tar([{ name: 'sound.wav' }, ZEROS])), EXPANDS],
  ['texts', 'inner.tar', () => tar([{ name: 'a.txt.gz' }, PACKED]), EXPANDS],
  [
    'texts',
    'many.zip',
    () => zipSync(Object.fromEntries(range(20_001).map((k) => [k, new Uint8Array()])), { level: 0 }),
    'more than 20,000 files',
  ],
  [
    'texts',
    'nested.zip',
    () => zipSync({ 'b.zip': zipSync({ 'a.txt': TEXT }) }),
    'inside another is not opened',
  ],
  ['texts', 'changed.zip', () => edited(zipSync({ 'a.txt': TEXT }, { level: 0 }), 'aa', 'ab'), 'damaged zip'],
  [
    'texts',
    'cut.tar',
    async () => (await tar([{ name: 'a.txt' }, TEXT])).subarray(0, 4000),
    'incomplete tar',
  ],
  ['texts', 'text.tar', () => TEXT, 'incomplete tar'],
  ['matrix', 'a.csv.gz', () => PACKED, EXPANDS],
  ['matrix', 'a.xlsx', () => workbook(ZEROS), EXPANDS],
  ['matrix', 'stray.xlsx', () => workbook('<c r="XFD1048576"><v>1</v></c>'), '60,000,000 cells'],
  ['matrix', 'long.csv', () => 'a\n'.repeat(6_000_001), '6,000,000 rows'],
  [
    'matrix',
    'wide.csv',
    () => `,a${range(5001).join(',a')}\na0,0\na1,0`,
    '5,001 languages; the limit is 5,000',
  ],
  ['tree', 'deep.nwk', () => '('.repeat(1e6), 'more than 40,000 brackets'],
  ['tree', 'wide.nwk', () => `(${range(20_001).join()});`, 'more than 20,000 leaves'],
])('as %s, %s is refused', async (reader, name, make, cause) => {
  const { path, write } = workspace();
  const error = await READERS[reader]({ name, path: path(write(name, await make())) }, path('.')).catch(
    (error) => error,
  );
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(new RegExp(`^${name}.*${cause}`, 's'));
});

test.each(Object.keys(READERS))('as %s, a file past the limit is refused by its size', async (reader) => {
  const { path, write } = workspace();
  const file = { name: 'big.txt', path: path(write('big.txt', '')) };
  truncateSync(file.path, LIMITS.fileBytes + 1);
  await expect(READERS[reader](file, path('.'))).rejects.toThrow('more than the limit of 400 MB');
});

test('a 5,001st text is refused before any is read', async () => {
  const { path, write } = workspace();
  const texts = Object.fromEntries(range(5001).map((k) => [`t${k}.txt`, Uint8Array.of(0xff)]));
  const file = { name: 'all.zip', path: path(write('all.zip', zipSync(texts, { level: 0 }))) };
  await expect(READERS.texts(file, path('.'))).rejects.toThrow('at most 5,000 texts');
});

test('a folder is read one level deep, even if it links to itself', async () => {
  const { path, write } = workspace();
  mkdirSync(path('texts/inner'), { recursive: true });
  for (const name of ['texts/a.txt', 'texts/inner/b.txt']) write(name, TEXT);
  symlinkSync('.', path('texts/loop.txt'));
  const { corpora } = await READERS.texts({ name: 'texts', path: path('texts') }, path('.'));
  expect(corpora.map(({ label }) => label)).toEqual(['a']);
});

test("an archive's names and links never reach the disk", async () => {
  const { path, write } = workspace();
  const staging = path('deep/staging');
  mkdirSync(staging, { recursive: true });
  write('private.txt', babble('p'));
  const names = ['../up.txt', '../../top.txt', path('absolute.txt')];
  write('a.zip', zipSync(Object.fromEntries(names.map((name) => [name, TEXT]))));
  const link = { name: 'link.txt', type: 'symlink', linkname: path('private.txt') };
  write('a.tar', await tar([link], ...names.map((name) => [{ name }, TEXT])));
  const outside = () =>
    readdirSync(path('.'), { recursive: true }).filter((name) => !/staging.[\da-f-]{36}$/.test(name));
  const before = outside();
  for (const name of ['a.zip', 'a.tar']) {
    const { corpora } = await READERS.texts({ name, path: path(name) }, staging);
    expect(corpora.map(({ label }) => label).sort()).toEqual(['absolute', 'top', 'up']);
  }
  expect(outside()).toEqual(before);
});
