import { hash } from 'node:crypto';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { workspace } from '../../../test/cli.ts';
import { edited, inJson, textsIn } from '../../../test/supplements.ts';
import { babble } from '../../../test/texts.ts';
import { user } from '../../../test/user.ts';

const stored = (name) => readFileSync(join(import.meta.dirname, '../../../test/supplements', name));
const SMALL = { changes: { samples: 200, epochs: 3 }, engine: 'simd', threads: 1 };
const TABLE = 'language,a,b,c,d,e\nAa,+,-,+,0,-\nBb,+,+,+,0,-\nCc,-,+,-,+,+\nDd,-,-,-,+,0\n';

describe('a text run', () => {
  test('leaks nothing, shows whole without its texts, and takes them when they come', async () => {
    const [author, reader] = [user(), user()];
    mkdirSync(author.path('secret folder'));
    for (const label of ['abc', 'abd', 'xyz', 'xyw'])
      author.write(`secret folder/${label}.txt`, babble(label));
    author.write('secret folder/short.txt', 'Too short.');
    const sources = [{ file: { path: author.path('secret folder') } }];
    const run = await author.finish('runs.startText', { ...SMALL, sources, bootstrap: 20, seed: 7 });
    await author.api('runs.describe', { run, annotation: 'a secret remark' });
    const zip = await author.save(run);
    const files = textsIn(zip);
    for (const secret of ['secret', author.path(''), babble('abc').slice(0, 30)])
      expect(Object.values(files).join()).not.toContain(secret);
    const manifest = JSON.parse(files['supplement.json']);
    expect(manifest).toMatchObject({
      format: 2,
      seed: 7,
      notes: [expect.stringMatching(/^short.txt was left out/)],
    });
    expect(manifest.texts[0]).toMatchObject({ origin: 'abc.txt', hash: hash('sha256', babble('abc')) });
    expect(files['methods.txt']).toMatch(
      /200 samples of 40 letters.* 3 epochs.*simd.* 20 text resamplings.*seed 7/,
    );

    await reader.open(zip);
    const pair = { run, labels: ['xyz', 'abd'] };
    for (const [method, request] of [
      ['runs.result', { run }],
      ['runs.pair', pair],
      ['runs.check', { run, check: 'treelikeness' }],
    ])
      expect(await reader.api(method, request)).toEqual(await author.api(method, request));
    const otherView = { run, distance: 'log', linkage: 'nj' };
    const { support, tests, shortfalls, ...trees } = await author.api('runs.result', otherView);
    expect([support.bootstrap.replicates, tests, shortfalls]).toEqual([20, ['letters', 'bootstrap'], []]);
    expect(await reader.api('runs.result', otherView)).toEqual({
      ...trees,
      tests: [],
      supportTest: null,
      shortfalls: [expect.stringContaining('came from a supplement')],
    });
    expect(await reader.api('runs.confusions', pair)).toEqual([[], []]);
    await expect(reader.save(run, { inputs: true })).rejects.toThrow('lacks abc, abd');
    expect(textsIn(await reader.save(run))).toEqual(files);

    const [first, second] = reader.texts('abc', 'abd').map(({ file }) => file);
    expect(await reader.rerun(zip, [first, second])).toEqual({ found: ['file', 'file', null, null] });
    await reader.api('corpora.add', { sources: reader.texts('xyz', 'abd') });
    expect(await reader.rerun(zip, [first, reader.file(babble('xyw'), 'renamed.txt')])).toMatchObject({
      outcome: 'identical',
      found: ['file', 'library', 'file', 'library'],
    });
    expect(await reader.api('runs.confusions', pair)).toEqual(await author.api('runs.confusions', pair));
    expect(reader.ask('SELECT count(*) FROM networks')).toBe(0);
  });

  test("forged results fail the rerun, and never reach the reader's own runs", async () => {
    const [author, reader] = [user(), user()];
    const start = (who) =>
      who.finish('runs.startText', { ...SMALL, sources: who.texts('eng', 'fra', 'ita') });
    const run = await start(author);
    const zip = await author.save(run, { inputs: true });
    const forged = edited(zip, (files) => {
      const errors = new Float64Array(files['data/matrix.f64'].slice().buffer);
      errors[1] += 0.001;
      files['data/matrix.f64'] = new Uint8Array(errors.buffer);
      inJson('supplement.json', ({ languages }) =>
        Object.assign(languages[0], { latitude: -40, family: 'Forged' }),
      )(files);
    });
    // The author's library has every network, and none of them is used.
    const verdict = await author.rerun(forged);
    expect(verdict).toMatchObject({ outcome: 'different', matches: false });
    expect(verdict.largestDifference).toBeCloseTo(0.001, 9);
    expect(await reader.rerun(zip)).toMatchObject({
      outcome: 'identical',
      found: Array(3).fill('supplement'),
    });

    await reader.api('corpora.add', { sources: reader.texts('eng') });
    await reader.open(forged);
    expect((await reader.api('runs.get', { run })).languages[0]).toMatchObject({ latitude: -40 });
    const own = await start(reader);
    expect(await reader.api('runs.result', { run: own })).toEqual(await author.api('runs.result', { run }));
    expect((await reader.api('runs.get', { run: own })).languages[0]).toMatchObject({ family: null });
    expect((await reader.api('corpora.list')).map(({ label }) => label)).toEqual(['eng', 'fra', 'ita']);

    const swapped = edited(zip, (files) => (files['inputs/1-eng.txt'] = strToU8(babble('other'))));
    await expect(reader.open(swapped)).rejects.toThrow('is not the text that the run used');
  });
});

