import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { pack } from 'tar-stream';
import { expect, test } from 'vitest';
import { CASES, ENGLISH, FINNISH, importFiles, importPath } from '../../../../test/text-import.ts';

const ACCENTED = FINNISH.map((sentence) => sentence.replaceAll('a', 'ä'));
const FILES = {
  'a-binary.txt': Buffer.alloc(3 * 2 ** 20, Buffer.from([0, 200, 1])),
  'b-empty.txt': Buffer.alloc(0),
  'c-cut.txt.gz': gzipSync(FINNISH.join('\n')).subarray(0, 100),
  'd-pairs.txt': Buffer.from(FINNISH.map((fi, k) => `${ENGLISH[k]}\t${fi}`).join('\n')),
  'e-old.txt': Buffer.from(ACCENTED.join('\n'), 'latin1'),
  'f-new.txt': Buffer.from(ACCENTED.join('\n')),
  'g.fi': Buffer.from(FINNISH.join('\n')),
  'h-bare': Buffer.from(FINNISH.join('\n')),
  LICENSE: Buffer.from(ENGLISH.join('\n')),
};
function tar() {
  const archive = pack();
  for (const [name, content] of Object.entries(FILES)) archive.entry({ name }, content);
  archive.finalize();
  return buffer(archive);
}
const reasons = (readings) =>
  Object.fromEntries(
    readings.flatMap(({ origin, leftOut }) =>
      leftOut ? [[origin.split(/[\\/]/).at(-1), leftOut.reason]] : [],
    ),
  );
const saying = (words) => expect.stringContaining(words);

test.each([
  [
    'folder',
    () => Object.fromEntries(Object.entries(FILES).map(([name, content]) => [`all/${name}`, content])),
  ],
  ['zip', () => ({ 'all.zip': zipSync(FILES) })],
  ['tar', async () => ({ 'all.tar.gz': gzipSync(await tar()) })],
])('in a %s, each file is read or listed, and can be chosen for', async (_, make) => {
  const files = await make();
  const { sentences, readings } = await importFiles(files);
  expect(sentences).toEqual({ 'f-new': ACCENTED, 'h-bare': FINNISH });
  expect(reasons(readings)).toEqual({
    'a-binary.txt': saying('binary'),
    'b-empty.txt': saying('empty'),
    'c-cut.txt.gz': saying('not a complete gzip'),
    'd-pairs.txt': saying('more than one place'),
    'e-old.txt': saying('not in UTF-8'),
    'g.fi': saying('The ending'),
    LICENSE: saying('By its name'),
  });
  const own = [
    { name: 'd-pairs.txt', column: 2 },
    { name: 'g.fi', leaveOut: false },
    { name: 'h-bare', leaveOut: true },
  ];
  expect((await importFiles(files, { encoding: 'windows-1252', files: own })).sentences).toEqual({
    'd-pairs': FINNISH,
    'e-old': ACCENTED,
    'f-new': ACCENTED,
    'g.fi': FINNISH,
  });
});

test('the sample folder gives its texts, and naming an encoding garbles none', async () => {
  const read = (choices) => importPath(join(CASES, 'mixed-folder'), 'mixed', choices);
  const [before, after] = [await read(), await read({ encoding: 'windows-1252' })];
  expect(Object.keys(reasons(before.readings))).toEqual(['empty.txt', 'metadata.csv', 'windows-1252.txt']);
  expect(before.corpora.map(({ label }) => label)).toEqual(['no-extension', 'utf8']);
  expect(after.corpora.map(({ counts }) => counts)).toMatchObject(
    Array(3).fill({ sentences: 60, letters: 2770 }),
  );
  expect(after.sentences.utf8).toEqual(before.sentences.utf8);
});

test('a damaged archive and a folder in a folder cost only themselves', async () => {
  const { sentences, readings } = await importFiles({
    'all/a.tar': (await tar()).subarray(0, -3000),
    'all/b.txt': FINNISH.join('\n'),
    'all/inner/c.txt': ENGLISH.join('\n'),
  });
  expect(Object.keys(sentences)).toEqual(['b']);
  expect(reasons(readings)).toEqual({ 'a.tar': saying('incomplete tar'), inner: saying('a folder inside') });
});

test('a choice for all files holds only for those that it fits', async () => {
  const files = {
    'all/a.txt': FINNISH.map((fi, k) => `${k}\t${fi}`).join('\n'),
    'all/b.txt': FINNISH.join('\n'),
    'all/c.csv': `gloss,form\n${FINNISH.map((fi, k) => `${ENGLISH[k]},${fi}`).join('\n')}`,
  };
  const { sentences } = await importFiles(files, { column: 'form', layout: 'lines' });
  expect(sentences).toEqual({ a: FINNISH, b: FINNISH, c: FINNISH });
});
