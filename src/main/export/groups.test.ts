import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { data, noData } from '../../../test/data.ts';
import { looksOf } from '../../../test/figure-looks.ts';
import { readCsv } from '../../../test/glottolog.ts';
import { textsIn } from '../../../test/supplements.ts';
import released from '../../../test/supplements/figures-format-1.json' with { type: 'json' };
import { user } from '../../../test/user.ts';
import { knownGroups } from '../../shared/groups/known.ts';

const [BLUE, ORANGE] = ['#0072b2', '#d55e00'];
const OLD = { spa: 0, por: 2, fra: 7, eng: 30, deu: 34, fin: 70 };
const NEW = { glg: 1.7, ...OLD, nld: 33 };

/** A run of languages that lie along a line. */
function runOf({ finish, file }, places, more = {}) {
  const rows = Object.entries(places).map(([label, x]) => [
    label,
    ...Object.values(places).map((y) => Math.abs(x - y)),
  ]);
  const table = [['', ...Object.keys(places)], ...rows].map((row) => row.join('\t')).join('\n');
  return finish('runs.startMatrix', { file: file(table, 'm.tsv'), ...more });
}
async function seen(api, design) {
  const { svg, notes, misfits } = await api('figures.preview', { design });
  const { words, looks } = looksOf(svg);
  return { words, looks, notes, misfits, times: (word) => words.filter((one) => one === word).length };
}

test('figures of 0.2.0 have the words and colours that it gave them, from a supplement and from a library', async () => {
  const { api, open, library } = user();
  const zip = readFileSync(join(import.meta.dirname, '../../../test/supplements/figures-format-1.zip'));
  await open(zip);
  const opened = await api('figures.list');
  for (const { name, design } of opened) {
    const { words, looks } = await seen(api, design);
    expect({ words: words.join('; '), looks }, name).toEqual(released[name]);
  }
  const ownColourings = (name) =>
    opened.find((one) => one.name === name).design.panels.filter(({ colouring }) => colouring);
  expect(Object.keys(released).map((name) => ownColourings(name).length)).toEqual([0, 0, 2, 1]);

  // A library had just what its supplements have.
  const db = new Sqlite(library);
  for (const { figure, design } of JSON.parse(textsIn(zip)['supplement.json']).figures)
    db.prepare('UPDATE figures SET design = ? WHERE id = ?').run(JSON.stringify(design), figure);
  db.close();
  for (const { figure, design } of opened) {
    await api('figures.change', { figure, design: (await api('figures.get', { figure })).design });
    expect((await api('figures.get', { figure })).design).toEqual(design);
  }
});

test('a group that is no clade has one colour in all panels, one legend entry, and a bracket on each piece', async () => {
  const me = user();
  const run = await runOf(me, OLD);
  const groups = [
    { name: 'Scattered', members: ['spa', 'por', 'deu'], colour: 1 },
    { name: 'Inner', members: ['eng', 'deu'] },
  ];
  const drawn = (...panels) =>
    seen(me.api, { colouring: { by: 'own', groups }, panels: panels.map((panel) => ({ run, ...panel })) });
  const plots = await drawn({ kind: 'mds' }, { kind: 'network' });
  expect([plots.times('Scattered'), plots.looks[`marker ${ORANGE} ${ORANGE}`]]).toEqual([1, 3 + 3 + 1]);
  for (const kind of ['dendrogram', 'circular', 'tree-heatmap']) {
    const { times, misfits, looks } = await drawn({ kind });
    expect([times('Scattered'), times('Inner'), misfits, looks[`line ${BLUE}`]], kind).toEqual([
      2,
      1,
      [],
      undefined,
    ]);
  }
  const plain = await drawn({ kind: 'dendrogram', brackets: false });
  expect([plain.times('Scattered'), plain.times('Inner')]).toEqual([1, 0]);
});

test('a cluster has one colour in the panels of two runs, and no other cluster has it', async () => {
  const me = user();
  const runs = [await runOf(me, OLD), await runOf(me, { fin: 70, est: 71, eus: -40, ...OLD })];
  const { looks } = await seen(me.api, { panels: runs.map((run, k) => ({ run, kind: 'mds', cut: 3 + k })) });
  const counts = Object.entries(looks)
    .filter(([key]) => key.startsWith('marker'))
    .map(([, count]) => count);
  // Romance twice and Germanic twice; Finnish alone is too little of Finnic; and Basque.
  expect(counts.sort()).toEqual([1, 1, 2, 4, 6]);
});

