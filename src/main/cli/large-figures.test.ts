import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from '../../../test/cli.ts';
import { range } from '../../shared/arrays.ts';

const namesIn = (svg, names) =>
  [...svg.matchAll(/>([^<>]+)</g)].map(([, text]) => text).filter((text) => names.includes(text));

test("the consensus and pivots of neighbour joining are drawn from the run's own root", async () => {
  const { json, path } = workspace();
  const read = (name) => readFileSync(path(name), 'utf8');
  const leaves = (newick) => newick.match(/(?<=[(,])[^(),:]+/g);
  const { run } = await json('syntax', 'example', '--tree', 'nj', '--pivots', 8, '--out', 'midpoint');
  const order = leaves(read('midpoint/tree.nwk'));
  expect(leaves(read('midpoint/consensus.nwk'))).toHaveLength(order.length);

  const outgroup = order.at(-1);
  await json('edit', run, '--outgroup', outgroup);
  await json('show', run, '--out', 'rooted');
  expect(read('rooted/consensus.nwk')).toMatch(new RegExp(`^\\(${outgroup},\\(.*\\)\\);`));
  for (const kind of ['consensus', 'pivots']) {
    await json('figure', run, kind, '--to', `${kind}.svg`);
    const firsts = namesIn(read(`${kind}.svg`), order).filter((_, k) => k % order.length === 0);
    expect(new Set(firsts), kind).toEqual(new Set([outgroup]));
  }
});

test('a tree that is taller than a page leads to one that a journal takes', async () => {
  const { json, run, write } = workspace();
  const names = range(90).map((k) => `Site${k}`);
  const rows = names.map((name, a) => [name, ...names.map((_, b) => Math.abs(a ** 2 - b ** 2))]);
  const { run: id } = await json('matrix', write('m.csv', [['', ...names], ...rows].join('\n')));
  const plain = await json('figure', id, 'dendrogram', '--to', 'tall.svg');
  expect(plain.notes).toEqual([expect.stringMatching(/^It is 3\d\d mm tall, and a journal's page/)]);

  const flags = ['--journal', 'plos', '--to', 'page.svg'];
  const { stderr } = await run('figure', id, 'dendrogram', ...flags);
  expect(stderr).toContain('It fits with: a circular tree (circular in place of dendrogram);');
  expect((await json('figure', id, 'circular', ...flags)).heightMm).toBeLessThan(222.3);
});

test('a scatter plot says which run is on which axis', async () => {
  const { json, path } = workspace();
  const runNamed = async (name) =>
    (await json('syntax', 'example', '--bootstrap', 0, '--distance', name, '--name', name)).run;
  const [first, second] = [await runNamed('hamming'), await runNamed('rarity')];
  await json('figure', first, 'scatter', '--against', second, '--to', 'plot.svg');
  const svg = readFileSync(path('plot.svg'), 'utf8');
  expect(svg).toMatch(/<text transform="matrix\(0 -1[^>]*>Distance in [^<]*rarity/);
  expect(svg).toMatch(/<text transform="translate[^>]*>Distance in [^<]*hamming/);
});
