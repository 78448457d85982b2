import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { data, noData } from '../../../../test/data.ts';
import { textsIn } from '../../../../test/supplements.ts';
import { user } from '../../../../test/user.ts';
import { pathLengths } from '../../../shared/analysis/trees/path-lengths.ts';
import { leavesUnder } from '../../../shared/analysis/trees/tree.ts';
import { writeNewick } from '../../../shared/formats/newick.ts';
import { readTrees } from '../../../shared/formats/tree-files.ts';
import { rootedTree } from '../../../shared/runs/shown-tree.ts';
import { adoptTree } from '../../../shared/sources/tree/adopt.ts';

function shown(text) {
  const { measurement, clustering } = adoptTree(readTrees(text)[0]);
  const view = { distance: null, linkage: 'given' };
  return writeNewick(
    rootedTree({ ...clustering, measurement, view, supportTest: clustering.support ? 'given' : null }),
  ).trim();
}

test.each([
  ['IQ-TREE', '(a:1,(b:1,c:2)80.5/95:1,(d:1,e:1)10/42:3);'],
  [
    'MrBayes',
    '(a[&prob=1.0e+00]:1,(b:1,c:2)[&prob=9.5e-01,prob_stddev=0.1]:1[&length_mean=1],(d:1,e:1)[&prob=4.2e-01,x=1]:3)[&prob=1,x=1];',
  ],
  ['BEAST', '(a:1,(b:1,c:2)[&height_95%_HPD={1,2},posterior=0.95]:1,((d:1,e:1)[&posterior=0.42]:2):1):0;'],
])('support comes in as %s writes it', (_, text) => {
  expect(shown(text)).toBe('(a:1,(b:1,c:2)95:1,(d:1,e:1)42:3);');
});

test('any tree comes back whole, flat forks too', async () => {
  const shape = fc.letrec((tie) => ({
    fork: fc.array(fc.oneof({ depthSize: 'small', maxDepth: 3 }, fc.constant(null), tie('fork')), {
      minLength: 2,
      maxLength: 4,
    }),
  })).fork;
  const comesBack = (root) => {
    let count = 0;
    const write = (node) =>
      (node ? `(${node.map(write)})${2 + ((7 * ++count) % 98)}` : `t${++count}`) + `:${1 + (count % 7)}`;
    const text = `(${root.map(write)});`;
    expect(shown(text)).toBe(text);
    const [tree] = readTrees(text);
    expect(adoptTree(tree).measurement.distances.values).toEqual(pathLengths(tree));
  };
  await fc.assert(fc.property(shape, comesBack), { seed: 1 });
});

test('an imported tree is rerooted with its support, drawn, exported, and travels in a supplement', async () => {
  const [{ api, json, run: cli, write, save }, reader] = [user(), user()];
  const file = write(
    'iq.treefile',
    '(Dutch:1,German:1,((Czech:1,Slovak:2)95:1,(Finnish:1,Estonian:1)42:3)88:2);',
  );
  const { run, clades, caveats } = await json('tree', file, '--outgroup', 'Finnish', 'Estonian');
  const supportOf = (...members) =>
    clades.find((clade) => String(clade.members.toSorted()) === String(members)).support;
  expect([
    supportOf('Dutch', 'German'),
    supportOf('Czech', 'Slovak'),
    supportOf('Estonian', 'Finnish'),
  ]).toEqual([0.88, 0.95, 0.42]);
  expect(caveats).toEqual([expect.stringContaining('path lengths')]);

  const { caption } = await api('figures.preview', { design: { panels: [{ run, kind: 'circular' }] } });
  expect(caption).toMatch(
    /as imported, from the outgroup \(Finnish, Estonian\).*Dashed joins are unresolved/,
  );
  for (const args of [
    ['show', run, '--tree', 'nj'],
    ['edit', run, '--support', 100],
  ])
    expect((await cli(...args)).status).toBe(2);
  expect((await json('check', run)).skipped.leaveOneOut).toContain('imported tree');

  const zip = await save(run);
  expect(textsIn(zip)['methods.txt']).toMatch(/taken from the file “iq.treefile”/);
  expect(textsIn(zip)['methods.txt']).not.toMatch(/built|seed|replicate/);
  await reader.open(zip);
  expect(await reader.api('runs.result', { run })).toEqual(await api('runs.result', { run }));
  expect(await reader.rerun(zip)).toMatchObject({ outcome: 'identical' });

  const sample = write('sample.trees', '(a,(b,c));\n(b,(a,c));\n');
  expect(await cli('tree', sample)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('several trees'),
  });
  expect((await json('tree', sample, '--number', 2)).newick).toBe('(b:1,(a:1,c:1):1);');
});

test("a tree built from a run's exported characters gets back its names and records", async () => {
  const { api, json, write } = user();
  const labels = ['Русский', '!Xóõ', 'Even 1', 'Even_1', '12'];
  const table = [
    'Language,A,B,C,D',
    ...['++--', '++-+', '-++-', '--++', '+-++'].map((cells, row) => [labels[row], ...cells]),
  ];
  const { run } = await json('syntax', write('t.csv', table.join('\n')), '--bootstrap', 0);
  const phylip = (await api('runs.export', { run, files: ['characters.phy'] }))['characters.phy'];
  const [a, b, c, d, e] = phylip
    .split('\n')
    .slice(1)
    .map((line) => line.split(' ')[0]);
  const languagesOf = async (id) => (await api('runs.get', { run: id })).languages;
  const opened = async (newick) => languagesOf((await json('tree', write('t.nwk', newick))).run);
  const own = await languagesOf(run);
  expect(await opened(`(${e},(${d},${c}),(${b},${a}));`)).toEqual(own.toReversed());
  expect(await opened(`(${a},(${c},${d}));`)).toEqual([own[0], own[2], own[3]]);
  expect((await opened(`(${a},(${b},Other));`)).map(({ label }) => label)).toEqual([a, b, 'Other']);
});

test.skipIf(noData())("Bouckaert's tree has the posteriors that its file has", () => {
  const text = readFileSync(data('phylo/bouckaert2012/summary.trees'), 'utf8');
  const [tree] = readTrees(text);
  const { shares } = adoptTree(tree).clustering.support.given;
  const written = [...text.matchAll(/\)\[[^\]]*?[&,]posterior=([\d.]+)/g)].map(([, value]) => Number(value));
  expect(leavesUnder(tree)).toHaveLength(103);
  expect(shares.slice(0, -1)).toEqual(written.slice(0, -1));
});

test('numbers that only count the nodes are no support', () => {
  expect(shown('(((a:1,b:1)9:1,c:1)8:1,(d:1,e:1)10:1,f:1)7;')).not.toMatch(/\)\d/);
  expect(shown('(((a:1,b:1)99:1,c:1)98:1,(d:1,e:1)100:1,f:1);')).toContain(')98:');
});
