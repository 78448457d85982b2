import { expect, test } from 'vitest';
import { workspace } from '../../../test/cli.ts';
import { data, noData } from '../../../test/data.ts';
import { lineageOf, readCsv } from '../../../test/glottolog.ts';

const supported = ({ clades }, least = 0.7) =>
  clades.filter(({ support }) => support >= least).map(({ members }) => members.toSorted().join(' '));

test('texts in seven scripts are joined by language, and the run says why it counted n-grams', async () => {
  const { json, run } = workspace();
  const texts = 'udhr:arb,heb,mlt,amh,tir,aii,pes_1,tgk,urd,hin,mly_arab,mly_latn,ydd,deu_1996,ita';
  const result = await json('text', texts, '--bootstrap', 50);
  // Maltese has so many Italian words that n-grams join the two. The other clades are Glottolog's.
  expect(supported(result).sort()).toEqual([
    'amh tir',
    'deu_1996 ydd',
    'hin pes_1 tgk urd',
    'ita mlt',
    'mly_arab mly_latn',
    'pes_1 tgk',
  ]);
  expect(result.clades.every(({ bootstrap }) => bootstrap !== undefined)).toBe(true);
  const { stderr } = await run('text', texts);
  expect(stderr).toMatch(/in 7 scripts \(4 Arabic, 4 Latin, .* N-grams were chosen, with consonants only/);
});

test('each Turkic language that comes in two scripts is its own sister', async () => {
  const pairs = ['azj_cyrl azj_latn', 'tuk_cyrl tuk_latn', 'uig_arab uig_latn', 'uzn_cyrl uzn_latn'];
  const others = 'alt chv cjs crh gag kaa kaz kir kjh sah tat tur';
  const result = await workspace().json('text', `udhr:${pairs.join(' ')} ${others}`);
  expect(supported(result)).toEqual(expect.arrayContaining(pairs));
});

test.skipIf(noData())('on world, supported clades seldom join different families', async () => {
  const rows = readCsv('corpora/world/index.csv').filter(({ glottocode }) => lineageOf(glottocode));
  const families = new Map(rows.map(({ iso639_3, family }) => [iso639_3, family]));
  const result = await workspace().json(
    'text',
    ...rows.map(({ iso639_3 }) => data(`corpora/world/${iso639_3}.txt.gz`)),
  );
  const crossing = (clades) =>
    clades.filter((clade) => new Set(clade.split(' ').map((label) => families.get(label))).size > 1).length /
    clades.length;
  expect(supported(result).length).toBeGreaterThanOrEqual(20);
  expect(crossing(supported(result))).toBeLessThanOrEqual(0.12);
  expect(crossing(supported(result, 0.95))).toBeLessThanOrEqual(0.03);
});

test("on the paper's texts, the networks' support is high for Romance and Balto-Slavic and not for Germanic", async () => {
  const { clades } = await workspace().json('text', 'udhr:paper');
  const supportOf = (codes) => clades.find(({ members }) => members.toSorted().join(' ') === codes).support;
  // An independent prototype gave about 96, 89 and 50%.
  expect(supportOf('cat fra ita por_PT ron_2006 spa')).toBeCloseTo(0.96, 1);
  expect(supportOf('ces hrv lav lit slk slv')).toBeCloseTo(0.89, 1);
  expect(supportOf('dan deu_1996 eng isl nld nob swe')).toBeCloseTo(0.5, 1);
});

const SMALL = ['--samples', 1000, '--threads', 1];

test('one text in another script, or a setting of the networks, means networks, and they get support too', async () => {
  const { run, json } = workspace();
  expect((await run('text', 'udhr:eng,ell_monotonic', '--threads', 1)).stderr).toMatch(
    /No two texts share a script, so none can be joined by one, and networks/,
  );
  const { stderr } = await run('text', 'udhr:eng,rus,ukr,arb', ...SMALL);
  expect(stderr).toMatch(/quick preset[^]*networks tend to group texts by script/);
  expect(supported(await json('text', 'udhr:ces,slk,spa,por_PT', ...SMALL), 0.95).sort()).toEqual([
    'ces slk',
    'por_PT spa',
  ]);
  expect((await run('text', 'udhr:eng,rus', '--spelling', 'light', '--epochs', 2)).stderr).toMatch(
    /--spelling doesn't go with --epochs/,
  );
});

test.each([
  [
    ['text', 'udhr:eng,ita,ces', '--l1', 0.05],
    /3 of 3 pairs.*On (English|Italian) and (Italian|Czech) .*L1 penalty of 0.05 drove the weights towards zero.*--l1 0.001/,
  ],
  [['text', 'udhr:eng,ita,ces', '--rate', 10], /learning rate of 10 made training diverge.*--rate 0.01/],
  [['experiment', 'curves', 'udhr:eng,ita', '--l1', 0.05], /failed to learn, so there is no result/],
])('%j fails, and shows no result', async (args, message) => {
  const { run, json } = workspace();
  const { status, stdout, stderr } = await run(...args, ...SMALL);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/resume/);
  expect((await json('runs'))[0].status).toBe('failed');
});

test('networks that hardly began to learn are reported wherever the result is described', async () => {
  const { run, json } = workspace();
  const warning = /learnt too little for \d of 3 pairs.*too short or too slow/;
  const result = await json('text', 'udhr:eng,ita,ces', '--rate', 0.000001, ...SMALL);
  expect(result.caveats[0]).toMatch(warning);
  expect((await run('figure', result.run, 'heatmap', '--to', 'figure.svg')).stdout).toMatch(warning);
  expect((await run('supplement', result.run, '--to', 'run.zip')).stdout).toMatch(warning);
  expect((await run('text', 'udhr:eng,ita,ces', ...SMALL)).stdout).not.toMatch(/too little/);
});

test('texts that keep alphabets with no letters in common are refused together', async () => {
  const { run } = workspace();
  for (const texts of ['udhr:eng,rus', 'udhr:eng,rus,arb']) {
    const { status, stderr } = await run('text', texts, '--native');
    expect([status, stderr]).toEqual([2, expect.stringMatching(/share no letters/)]);
  }
  expect((await run('text', 'udhr:rus,ukr,bul', '--native', '--method', 'ngram')).status).toBe(0);
});

test("an n-gram run's supplement is rerun under the rules that it had", async () => {
  const { json, run, write } = workspace();
  const texts = 'udhr:pol,ces,slk,hrv';
  const plain = await json('text', texts, '--method', 'ngram');
  const ruled = await json(
    'text',
    texts,
    '--method',
    'ngram',
    '--rules',
    write('rules.txt', 'sz > š\nrz > ř'),
    '--bootstrap',
    5,
  );
  expect(ruled.newick).not.toEqual(plain.newick);
  expect((await run('supplement', ruled.run, '--to', 'run.zip')).status).toBe(0);
  expect((await run('rerun', 'run.zip')).stdout).toMatch(/every number is identical/);
});
