import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { workspace } from '../../../test/cli.ts';
import { data, noData } from '../../../test/data.ts';

test.skipIf(noData())(
  'families and chosen groups of a table, with the figure and its citations',
  async () => {
    const { json, path } = workspace();
    const { run } = await json(
      ...['syntax', data('syntax/ceolin2021/table.txt'), '--bootstrap', 0],
      ...['--parameters', data('syntax/derived/ceolin2021_parameters.tsv')],
      ...['--languages', data('syntax/ceolin2021/TableS1.csv')],
    );
    const found = await json('relate', run, '--distance', 'jaccard');
    expect(found.null).toMatchObject({ median: expect.closeTo(0.476, 2), quantile5: expect.closeTo(0.3, 2) });
    expect(found.pairs).toHaveLength(105);
    expect(found.pairs.find(({ groups }) => groups.toSorted().join() === 'Tungusic,Turkic')).toMatchObject({
      median: expect.closeTo(0.15, 3),
      p: expect.closeTo(0.001, 3),
    });

    const groups = ['--distance', 'jaccard', '--group', 'uralic', '--group', 'Turkic, Tungusic,Buryat'];
    const { caption } = await json('figure', run, 'relatedness', ...groups, '--save', 'Null');
    expect(caption).toMatch(/Uralic and \w+ \+ \w+ \+ \w+ are not clearly closer .*p = 0\.0[67]/);
    await json('supplement', run, '--to', path('s.zip'));
    const texts = Object.entries(unzipSync(readFileSync(path('s.zip'))))
      .filter(([name]) => /\.(txt|md|bib)$/.test(name))
      .map(([, bytes]) => strFromU8(bytes))
      .join();
    expect(texts).toMatch(/possible languages \(Ceolin et al\.,? 2021\)/);
    expect(texts).toContain('@article{holm1979');
  },
);

test('a run without families is told what to do, and takes groups by hand', async () => {
  const { json, run, write } = workspace();
  const table = 'Language,A,B,C,D\nL1,+,+,-,-\nL2,+,+,-,+\nL3,-,+,+,-\nL4,-,-,+,+\n';
  const id = (await json('syntax', write('t.csv', table), '--distance', 'hamming', '--bootstrap', 0)).run;
  const refusal = (words) => ({ status: 2, stderr: expect.stringContaining(words) });
  expect(await run('relate', id)).toMatchObject(refusal('No language of this run has a family'));
  expect(await run('relate', id, '--group', 'L1,L2', '--group', 'L2')).toMatchObject(refusal('two groups'));
  expect(await run('relate', id, '--group', 'L1', '--group', 'Romance')).toMatchObject(
    refusal('no language or family "Romance"'),
  );
  // The cross distances are 1/2, 3/4, 3/4 and 1.
  const { pairs, notes } = await json('relate', id, '--group', 'L1,L2', '--group', 'L3,L4');
  expect(pairs).toMatchObject([{ groups: ['L1 + L2', 'L3 + L4'], median: 0.75 }]);
  expect(notes.join()).toContain('only 2 families');
});

test.skipIf(noData())("of Kessler's lists, the five related ones are the closest", async () => {
  const { json } = workspace();
  const { run } = await json(
    'words',
    data('wordlists/kesslersignificance'),
    '--distance',
    'ldnd',
    '--bootstrap',
    0,
  );
  const { pairs } = await json('relate', run);
  const related = ['Albanian', 'English', 'French', 'German', 'Latin'];
  const [within, across] = [true, false].map((wanted) =>
    pairs.filter(({ groups }) => groups.every((name) => related.includes(name)) === wanted),
  );
  expect([within.length, across.length]).toEqual([10, 18]);
  expect(within.every(({ p }) => p < 0.05)).toBe(true);
  expect(pairs.slice(0, 9)).toEqual(within.slice(0, 9));
  expect(pairs[8].adjusted).toBeLessThan(0.01);
  // The manual reports this false positive.
  expect(across.filter(({ adjusted }) => adjusted < 0.05).map(({ groups }) => groups)).toEqual([
    ['French', 'Hawaiian'],
  ]);
  for (const { value, median } of pairs) expect(value).toBeCloseTo(median, 9);
  const families = await json('relate', run, '--by', 'families');
  expect(families.groups.map(({ members }) => members.length)).toEqual([5, 1, 1, 1]);
});
