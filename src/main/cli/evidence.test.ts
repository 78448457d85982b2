import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from '../../../test/cli.ts';
import { data, noData } from '../../../test/data.ts';
import { textsIn } from '../../../test/supplements.ts';

test('only a supported join contradicts, and the figure and the supplement say the same', async () => {
  const { json, write, path } = workspace();
  const { run } = await json('tree', write('own.nwk', '(((A,B),(C,D)),((E,F),G));'));
  const others = [
    write('strong.nwk', '((A,C)95,(B,D)95,(E,F)40,Z);'),
    write('weak.nwk', '((A,C)60,(B,D)69,(E,G)70,F);'),
    write('asserted.nwk', '((A,B),C,D,(F,G),E);'),
  ];
  const { clades, others: witnesses } = await json('agree', run, ...others);
  const verdicts = Object.fromEntries(
    clades.map(({ members, verdicts }) => [members.toSorted().join(''), verdicts]),
  );
  expect(verdicts).toMatchObject({
    AB: ['contradicted', 'undecided', 'confirmed'],
    CD: ['contradicted', 'undecided', 'undecided'],
    EF: ['confirmed', 'contradicted', 'contradicted'],
  });
  expect(witnesses.map(({ shared, counted }) => [shared, counted])).toEqual([
    [6, 'supported'],
    [7, 'supported'],
    [7, 'all'],
  ]);

  const against = others.flatMap((file) => ['--against', file]);
  const { caption } = await json('figure', run, 'evidence', ...against, '--save', 'Evidence');
  expect(caption).toMatch(
    /strong.*, on 6 shared languages: 3 clades confirmed, 2 contradicted and 0 undecided/,
  );
  await json('supplement', run, '--to', 's.zip');
  expect(textsIn(readFileSync(path('s.zip')))['methods.txt']).toContain(
    'Each clade was set against other trees',
  );
});

test('what was asked for and cannot be given is said', async () => {
  const { json, run: cli, write } = workspace();
  const places = write(
    'l.csv',
    'Name,Family,Latitude,Longitude\nLa,Up,1,1\nLb,Up,2,5\nLc,Down,9,3\nLd,Side,20,8\n',
  );
  const { run } = await json('tree', write('t.nwk', '((La:1,Lb:2):1,(Lc:3,Ld:5):1);'), '--languages', places);
  const between = async (...families) => (await cli('geography', run, '--between', ...families)).stdout;
  expect(await between('Up')).toContain('needs another besides Up');
  expect(await between('Up', 'Down')).toContain('no line between Up, Down');
  expect(await between('Up', 'Down', 'Side')).not.toContain('line');
  expect((await cli('mantel', run, 'glottolog')).stderr).toContain('has no distances');
  expect((await cli('show', run, '--out', 'o', '--files', 'characters.nex')).stderr).toContain(
    'nothing to write as characters.nex',
  );
});

test.skipIf(noData())("the partial Mantel test gives vegan's r on Ceolin et al.'s table", async () => {
  const { json } = workspace();
  const table = data('syntax/ceolin2020/table_labels.txt');
  const { run } = await json(
    'syntax',
    table,
    '--distance',
    'steinhaus',
    '--question-mark',
    'undefined',
    '--bootstrap',
    0,
  );
  const { partial } = await json('mantel', run, `${run}:jaccard`, '--given', `${run}:hamming`);
  expect(partial).toMatchObject({ r: expect.closeTo(0.3912866, 6), p: 0.001 });
});

test.skipIf(noData())(
  'syntax grows apart with kilometres within Indo-European, and the reverse across Altaic',
  async () => {
    const { json } = workspace();
    const { run } = await json(
      ...['syntax', data('syntax/ceolin2021/table.txt'), '--distance', 'jaccard', '--bootstrap', 0],
      ...['--languages', data('syntax/ceolin2021/TableS1.csv')],
    );
    const { trends } = await json('geography', run, '--between', 'turkic', 'Tungusic', 'Mongolic');
    // Python's statistics.correlation, on the authors' matrix of three decimals.
    expect(trends[0]).toMatchObject({
      families: ['Turkic', 'Tungusic', 'Mongolic'],
      pairs: 23,
      r: expect.closeTo(-0.609, 2),
    });
    expect(trends[1]).toMatchObject({ families: ['Indo-European'], pairs: (28 * 27) / 2 });
    expect(trends[1].r).toBeGreaterThan(0.15);
    expect(trends.find(({ families }) => families.join() === 'Turkic').r).toBeCloseTo(0.288, 2);
  },
);
