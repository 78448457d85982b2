import { existsSync, readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { workspace } from '../../../test/cli.ts';
import { openWordList } from '../../shared/api/word-lists.ts';
import { data, noData } from '../../../test/data.ts';
import { mirror } from '../../../test/mirror.ts';
import { user } from '../../../test/user.ts';
import { range } from '../../shared/arrays.ts';
import { Random } from '../../shared/random.ts';
import { changeForm, exclude, remove } from '../../shared/sources/words/edits.ts';
import { diffWordLists } from '../../shared/sources/words/patch.ts';

function sheet(languages, concepts) {
  const random = new Random(1);
  const word = () =>
    range(4)
      .map(() => 'ptkaiu'[random.below(6)])
      .join('');
  const rows = range(languages).map((k) => [`Site ${k}`, ...range(concepts).map(word)]);
  return [['Site', ...range(concepts).map((k) => `thing ${k}`)], ...rows]
    .map((row) => row.join(','))
    .join('\n');
}

test('the example gives the four branches, with support, and a list of its own to export', async () => {
  const { json, run, path } = workspace();
  const result = await json('words', 'example', '--out', 'out', '--outgroup', 'Irish', 'Welsh');
  expect(result.method).toMatchObject({ source: 'words', distance: 'cognates', loans: 'in', bootstrap: 100 });
  const supported = result.clades
    .filter(({ support }) => support >= 0.9)
    .map(({ members }) => members.toSorted().join(' '));
  expect(supported).toEqual(
    expect.arrayContaining([
      'Czech Polish Russian',
      'French Italian Portuguese Romanian Spanish',
      'Dutch English German Icelandic Swedish',
    ]),
  );
  expect((await run('show', result.run, '--distance', 'ldn')).stderr).toContain('words LIST --distance ldn');
  const [{ id }] = await json('word-lists');
  expect((await run('word-list', id.slice(0, 8), '--to', 'list.tsv')).stdout).toMatch(/40 +40 +40 +Welsh/);
  await json('words', 'list.tsv', '--out', 'again');
  expect(readFileSync(path('again/distances.tsv'), 'utf8')).toBe(
    readFileSync(path('out/distances.tsv'), 'utf8'),
  );
});

test('a sparse language, or bad input, leaves the library as it was', async () => {
  const { json, run, write } = workspace();
  const file = write('sites.csv', `${sheet(4, 30)}\nRuin,ka,ti`);
  expect(await run('words', file)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/sites.csv: .*Ruin \(2\).*--without-sparse/),
  });
  expect(await run('word-list', write('bad.csv', 'Site,Concept,Form\nA,,b'))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('bad.csv: Line 2 has no concept'),
  });
  expect([await json('word-lists'), await json('runs'), await json('languages')]).toEqual([[], [], []]);
  expect(await json('words', file, '--without-sparse')).toMatchObject({
    languages: ['Site 0', 'Site 1', 'Site 2', 'Site 3'],
    method: {
      distance: 'ldnd',
      sounds: 'classes',
      disclosures: { leftOut: [expect.stringContaining('Ruin (2)')] },
    },
    notes: [expect.stringContaining('Ruin (2)')],
  });
});

