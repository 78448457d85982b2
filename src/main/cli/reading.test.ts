import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { workspace } from '../../../test/cli.ts';

const sample = (name) => resolve('test/cases', name);

test('a preview adds nothing, and what an import left out stays with the table', async () => {
  const { run, json } = workspace();
  const file = sample('tables/checked-column.csv');
  expect((await run('table', file, '--preview')).stdout).toContain('column 7 ("Checked"): left out');
  expect(await json('tables')).toEqual([]);
  const { id } = await json('table', file, '--row', 'P12=omit');
  expect((await run('table', id)).stderr).toMatch(/"Checked".*as you asked: row 13 \("P12"\)/s);
});

test('a pair with nothing to compare is called by its names', async () => {
  const { stderr } = await workspace().run('syntax', sample('tables/cldf-ids'));
  expect(stderr).toMatch(/Danish.*Dutch.*nothing/);
});

test('a matrix that is refused or previewed saves nothing, and one that is read keeps how', async () => {
  const { run, json } = workspace();
  expect((await run('matrix', sample('matrices/empty-label.csv'))).status).toBe(2);
  expect((await run('matrix', sample('matrices/pandas-index.csv'), '--preview')).stdout).toContain(
    'column 1: left out',
  );
  expect(await json('runs')).toEqual([]);
  const { merges, method } = await json('matrix', sample('matrices/zero-triangle.csv'));
  expect(merges.map(({ height }) => height)).toEqual([0.25, 0.375, 0.6875]);
  expect(method.reading).toContain('Left out the upper half, which has only zeros.');
});
