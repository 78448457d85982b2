import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from '../../../test/cli.ts';
import { asGroups, FIVE_GROUPS, PUBLISHED } from '../../../test/matrices.ts';

test("the published matrix gives the paper's result and its files", async () => {
  const { json, run, path } = workspace();
  const result = await json('matrix', PUBLISHED, '--kind', 'errors', '--out', 'out');
  expect(result.cophenetic).toBeCloseTo(0.8191, 4);
  expect(asGroups(result.clusters)).toEqual(FIVE_GROUPS);
  expect(result.cuts[1].clusters).toBe(4);
  expect(readdirSync(path('out')).sort().join(' ')).toBe(
    'dendrogram.svg distances.tsv errors.tsv heatmap.svg result.json tree.nwk',
  );
  expect(readFileSync(path('out/errors.tsv'), 'utf8')).toContain('\t1.07\t2.75\t2.92\t');
  await expect(readFileSync(path('out/dendrogram.svg'), 'utf8')).toMatchFileSnapshot(
    '__snapshots__/dendrogram.svg',
  );

  expect((await json('matrix', 'out/distances.tsv')).newick).toBe(result.newick);
  expect((await json('show', result.run.slice(0, 8), '--tree', 'single')).cophenetic).toBeCloseTo(0.7838, 4);
  expect(await run('matrix', 'out/distances.tsv', '--out', 'out')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--force'),
  });
  expect((await json('runs')).map(({ status }) => status)).toEqual(['finished', 'finished']);
});

test("users' labels stay text in every file", async () => {
  const { json, write, path } = workspace();
  await json('matrix', write('m.tsv', "\t=1+1\t<b> & 'c'\n=1+1\t0\t2\n<b> & 'c'\t2\t0\n"), '--out', 'out');
  const [svg, table, tree] = ['heatmap.svg', 'distances.tsv', 'tree.nwk'].map((name) =>
    readFileSync(path(`out/${name}`), 'utf8'),
  );
  expect(svg).toContain('&lt;b&gt; &amp; ');
  expect(table).toContain(`"'=1+1"`);
  expect(tree).toBe("('<b> & ''c''':1,'=1+1':1);\n");
});

test('a side table gives a matrix its places, also when the matrix was read before without them', async () => {
  const { json, run, write } = workspace();
  const matrix = write(
    'm.csv',
    ',Au,Ober_Eck,Zell,Ried\nAu,0,1,2,4\nOber_Eck,1,0,1,3\nZell,2,1,0,2\nRied,4,3,2,0',
  );
  const places = write('p.csv', 'Site;Lat;Lon\nZell;46,52;9,2\nAu;46,5;9,2\nober eck;46,51;9,2');
  await json('matrix', matrix);
  const { stdout, stderr } = await run('matrix', matrix, '--languages', places, '--json');
  expect(stderr).toContain('Not in the list of languages: Ried.');
  const id = JSON.parse(stdout).run;
  // The three lie on a meridian, as far apart as their distances say.
  expect((await json('check', id)).geography.r).toBeCloseTo(1, 6);
  const { caption } = await json(
    'figure',
    id,
    'distance-map',
    'mds-map',
    '--site',
    'zell',
    '--to',
    'maps.pdf',
  );
  expect(caption).toMatch(/closer its variety is to Zell.*No place is known for Ried/);

  const wrong = await run('matrix', matrix, '--languages', write('q.csv', 'Site,Lat,Lon\nAu,146,9'));
  expect(wrong.stderr).toMatch(/q\.csv.*Line 2: the latitude of "Au"/);
});
