import { expect, onTestFinished, test } from 'vitest';
import { tiedMatrix } from '../../../test/tied-matrices.ts';
import { Compute } from './client.ts';

test('a long tree tells its progress and can be cancelled, and the next is built', async () => {
  const compute = new Compute();
  onTestFinished(() => compute.close());
  const build = (size) =>
    compute.run('cluster', {
      measurement: { distances: tiedMatrix('one pair in fifty is closer', size, 1) },
      view: { distance: null, linkage: 'nj' },
    });
  const long = build(4000);
  await expect.poll(() => compute.treeProgress ?? 0, { interval: 10, timeout: 60_000 }).toBeGreaterThan(0);
  compute.stopTrees();
  await expect(long).rejects.toThrow('Building the tree was cancelled.');
  expect(compute.treeProgress).toBeNull();
  expect((await build(5)).joined.merges).toHaveLength(4);
});
