import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from '../../../test/cli.ts';
import { data, noData } from '../../../test/data.ts';
import { PUBLISHED } from '../../../test/matrices.ts';

test('two tree files are compared on what they share, with matches by hand', async () => {
  const { json, run, write } = workspace();
  const files = [write('a.nwk', '((a,b),(c,d),(e,x));'), write('b.nwk', '((a,c),(b,d),(e,y));')];
  expect(await json('compare', ...files)).toMatchObject({
    robinsonFoulds: 4,
    quartetDistance: 1,
    unmatched: [['x'], ['y']],
  });
  expect(await json('compare', ...files, '--match', 'x=y')).toMatchObject({
    robinsonFoulds: 4,
    quartetDistance: 9 / 15,
  });
  expect(await run('compare', files[0], write('c.nwk', '(p,q,a);'))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('share 1 language'),
  });
  expect(await run('compare', files[0], 'glottolog')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not in this library'),
  });
});

test('a run is rooted, checked, exported in every matrix format, annotated and deleted', async () => {
  const { json, path } = workspace();
  const formats = [
    'distances.csv',
    'distances.xlsx',
    'distances.nex',
    'distances.phy',
    'distances-lower.phy',
  ];
  const { run, newick } = await json(
    'matrix',
    PUBLISHED,
    '--kind',
    'errors',
    '--out',
    'out',
    '--files',
    ...formats,
    'map.svg',
    'mds.svg',
    'network.svg',
  );
  expect(readdirSync(path('out'))).toHaveLength(8);
  for (const file of formats) expect((await json('matrix', `out/${file}`)).newick).toBe(newick);
  expect((await json('show', run, '--tree', 'nj', '--outgroup', 'Maltese')).newick).toMatch(/^\(mlt:/);
  expect((await json('check', run)).geography.languages).toBe(21);
  await json('edit', run, '--note', 'For the referee');
  expect((await json('runs', 'REFEREE')).map((found) => found.run)).toEqual([run]);
  await json('edit', run, '--delete');
  expect(await json('runs', 'referee')).toEqual([]);
  await json('edit', run, '--restore');
  expect(await json('runs', 'referee')).toHaveLength(1);
});

test.skipIf(noData())("records join a matrix, a table, Glottolog and Gray's tree", async () => {
  const { json } = workspace();
  const { run: matrix } = await json('matrix', PUBLISHED, '--kind', 'errors');
  const { run: syntax } = await json('syntax', data('syntax/ceolin2020/table.txt'));
  const both = await json('compare', matrix, syntax);
  expect(both.matches).toContainEqual({ labels: ['ita', 'Italian'], by: 'record' });
  expect(both.mantel.p).toBeLessThan(0.01);

  await json('glottolog', data('glottolog/cldf'));
  expect((await json('languages', 'maltese'))[0]).toMatchObject({
    glottocode: 'malt1254',
    family: 'Afro-Asiatic',
  });
  expect((await json('languages', 'nan', '--glottolog'))[0].iso).toBe('nan');
  const accepted = await json('compare', matrix, 'glottolog');
  expect(accepted.languages).toHaveLength(21);
  expect(accepted.differingClades[1].map((clade) => clade.toSorted().join())).toContain('por,spa');

  const gray = [
    data('phylo/bouckaert2012/summary.trees'),
    '--matches',
    data('syntax/derived/bouckaert2012_name_map.csv'),
  ];
  expect((await json('compare', syntax, ...gray)).matches.filter(({ by }) => by === 'hand')).toHaveLength(23);
});
