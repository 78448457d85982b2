import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { workspace } from '../../../test/cli.ts';
import { data, noData } from '../../../test/data.ts';
import { mirror } from '../../../test/mirror.ts';

test('the example has no broken implication, and gives a supported tree with its files', async () => {
  const { run, json, path } = workspace();
  expect((await json('table', 'example')).audit.violationCount).toBe(0);
  const { stdout, stderr } = await run(
    'syntax',
    'example',
    '--pivots',
    200,
    '--bootstrap',
    100,
    '--out',
    'out',
    '--json',
  );
  expect(stderr).toContain('"0" as undefined');
  const { clades, pivots, method } = JSON.parse(stdout);
  expect(method.credit).toContain('model-labelled');
  expect(clades.find(({ members }) => members.join() === 'Irish,Welsh').pivots).toBe(1);
  expect(pivots.replicates).toBe(200);
  const { support, bootstrap } = clades.find(({ members }) => members.join() === 'Irish,Welsh');
  expect(support).toBe(bootstrap);
  expect(readFileSync(path('out/tree.nwk'), 'utf8').match(/Welsh:[\d.]+\)(\d+):/)[1]).toBe(
    (100 * support).toFixed(0),
  );
  expect(readFileSync(path('out/pivots.tsv'), 'utf8').split('\n')).toHaveLength(202);
  expect(await json('tables')).toHaveLength(1);
});

test('a pair with nothing to compare is named, stores nothing, and can be left out', async () => {
  const { run, json, write } = workspace();
  const args = ['syntax', write('t.csv', 'a,+,-,0\nb,+,+,0\nlone,0,0,+'), '--distance', 'hamming'];
  expect(await run(...args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('t.csv: "a" and "lone" have nothing'),
  });
  expect(await json('tables')).toEqual([]);
  expect((await json(...args, '--without', 'LONE')).languages).toEqual(['a', 'b']);
});

test.each([
  ['minus', 0.5],
  ['b', 1],
  ['1,0.5,0.25', 0.8],
])('with the pivot %s the distance is %f', async (pivot, height) => {
  const { json, write } = workspace();
  const { merges } = await json('syntax', write('t.csv', 'a,+,+,-\nb,+,-,-'), `--pivot=${pivot}`);
  expect(merges[0].height).toBeCloseTo(height, 12);
});

describe.skipIf(noData())('the download', () => {
  async function fetchFrom(alter) {
    const host = await mirror(data('syntax/ceolin2020'), alter);
    onTestFinished(host.close);
    return workspace(host.env).run('syntax', 'download:ceolin2020', '--json');
  }

  test('gives what its two files give offline, with their credit', async () => {
    const [table, list] = ['FigS1.tsv', 'TableS1.csv'].map((name) => data(`syntax/ceolin2020/${name}`));
    const offline = await workspace().json('syntax', table, '--languages', list);
    expect(JSON.parse((await fetchFrom()).stdout)).toMatchObject({
      newick: offline.newick,
      names: offline.names,
    });
    expect(offline.method.credit).toContain('Formal Syntax and Deep History');
  });

  test('is refused if a byte differs', async () => {
    expect(await fetchFrom((bytes) => bytes.subarray(1))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('its hash differs'),
    });
  });
});
