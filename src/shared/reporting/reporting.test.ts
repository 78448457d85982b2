import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from '../../../test/cli.ts';
import { textsIn } from '../../../test/supplements.ts';
import { user } from '../../../test/user.ts';
import { listSome } from '../wording.ts';
import { describeTriangles } from './checks.ts';

test('the trees side by side say that a chosen pivot shaped them, under any view', async () => {
  const { run } = workspace();
  const { stdout } = await run('syntax', 'example', '--pivot', 'English', '--bootstrap', '0');
  const shown = await run('show', /^Run (\S+)$/m.exec(stdout)[1], '--distance', 'jaccard');
  const lines = shown.stdout.split('\n').filter((line) => line.includes('own pivot'));
  expect(lines.map((line) => line.split(':')[0])).toEqual([
    'Under the Steinhaus distance',
    'Under the rarity distance',
  ]);
});

test('a few broken triads among many are not called 0.0%', () => {
  const found = { triads: 52394, sampled: false, broken: 13, brokenInRowOrder: 0, badlyBroken: 0 };
  expect(describeTriangles(found)).toContain('fails in 13 (under 0.1%) of 52,394 triads');
});

test("a comparison's caption says what was compared, and on how many languages", async () => {
  const { json, run, write } = workspace();
  const { run: id } = await json('syntax', 'example', '--bootstrap', '0', '--name', 'Mine');
  const other = write('theirs.nwk', '((Dutch,German),(Italian,French),Maori);');
  const { stdout, stderr } = await run('figure', id, 'tanglegram', '--against', other, '--to', 'both.svg');
  expect(stdout + stderr).toMatch(/Mine against theirs\S*, on 4 shared languages\. Robinson-Foulds/);
});

test('under neighbour joining the mean support counts each split once, and is rounded down as the values are', async () => {
  const { json, run } = workspace();
  const flags = ['--distance', 'jaccard', '--tree', 'nj', '--bootstrap', '70'];
  const { run: id } = await json('syntax', 'example', ...flags);
  // With one language as the outgroup, each of the 18 − 3 splits is one clade.
  const { clades, bootstrap } = await json('show', id, '--tree', 'nj', '--outgroup', 'Irish');
  const splits = clades.filter(({ members }) => members.length < 17);
  expect(splits).toHaveLength(15);
  const mean = splits.reduce((sum, { support }) => sum + support, 0) / 15;
  expect(bootstrap.meanSupport).toBeCloseTo(mean, 12);
  expect((await run('show', id)).stdout).toContain(`recur ${Math.floor(100 * mean)}% of the time`);
});

test('the methods paragraph calls the distance published, and not the cut that we chose', async () => {
  const { finish, save } = user();
  const run = await finish('runs.startSyntax', { source: 'example', distance: 'steinhaus', bootstrap: 0 });
  expect(textsIn(await save(run, { cut: 4 }))['methods.txt']).toMatch(
    /This is as published by .* We chose to cut/,
  );
});

test('a language that is the pivot is 1 from all, and whatever describes its tree says why', async () => {
  const { json, run, path } = workspace();
  const warning = 'English is the pivot, which puts it as far as can be';
  const result = await json('syntax', 'example', '--pivot', 'English', '--bootstrap', '0', '--out', 'o');
  const row = readFileSync(path('o/distances.tsv'), 'utf8').match(/^English\t(.*)/m)[1];
  expect(new Set(row.split('\t').map(Number))).toEqual(new Set([0, 1]));
  expect(result.caveats.join()).toContain(warning);
  expect((await run('figure', result.run, 'dendrogram', '--to', 'tree.svg')).stdout).toContain(warning);
  expect((await run('supplement', result.run, '--to', 'run.zip')).stdout).toContain(warning);
  expect((await json('show', result.run, '--distance', 'jaccard')).caveats.join()).not.toContain('pivot');
});

test('a tree without support says so in print, and later gets the support that a new run has', async () => {
  const { api, finish, save } = user();
  const methodsOf = async (run) => textsIn(await save(run))['methods.txt'];
  const sources = [{ udhr: ['eng', 'ita', 'spa'] }];
  const run = await finish('runs.startText', { sources, changes: { samples: 200 }, support: 0 });
  expect(await methodsOf(run)).toContain('This tree has no support values');
  await api('runs.setSupport', { run });
  const methods = await methodsOf(run);
  expect(methods).toContain('In 1,000 letter resamplings');
  expect(methods).not.toContain('no support');
});

test('a caption says that there is no support, and names no values where there is no clade', async () => {
  const { json, run } = workspace();
  const captionOf = async (...args) =>
    (await run('figure', (await json(...args)).run, 'dendrogram', '--to', 'tree.svg', '--force')).stdout;
  expect(await captionOf('syntax', 'example', '--bootstrap', '0')).toContain('has no support values');
  expect(await captionOf('text', 'udhr:eng,ita', '--method', 'ngram')).not.toMatch(/support/);
});

test('unrelated texts are told what support shows, and their methods say what was done to their scripts', async () => {
  const { json, run } = workspace();
  const result = await json('text', 'udhr:jpn,cmn_hans,rus,eng,vie');
  expect(result.caveats.join()).toContain('unrelated languages can form a supported clade');
  expect((await run('supplement', result.run, '--to', 'run.zip')).stdout).toMatch(
    /as their Latin counterparts.*kanji were left out/,
  );
});

test('names with commas are listed with semicolons', () => {
  expect(listSome(['Hindi', 'Farsi, Western', 'Tajik'])).toBe('Hindi; Farsi, Western; Tajik');
  expect(listSome(['(A, B)', '"c, d"', 'Farsi, Western'], 2)).toBe('(A, B), "c, d" and 1 more');
});