test('a figure is duplicated onto a run with more languages, and its clades take them in', async () => {
  const me = user();
  const [old, next] = [await runOf(me, OLD), await runOf(me, NEW)];
  const flags = [
    '--collapse',
    'spa,fra=Romance',
    '--colour',
    'spa,fra',
    '--members',
    'eng,fin=North',
    '--tree',
    'complete',
  ];
  await me.json('figure', old, 'dendrogram', 'mds', 'heatmap', ...flags, '--save', 'First');
  const { notes } = await me.json('figure', 'First', '--onto', next, '--save', 'Second');
  expect(notes).toEqual(['Galician joins the group "Romance".']);

  const { design } = await me.api('figures.get', { figure: 'Second' });
  expect(design.panels.map(({ run, linkage }) => [run, linkage])).toEqual(Array(3).fill([next, 'complete']));
  const copy = await seen(me.api, design);
  expect([copy.times('Romance (4)'), copy.looks[`marker ${BLUE} ${BLUE}`], copy.notes]).toEqual([
    1,
    4 + 1,
    [],
  ]);
  const model = (await me.api('figures.get', { figure: 'First' })).design;
  expect((await seen(me.api, model)).times('Romance (3)')).toBe(1);

  const panels = [{ run: old, kind: 'tanglegram', second: { run: old, linkage: 'single' } }];
  const compared = await me.api('figures.ontoRun', { design: { panels }, run: next });
  expect(compared.design.panels[0].second).toMatchObject({ run: next, linkage: 'single' });

  const styled = await me.api('figures.restyle', {
    design: { panels: [{ run: next, kind: 'dendrogram' }] },
    model,
  });
  const changed = await me.api('figures.changeRun', { design: model, panel: 0, run: next });
  for (const one of [styled, changed]) expect((await seen(me.api, one.design)).times('Romance (4)')).toBe(1);
});

test('a run keeps its groups, and hands them to its files, its figures and a run that is made like it', async () => {
  const me = user();
  const run = await runOf(me, OLD);
  const groups = [{ name: 'Romance', members: ['spa', 'por', 'fra'], colour: 1 }];
  await me.api('runs.setColouring', { run, colouring: { by: 'own', groups } });
  const { figure } = await me.api('figures.create', {
    name: 'Tree',
    design: { panels: [{ run, kind: 'dendrogram' }] },
  });
  const next = await runOf(me, NEW, { like: run });
  await me.api('runs.setColouring', { run, colouring: {} });

  expect((await me.api('figures.get', { figure })).design.colouring.groups).toEqual(groups);
  const inherited = await me.api('runs.colouring', { run: next });
  expect([inherited.by, inherited.groups[0].members.sort()]).toEqual(['own', ['fra', 'glg', 'por', 'spa']]);
  const files = await me.api('runs.export', { run: next, files: ['dendrogram.svg'] });
  expect(looksOf(files['dendrogram.svg']).words).toContain('Romance');
});

test.skipIf(noData())(
  "Ceolin's 69 are named after Glottolog's subgroups, and their arcs fit at 180 mm",
  async () => {
    const { api, finish } = user();
    const [csv, nexus, table, languages] = [
      'glottolog/cldf/languages.csv',
      'glottolog/cldf/classification.nex',
      'syntax/ceolin2020/FigS1.tsv',
      'syntax/ceolin2020/TableS1.csv',
    ].map((path) => ({ path: data(path) }));
    await api('glottolog.add', { files: [csv, nexus] });
    const run = await finish('runs.startSyntax', {
      source: { files: [table], languages, choices: {} },
      bootstrap: 0,
    });
    const panels = [{ run, kind: 'circular' }];
    const { times, misfits } = await seen(api, { colouring: { by: 'subgroup' }, panels });
    const thinRows = await seen(api, {
      colouring: { by: 'family' },
      panels: [{ run, kind: 'tree-heatmap' }],
    });
    expect([misfits, thinRows.misfits, thinRows.times('Koreanic')]).toEqual([[], [], 1]);
    expect(['Romance', 'Germanic', 'Slavic', 'Celtic', 'Finnic', 'Indo-Iranian'].map(times)).toEqual([
      1, 1, 1, 1, 1, 1,
    ]);

    // Each name is of just those languages that the test's own reading of Glottolog puts under it.
    const shown = (await api('runs.get', { run })).languages;
    const classification = new Map(
      readCsv('glottolog/languages.csv').map((row) => [
        row.glottocode,
        [...row.classification_names.split(' > '), row.name],
      ]),
    );
    const listed = [...shown.keys()].filter((row) => classification.has(shown[row].glottocode));
    const known = knownGroups(shown, await api('runs.lineages', { run }));
    expect(listed.length).toBeGreaterThan(40);
    for (const { name, rows } of [1, 2, 3].flatMap(known.subgroups))
      expect(
        rows.filter((row) => listed.includes(row)),
        name,
      ).toEqual(listed.filter((row) => classification.get(shown[row].glottocode).includes(name)));
  },
);