test('n-grams, experiments and spelling rules travel and repeat', async () => {
  const [author, reader] = [user(), user()];
  const choices = { rules: 'a > č', native: true };
  const spelled = author.texts('abc', 'xyz').map((source) => ({ ...source, choices }));
  const named = reader.texts('abc', 'xyz').map(({ file }) => file);
  for (const [method, request, view] of [
    [
      'runs.startExperiment',
      {
        ...SMALL,
        kind: 'scrambling',
        repetitions: 2,
        sources: spelled,
        changes: { ...SMALL.changes, length: 3 },
      },
      'runs.experiment',
    ],
    ['runs.startExperiment', { ...SMALL, kind: 'control', sources: author.texts('abc') }, 'runs.experiment'],
    [
      'runs.startNgrams',
      { lengths: [2, 3], sources: [...author.texts('abc', 'xyz'), { udhr: ['fin'] }] },
      'runs.result',
    ],
  ]) {
    const run = await author.finish(method, request);
    expect(await reader.rerun(await author.save(run), named)).toMatchObject({ outcome: 'identical' });
    const zip = await author.save(run, { inputs: true });
    await reader.open(zip);
    expect(await reader.api(view, { run })).toEqual(await author.api(view, { run }));
    expect(await author.open(zip)).toMatchObject({ added: false });
  }
});

test('a syntax run keeps its table to itself unless asked, and its saved figures go with it', async () => {
  const [author, reader] = [user(), user()];
  const source = { files: [author.file(TABLE, 'table.csv')], choices: {} };
  const run = await author.finish('runs.startSyntax', {
    source,
    without: ['Dd'],
    pivots: 20,
    bootstrap: 20,
    pivot: { language: 'Aa' },
  });
  const other = await author.finish('runs.startSyntax', { source });
  await author.api('figures.create', { name: 'Net', design: { panels: [{ run, kind: 'network' }] } });
  await author.api('figures.create', {
    name: 'Two',
    design: { panels: [{ run, kind: 'tanglegram', second: { run: other } }] },
  });
  const { bytes: zip, notes, methods } = await author.api('supplements.save', { run });
  expect(notes).toEqual([expect.stringContaining('"Two" was left out')]);
  expect(methods).toMatch(/The pivot was Aa\..*Neighbor-Net/);
  expect(textsIn(zip)['figures/1-Net.pdf']).toMatch(/^%PDF/);
  expect(Object.keys(textsIn(zip)).join()).not.toContain('inputs');

  await reader.open(zip);
  const { measurement, ...tested } = await author.api('runs.result', { run });
  expect(await reader.api('runs.result', { run })).toEqual({
    ...tested,
    measurement: { distances: expect.anything() },
  });
  expect(await reader.api('figures.list')).toMatchObject([{ name: 'Net' }]);
  await expect(reader.api('runs.result', { run, distance: 'jaccard' })).rejects.toThrow('only rarity');
  expect(await reader.rerun(zip, [reader.file(TABLE.replace('Aa,+', 'Aa,-'), 'other.csv')])).toEqual({
    found: [null],
  });
  expect(await reader.rerun(zip, [reader.file(TABLE, 'mine.csv')])).toMatchObject({ outcome: 'identical' });

  const whole = await author.save(run, { inputs: true });
  await reader.api('runs.setDeleted', { run, deleted: true });
  for (let time = 0; time < 2; time++) expect(await reader.open(whole)).toMatchObject({ added: false });
  expect(await reader.api('runs.result', { run })).toEqual({ ...tested, measurement });
  for (const list of ['runs.list', 'tables.list', 'figures.list'])
    expect(await reader.api(list)).toHaveLength(1);

  const view = { distance: 'hamming', linkage: 'nj', outgroup: ['Cc'] };
  const variant = await author.save(run, view);
  expect(textsIn(variant)['methods.txt']).toMatch(/Hamming.*neighbour joining.*outgroup \(Cc\)/);
  expect(textsIn(variant)['methods.txt']).toContain('20 bootstrap replicates');
  expect(textsIn(variant)['methods.txt']).not.toContain('pivot');
  const opened = await reader.open(variant);
  expect((await reader.api('runs.result', { run: opened.run })).view).toEqual(view);
  expect(await reader.rerun(variant)).toMatchObject({ outcome: 'identical', found: ['library'] });
});

