import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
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
  const { merges } = await json(
    'syntax',
    write('t.csv', 'a,+,+,-\nb,+,-,-'),
    '--distance',
    'steinhaus',
    `--pivot=${pivot}`,
  );
  expect(merges[0].height).toBeCloseTo(height, 12);
});

test('the meaning of ? is asked for only where it changes the distance and the file leaves it open', async () => {
  const { run, json, write } = workspace();
  const file = write('t.csv', 'a,1,1,?\nb,1,0,1');
  const height = ({ merges }) => merges[0].height;
  const usual = await json('syntax', file);
  const asks = { status: 2, stderr: expect.stringMatching(/whether \? is undefined[^]*--question-mark/) };
  expect(await run('syntax', file, '--distance', 'steinhaus')).toMatchObject(asks);
  expect(await run('show', usual.run, '--distance', 'taxicab')).toMatchObject(asks);
  const published = await json('syntax', file, '--distance', 'steinhaus', '--question-mark', 'undefined');
  expect([height(published), published.asPublished, usual.asPublished]).toEqual([3 / 4, true, false]);
  expect(height(await json('syntax', file, '--distance', 'steinhaus', '--symbol', '?=undefined'))).toBe(
    3 / 4,
  );
  await json('edit', usual.run, '--question-mark', 'unknown', '--distance', 'steinhaus');
  expect(height(await json('show', usual.run))).toBe(2 / 3);
  expect((await run('edit', usual.run, '--question-mark', 'undefined')).stderr).toContain(
    'already reads ? as unknown',
  );
});

test('a supplement repeats the answer and the six-column test, and its methods text has both', async () => {
  const { run, json, write, path } = workspace();
  const file = write('t.csv', 'a,1,1,?,0,0,1,1\nb,1,1,1,0,?,1,0\nc,0,0,1,1,1,?,0\nd,0,?,0,1,1,0,0');
  const flags = ['--distance', 'steinhaus', '--question-mark', 'unknown', '--six-columns', 40];
  const made = await json('syntax', file, ...flags, '--out', 'out');
  expect([made.bootstrap.replicates, made.sixColumns.replicates]).toEqual([1000, 40]);
  expect(readFileSync(path('out/support.tsv'), 'utf8')).toContain('\tsupport\tsixColumns\n');
  await run('supplement', made.run, '--inputs', '--to', 's.zip');
  const files = unzipSync(readFileSync(path('s.zip')));
  const methods = strFromU8(Object.entries(files).find(([name]) => name.endsWith('methods.txt'))[1]);
  expect(methods).toMatch(/\? was read as unknown[^]*six-column resampling \(Ceolin et al/);
  expect(await workspace().run('rerun', path('s.zip'))).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/identical/i),
  });
  expect((await run('syntax', write('u.csv', 'a,+,-\nb,+,+'), '--six-columns', 5)).stderr).toContain(
    'more than six',
  );
});

test.skipIf(noData())(
  'with default settings, Bulgarian is Slavic and Slavic is not beside Dravidian',
  async () => {
    const { clades, view } = await workspace().json('syntax', data('syntax/ceolin2020/table.txt'));
    expect(view.distance).toBe('rarity');
    const around = (name) =>
      clades
        .filter(({ members }) => members.includes(name))
        .sort((a, b) => a.members.length - b.members.length);
    expect(around('Bulgarian')[0].members.toSorted()).toEqual([
      'Bulgarian',
      'Polish',
      'Russian',
      'Serbo-Croatian',
      'Slovenian',
    ]);
    expect(around('Russian').filter(({ members }) => members.includes('Tamil'))).toEqual([]);
    expect(clades.every(({ support, bootstrap }) => support >= 0 && support === bootstrap)).toBe(true);
  },
);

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
