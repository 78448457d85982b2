import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import writeXlsx from 'write-excel-file/node';
import { workspace } from '../../../test/cli.ts';
import { CASES } from '../../../test/text-import.ts';
import { babble } from '../../../test/texts.ts';

const SMALL = ['--samples', '200', '--epochs', '5', '--engine', 'simd'];

test('a file of many languages becomes a corpus for each, or with one bad file nothing', async () => {
  const { run, write, json } = workspace();
  const rows = ['swe', 'fin'].flatMap((code) =>
    babble(code)
      .trim()
      .split('\n')
      .map((line, k) => `${k}\t${code}\t${line}`),
  );
  write('all.tsv', Buffer.from(`\uFEFF${rows.join('\r\n')}`, 'utf16le'));
  write('old.txt', Buffer.from(`été ${babble('e')}`, 'latin1'));
  expect(await run('import', 'all.tsv', 'old.txt')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/old.txt: .*--encoding/),
  });
  expect(await json('corpora')).toEqual([]);
  expect((await json('import', 'all.tsv')).map(({ name, letters }) => [name, letters]).sort()).toEqual([
    ['Finnish', 7200],
    ['Swedish', 7200],
  ]);
  await run('import', 'old.txt', '--encoding', 'windows-1252');
  expect((await json('corpus', 'old')).profile.examples[0]).toEqual([
    expect.stringMatching(/^été /),
    expect.stringMatching(/^ete/),
  ]);
});

test("a spreadsheet's column is read from under its title", async () => {
  const { json, write } = workspace();
  const rows = [
    ['My corpus'],
    ['gloss', 'Form'],
    ...babble('a')
      .trim()
      .split('\n')
      .map((line) => ['a gloss', line]),
  ];
  write('fin.xlsx', await writeXlsx(rows).toBuffer());
  expect(await json('import', 'fin.xlsx', '--column', 'form')).toMatchObject([
    { name: 'Finnish', sentences: 120, letters: 7200 },
  ]);
});

test('rules and the native alphabet decide what the network sees', async () => {
  const { run, write, json } = workspace();
  for (const name of ['ruled', 'native']) write(`${name}.txt`, `Шум!\n${babble('a')}`);
  await run('import', 'ruled.txt', '--rules', write('rules', 'ш > x'));
  await run('import', 'native.txt', '--native');
  expect((await json('corpus', 'ruled')).profile.examples[0][1]).toBe('xum');
  expect((await json('corpus', 'native')).profile.examples[0][1]).toBe('шум');
});

test('an extended run equals a whole one, and its pairs outlive their corpora', async () => {
  const { run, write, json, ask } = workspace();
  const texts = ['abc', 'abd', 'xyz', 'xyw'].map((name) => write(`${name}.txt`, babble(name)));
  const first = await json('text', ...texts.slice(0, 3), ...SMALL, '--bootstrap', '20');
  const extended = await json('text', texts[3], '--extend', first.run);
  const whole = await json('text', ...texts, ...SMALL, '--bootstrap', '20', '--library', 'other.sqlite');
  expect([extended.newick, extended.clades]).toEqual([whole.newick, whole.clades]);
  expect(ask('SELECT count(*) FROM networks')).toBe(60);

  expect((await run('corpus', 'abc', '--delete')).stdout).toContain('until you erase it');
  const { networks, confused } = await json('pair', extended.run, 'abc', 'abd');
  expect([networks.length, confused[0].length > 0]).toEqual([10, true]);
  expect(new Set(confused[0].map(({ letters }) => letters)).size).toBe(confused[0].length);
  expect((await run('pair', extended.run, 'abc', 'abd')).stdout).toContain(confused[0][0].sentence);
  for (const { letters, sentence } of confused[0]) {
    expect(babble('abc').replaceAll('\n', '')).toContain(letters);
    expect(sentence.replaceAll(' ', '')).toContain(letters);
  }
  expect(
    (await json('text', ...texts, '--method', 'ngram', '--spelling', 'letters', '--tree', 'average')).clusters
      .map((labels) => labels.sort())
      .sort(),
  ).toEqual([
    ['abc', 'abd'],
    ['xyw', 'xyz'],
  ]);
});