describe('format 1', () => {
  test('opens and repeats', async () => {
    const reader = user();
    for (const [name, size, cophenetic] of [
      ['syntax-format-1.zip', 18, 0.9144],
      ['text-format-1.zip', 4, 0.9796],
    ]) {
      const { run } = await reader.open(stored(name));
      const result = await reader.api('runs.result', { run });
      expect(result.tree.labels).toHaveLength(size);
      expect(result.cophenetic).toBeCloseTo(cophenetic, 4);
      expect(result.support.bootstrap.replicates).toBe(20);
      expect(await reader.rerun(stored(name))).toMatchObject({ outcome: 'identical' });
    }
  });

  test('what is newer, damaged or too large is refused, and the library stays as it was', async () => {
    const reader = user();
    const zip = stored('syntax-format-1.zip');
    const manifest = (change, resealed) => edited(zip, inJson('supplement.json', change), resealed);
    const tree = (change) => edited(zip, inJson('data/clustering.json', change));
    const huge = Buffer.from(
      zipSync({ ...unzipSync(zip), padding: [new Uint8Array(2 ** 21), { level: 0 }] }),
    );
    // Its last entry claims to be deflated, from a gigabyte.
    huge.writeUInt16LE(8, huge.lastIndexOf('PK\x01\x02') + 10);
    huge.writeUInt32LE(2 ** 30, huge.lastIndexOf('PK\x01\x02') + 24);
    const before = await reader.api('library.revision');
    for (const [bad, message] of [
      ['text', 'not a Stammbaum supplement'],
      [zipSync({ 'a.txt': strToU8('a') }), 'not a Stammbaum supplement'],
      [zip.subarray(0, zip.length / 2), 'damaged zip'],
      [huge, 'limit of 400 MB'],
      [manifest((value) => Object.assign(value, { format: 3, method: 'new' }), false), 'A newer Stammbaum'],
      [manifest((value) => value.seed++, false), '"supplement.json" has changed'],
      [edited(zip, (files) => delete files['results/tree.nwk'], false), 'lacks "results/tree.nwk"'],
      [
        manifest((value) => (value.run = '../run')),
        'supplement.json is not as Stammbaum wrote it. The run is',
      ],
      [manifest((value) => (value.view.distance = 'dprime')), 'does not suit the run'],
      [manifest((value) => value.languages.pop()), 'not a matrix of 17 languages'],
      [tree((value) => (value.tree.merges[3].left = 30)), 'not a tree'],
      [tree((value) => value.support.pivots.consensus.nodes.at(-1).children.push(0)), 'not a tree'],
      [
        edited(
          zip,
          inJson('inputs/table.json', (table) => (table.languages[0].values[0] = 0.25)),
        ),
        'not the table that the run used',
      ],
    ])
      await expect(reader.open(bad)).rejects.toThrow(message);
    expect(await reader.api('library.revision')).toBe(before);

    const refolded = zipSync({ folder: unzipSync(zip) });
    expect(await reader.open(refolded)).toMatchObject({ added: true });
    await expect(reader.open(tree((value) => (value.cophenetic = 1)))).rejects.toThrow('with other results');
  });
});

test('a rerun can be cancelled', async () => {
  const { api, file } = user();
  const long = edited(
    stored('syntax-format-1.zip'),
    inJson('supplement.json', ({ method }) => (method.bootstrap = 1e6)),
  );
  const { ticket } = await api('supplements.rerun', { file: file(long) });
  await api('supplements.cancel', { ticket });
  await expect(api('supplements.wait', { ticket, milliseconds: 10_000 })).rejects.toThrow('cancelled');
});