test('a run keeps its version, and only an edited list is called edited', async () => {
  const { api, finish, save } = user();
  const first = await finish('runs.startWords', { source: 'example', bootstrap: 0 });
  const [{ id }] = await api('wordLists.list');
  async function runAfter(change) {
    const { list, revision } = openWordList(await api('wordLists.get', { id }));
    const patch = diffWordLists(list, {
      ...list,
      languages: list.languages.with(0, { ...list.languages[0], ...change }),
    });
    await api('wordLists.save', { id, editor: 'one', revision, edits: [{ patch }] });
    const run = await finish('runs.startWords', { source: { id }, bootstrap: 0 });
    return strFromU8(unzipSync(await save(run))['methods.txt']);
  }
  expect(await runAfter({ excluded: true })).toMatch(
    /14 languages on 40 concepts of the word list “[^”]*” \(An illustration/,
  );
  const { cells } = JSON.parse(await api('wordLists.ofRun', { run: first })).languages[0];
  expect(await runAfter({ excluded: false, cells: cells.with(0, [{ text: 'x', sets: ['9'] }]) })).toContain(
    'which we edited',
  );
  expect(JSON.parse(await api('wordLists.ofRun', { run: first })).languages[0].cells).toEqual(cells);
  expect(await api('wordLists.versions', { id })).toHaveLength(3);
});

test('a supplement reruns with its list, and without it once the file is given', async () => {
  const [author, reader, stranger] = [user(), user(), user()];
  const source = { files: [author.file(sheet(6, 30), 'sites.csv')], choices: {} };
  const run = await author.finish('runs.startWords', { source, without: ['Site 2'], bootstrap: 20 });
  const [whole, bare] = [await author.save(run, { inputs: true }), await author.save(run, { inputs: false })];
  expect(Object.keys(unzipSync(bare)).filter((name) => name.startsWith('inputs/'))).toEqual([]);
  expect(await reader.rerun(whole)).toMatchObject({ outcome: 'identical', found: ['supplement'] });

  await stranger.open(bare);
  expect((await stranger.api('runs.result', { run })).support.bootstrap.replicates).toBe(20);
  expect((await stranger.api('runs.result', { run, linkage: 'average' })).shortfalls).toEqual([
    expect.stringContaining('without its word list'),
  ]);
  await expect(stranger.api('wordLists.ofRun', { run })).rejects.toThrow('has no word list');
  expect(await stranger.rerun(bare)).toEqual({ found: [null] });
  const resaved = stranger.file(sheet(6, 30).replaceAll(',', '\t'), 'other.tsv');
  expect(await stranger.rerun(bare, [resaved])).toMatchObject({ outcome: 'identical', found: ['file'] });

  await stranger.open(whole);
  expect(await stranger.api('wordLists.list')).toMatchObject([{ languages: 5 }]);
  expect((await stranger.api('runs.result', { run, linkage: 'average' })).support.bootstrap.replicates).toBe(
    20,
  );
});

/** Imports a sheet, and saves one edit of it. */
async function editedList({ api, file }, text, change) {
  const { id } = await api('wordLists.add', { source: { files: [file(text, 'sites.csv')], choices: {} } });
  const { list, revision } = openWordList(await api('wordLists.get', { id }));
  await api('wordLists.save', {
    id,
    editor: 'one',
    revision,
    edits: [{ patch: diffWordLists(list, change(list)) }],
  });
  return id;
}

test('the original file reruns a supplement whose list lost concepts, and not one whose forms were corrected', async () => {
  const [author, reader] = [user(), user()];
  async function supplementAfter(change) {
    const id = await editedList(author, sheet(5, 30), change);
    return author.save(await author.finish('runs.startWords', { source: { id }, bootstrap: 0 }), {
      inputs: false,
    });
  }
  const original = reader.file(sheet(5, 30), 'sites.csv');
  const fewer = await supplementAfter((list) =>
    exclude(remove(list, 'concepts', [7]), 'concepts', (k) => k < 3),
  );
  expect(await reader.rerun(fewer, [original])).toMatchObject({ outcome: 'identical', found: ['file'] });

  const corrected = await supplementAfter((list) =>
    changeForm(list, { language: 0, concept: 0 }, 0, () => ({ text: 'new' })),
  );
  expect(await reader.run('rerun', reader.write('corrected.zip', corrected), 'sites.csv')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('It was edited after it was read'),
  });
});

test('a deleted list is kept for its run, and erased with it to the last form', async () => {
  const author = user();
  const { api, finish, json, library } = author;
  const id = await editedList(author, sheet(4, 30), (list) =>
    changeForm(list, { language: 0, concept: 0 }, 0, () => ({ text: 'confided' })),
  );
  const run = await finish('runs.startWords', { source: { id }, bootstrap: 0 });
  const traces = () =>
    ['confided', 'thing 29', 'Site 3', 'sites.csv'].filter((text) =>
      ['', '-wal'].some((end) => existsSync(library + end) && readFileSync(library + end).includes(text)),
    );
  await api('wordLists.setDeleted', { id, deleted: true });
  expect(await json('library', 'erase')).toMatchObject({ erased: [], kept: { length: 1 } });
  expect(await api('wordLists.ofRun', { run })).toContain('confided');

  await api('runs.setDeleted', { run, deleted: true });
  await json('library', 'erase');
  expect(traces()).toEqual([]);
});

test('a long run is queued, can be paused and taken up again, and writes its distances in pieces', async () => {
  const { api, file, run: command, path } = user();
  const source = { files: [file(sheet(1001, 41), 'sites.csv')], choices: {} };
  const { run, status, method } = await api('runs.startWords', { source });
  expect([status === 'finished', method.bootstrap]).toEqual([false, 0]);
  await api('runs.pause', { run });
  expect((await api('runs.wait', { run, milliseconds: 5000 })).status).toBe('paused');
  expect((await command('resume', run, '--out', 'out', '--files', 'distances.tsv')).status).toBe(0);
  const whole = (await api('runs.export', { run, files: ['distances.tsv'] }))['distances.tsv'];
  expect(readFileSync(path('out/distances.tsv'), 'utf8') === whole).toBe(true);
});

test.skipIf(noData())('IE-CoR is downloaded on request, with its credit', async () => {
  const host = await mirror(data('wordlists/iecor'));
  onTestFinished(host.close);
  const { languages, names, method } = await workspace(host.env).json('words', 'download:iecor');
  expect(names[languages.indexOf('22')]).toBe('English');
  expect(method).toMatchObject({
    list: { name: 'IE-CoR 1.1', concepts: { length: 170 } },
    credit: expect.stringContaining('CC BY'),
  });
  expect([languages.length, host.requests.length]).toEqual([160, 7]);
});
