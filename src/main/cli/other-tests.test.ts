import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from '../../../test/cli.ts';

test('the values of a gentler test never pass for support, in a figure without a caption or in a tree file', async () => {
  const { json, run, path } = workspace();
  const read = (name) => readFileSync(path(name), 'utf8');
  async function keyOf(id, ...args) {
    await run('figure', id, ...args, '--to', 'figure.svg', '--force');
    return /At each clade[^<]*/.exec(read('figure.svg'))?.[0];
  }
  const pivots = await json('syntax', 'example', '--pivots', 20, '--bootstrap', 0, '--out', 'pivots');
  expect(await keyOf(pivots.run, 'circular')).toBe('At each clade, in percent: random pivots.');
  expect(await keyOf(pivots.run, 'consensus')).toBe('At each clade, in percent: random pivots.');
  expect(await keyOf(pivots.run, 'dendrogram', '--support', 'none')).toBeUndefined();
  expect(read('pivots/consensus.nwk')).not.toMatch(/\)\d/);

  const both = await json('syntax', 'example', '--pivots', 20, '--out', 'both');
  expect(await keyOf(both.run, 'dendrogram')).toMatch(/support \(bootstrap\) \/ random pivots/);
  expect(await keyOf(both.run, 'consensus')).toBeUndefined();
  expect(read('both/consensus.nwk')).toMatch(/\)\d/);
});