test('the control is near a half, and the error falls with length', async () => {
  const { run, write } = workspace();
  const [a, b] = ['abcdefgh', 'stuvwxyz'].map((name) => write(`${name}.txt`, babble(name, 1500)));
  const control = await run('experiment', 'control', a, '--samples', '500');
  expect(Math.abs(Number(/The error is ([\d.]+)%/.exec(control.stdout)[1]) - 50)).toBeLessThan(5);
  const length = await run('experiment', 'length', a, b, '--samples', '1000');
  expect(length.stdout).toMatch(/γ = [-−]\d/);

  // The table, which is printed first, has the sentence's figures.
  function figure({ stdout }, heading) {
    const [headings, cells] = stdout.split('\n').map((line) => line.split('\t'));
    return Number(cells[headings.indexOf(heading)]).toFixed(2);
  }
  expect(control.stdout).toContain(`The error is ${figure(control, 'reported error (%)')}%`);
  expect(length.stdout).toContain(
    `γ = ${figure(length, 'gamma')} ± ${figure(length, 'standard error of gamma')}`,
  );
  expect(length.stdout).toContain(`predicts ${figure(length, 'predicted error at 70 (%)')}%`);
});

test('the commands say how each file was read, take a choice for one file, and keep the list', async () => {
  const { run, json, path, write } = workspace();
  cpSync(join(CASES, 'mixed-folder'), path('all'), { recursive: true });
  cpSync(join(CASES, 'tatoeba-pairs.tsv'), path('all/pairs.tsv'));
  write('all/sound.wav', 'RIFF');
  const { stderr } = await run('import', 'all', '--preview');
  expect(stderr).toMatch(
    /utf8.txt: read as one sentence a line, in UTF-8\n +utf8: 60 sentences, 2,770 letters\n +Puutärhä/,
  );
  expect(stderr).toMatch(/--column pairs.tsv=NUMBER[^]*column 4: Winter/);
  expect(stderr).toContain('--encoding windows-1252.txt=NAME');
  expect(await run('import', 'all', '--column', 'pears.tsv=2')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('None of the files is called "pears.tsv"'),
  });
  expect(await json('corpora')).toEqual([]);

  const flags = [
    '--column',
    'pairs.tsv=2',
    '--encoding',
    'windows-1252.txt=latin1',
    '--leave-out',
    'utf8.txt',
  ];
  const made = await run('text', 'all', '--method', 'ngram', ...flags);
  expect(made.stderr).toContain('the text from column 2');
  expect((await json('corpora')).map(({ label }) => label)).toEqual([
    'no-extension',
    'pairs',
    'windows-1252',
  ]);
  const { stdout } = await run('corpus', 'pairs');
  for (const words of [
    'Not read: column 1, column 3, column 4',
    'empty.txt was left out. The file is empty.',
    'sound.wav was left out.',
    'utf8.txt was left out. You left it out.',
  ])
    expect(stdout).toContain(words);
});

test('a text that is too small for a run, or in another alphabet, is named', async () => {
  const { run, write, json } = workspace();
  const texts = ['abc', 'xyz'].map((name) => write(`${name}.txt`, babble(name, 200)));
  const first = await json('text', ...texts, ...SMALL, '--sampling', 'openings', '--method', 'network');
  const extend = async (...args) => (await run('text', ...args, '--extend', first.run)).stderr;
  expect(await extend(write('big.txt', babble('b', 300)), write('small.txt', babble('s', 90)))).toContain(
    'from each text, and "small" has only 90. ',
  );
  expect(await extend(write('own.txt', `ð${babble('o', 300)}`), '--native')).toContain(
    'lacks letters of "own"',
  );
});