test('the command line writes, opens and repeats, and its exit status is the verdict', async () => {
  const [author, reader] = [workspace(), workspace()];
  const { run } = await author.json(
    'matrix',
    author.write('m.tsv', '\ta\tb\tc\na\t0\t1\t4\nb\t1\t0\t6\nc\t4\t6\t0\n'),
  );
  const zip = author.path('s.zip');
  expect(await author.json('supplement', run, '--to', zip)).toMatchObject({
    run,
    files: expect.arrayContaining(['figures/dendrogram.svg']),
  });
  expect(await author.run('supplement', run, '--to', zip)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--force'),
  });
  expect(await reader.json('open', zip)).toMatchObject({ run, added: true });
  expect(await reader.run('rerun', zip)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('every number is identical'),
  });
  reader.write(
    'wrong.zip',
    edited(
      readFileSync(zip),
      inJson('data/clustering.json', ({ tree }) => (tree.merges[1].height = 4)),
    ),
  );
  expect(await reader.run('rerun', 'wrong.zip')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('does not match'),
  });
  reader.write(
    'bare.zip',
    edited(
      stored('text-format-1.zip'),
      inJson('supplement.json', ({ texts }) => (texts[1].file = null)),
    ),
  );
  expect(await reader.run('rerun', 'bare.zip')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('1 input is missing: abd (abd.txt'),
  });
});

test('a file that was read as plain text is found, though it looks like markup', async () => {
  const [author, reader] = [workspace(), workspace()];
  const files = ['abc', 'xyz'].map((name) =>
    author.write(`${name}.txt`, babble(name).replaceAll('\n', ' &amp;\n')),
  );
  const { run } = await author.json('text', ...files, '--method', 'ngram', '--layout', 'lines');
  await author.json('supplement', run, '--to', author.path('s.zip'));
  expect(await reader.json('rerun', author.path('s.zip'), ...files.map(author.path))).toMatchObject({
    outcome: 'identical',
  });
});

test('a panel that was once a comparison is no longer taken for one', async () => {
  const author = user();
  const source = { files: [author.file(TABLE, 'table.csv')], choices: {} };
  const run = await author.finish('runs.startSyntax', { source, pivots: 0, bootstrap: 0 });
  const other = await author.finish('runs.startSyntax', { source, pivots: 0, bootstrap: 0 });
  for (const second of ['glottolog', { run: other }])
    await author.api('figures.create', {
      name: 'Tree',
      design: { panels: [{ run, kind: 'dendrogram', second }] },
    });
  const { notes, methods } = await author.api('supplements.save', { run });
  expect(methods).not.toContain('Glottolog');
  expect(notes).toEqual([]);
});

test("a revised supplement brings its view and figures, and the reader's own changes stay", async () => {
  const [author, reader] = [user(), user()];
  const run = await author.finish('runs.startSyntax', {
    source: 'example',
    distance: 'steinhaus',
    bootstrap: 0,
  });
  const design = (title) => ({ panels: [{ run, kind: 'entropy', title }] });
  const ids = {};
  for (const name of ['Revised', 'Changed by both', 'Withdrawn'])
    ids[name] = (await author.api('figures.create', { name, design: design('first') })).figure;
  const first = await author.save(run);
  await reader.open(first);
  await reader.api('figures.change', { figure: ids['Changed by both'], design: design('mine') });

  for (const name of ['Revised', 'Changed by both'])
    await author.api('figures.change', { figure: ids[name], design: design('second') });
  await author.api('figures.setDeleted', { figure: ids.Withdrawn, deleted: true });
  await author.api('runs.setView', { run, linkage: 'nj', cut: 4 });
  const zip = await author.save(run);
  for (const revised of [true, false]) {
    expect(await reader.open(zip)).toMatchObject({ run, added: false, revised });
    const figures = (await reader.api('figures.list')).map(
      ({ name, design }) => `${name}: ${design.panels[0].title}`,
    );
    expect(figures.sort()).toEqual([
      'Changed by both (from the supplement): second',
      'Changed by both: mine',
      'Revised: second',
    ]);
  }
  expect((await reader.api('runs.get', { run })).view).toEqual({
    distance: 'steinhaus',
    linkage: 'nj',
    cut: 4,
  });

  await reader.open(first);
  expect(await reader.api('figures.list')).toContainEqual(expect.objectContaining({ figure: ids.Withdrawn }));
});
