import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { textsIn } from '../../../test/supplements.ts';
import { user } from '../../../test/user.ts';
import { clustersAt } from '../../shared/analysis/trees/dendrogram.ts';
import { TREE_METHOD_NAMES, TREE_METHODS } from '../../shared/analysis/trees/tree-methods.ts';
import { leavesUnder } from '../../shared/analysis/trees/tree.ts';
import { drawnTree } from '../../shared/figures/run-figures.ts';
import { readTrees } from '../../shared/formats/tree-files.ts';
import { displayNames } from '../../shared/languages.ts';
import { factsOf } from '../../shared/reporting/facts.ts';
import { cutOf } from '../../shared/runs/result.ts';
import { DISTANCES } from '../../shared/sources/distances.ts';
import { distancesFor, SOURCES } from '../../shared/sources/index.ts';

const TEXTS = [{ udhr: ['ces', 'slk', 'spa', 'ita', 'fin', 'nld'] }];
const SMALL = { changes: { samples: 200, epochs: 3 }, engine: 'simd', threads: 1 };
const again = (call, request) => [call, request, (run) => [call, { ...request, like: run }]];

/** For each source with a tree: the call that starts a run, its request, and what Duplicate sends. */
const STARTS = {
  text: again('runs.startText', { ...SMALL, sources: TEXTS, bootstrap: 10 }),
  ngram: again('runs.startNgrams', { sources: TEXTS }),
  syntax: [
    'runs.startSyntax',
    { source: 'example', distance: 'steinhaus', pivot: { language: 'English' }, pivots: 10, bootstrap: 10 },
    (run) => ['runs.startSyntax', { source: { run }, like: run }],
  ],
  words: [
    'runs.startWords',
    { source: 'example', bootstrap: 10 },
    (run) => ['runs.startWords', { source: { run }, like: run }],
  ],
  matrix: [
    'runs.startMatrix',
    { file: 'published', kind: 'errors' },
    (run) => ['runs.duplicateMatrix', { run }],
  ],
};

/** The label of each clade, by its members. A branch of no length is no clade. */
const cladesOf = (tree, names, keep = () => true) =>
  Object.fromEntries(
    tree.nodes.flatMap((node, k) =>
      k >= names.length && keep(node)
        ? [
            [
              leavesUnder(tree, k)
                .map((row) => names[row])
                .sort()
                .join('|'),
              node.label,
            ],
          ]
        : [],
    ),
  );
const wordsOf = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)</g)].map(([, text]) => text).join(' ');

test('every source that builds a tree is tried below', () => {
  expect(Object.keys(STARTS).sort()).toEqual(
    Object.keys(SOURCES)
      .filter((name) => SOURCES[name].hasTree && !SOURCES[name].givesTree)
      .sort(),
  );
});

test.each(Object.keys(STARTS))(
  '%s: under any view, the screen, exports, caption, About, Duplicate and supplement agree',
  async (source) => {
    const [{ api, finish, save }, reader] = [user(), user()];
    const [call, request, duplication] = STARTS[source];
    const id = await finish(call, request);
    const { method, languages } = await api('runs.get', { run: id });
    const names = displayNames(languages);

    async function agree({ distance, linkage, root, cut }) {
      const outgroup = linkage === 'nj' && root !== undefined ? [languages[root].label] : undefined;
      // One at a time, as the window changes them: none may undo another.
      await api('runs.setView', { run: id, cut: cut ?? 'best' });
      await api('runs.setView', { run: id, linkage, outgroup });
      await api('runs.setView', { run: id, distance: distance ?? undefined });
      const view = { distance, linkage, outgroup, cut };
      const [run, result] = [await api('runs.get', { run: id }), await api('runs.result', { run: id })];
      expect([run.view, result.view]).toEqual([view, view]);

      const files = await api('runs.export', {
        run: id,
        files: ['result.json', 'tree.nwk', 'dendrogram.svg'],
        names: true,
        summary: true,
      });
      const json = JSON.parse(files['result.json']);
      const clusters = clustersAt(result.tree, cutOf(result) ?? Infinity).map((rows) =>
        rows.map((row) => languages[row].label),
      );
      expect([json.view, json.clusters, json.cophenetic]).toEqual([view, clusters, result.cophenetic]);

      const [file] = readTrees(files['tree.nwk']);
      const [screen, inFile] = [cladesOf(drawnTree(result), names), cladesOf(file, file.labels)];
      for (const [clade, label] of Object.entries(inFile)) {
        expect(screen).toHaveProperty([clade]);
        expect(label).toBe(result.supportTest ? screen[clade]?.split('/')[0] : undefined);
      }
      const weak = cladesOf(drawnTree(result), names, ({ unresolved }) => unresolved);
      for (const { members, support } of json.clades ?? []) {
        const clade = members
          .map((label) => names[json.languages.indexOf(label)])
          .sort()
          .join('|');
        expect(inFile).toHaveProperty([clade]);
        if (support !== undefined) expect(Number(inFile[clade])).toBe(Math.floor(100 * support + 1e-9));
        if (support < 0.7) expect(weak).toHaveProperty([clade]);
      }
      if (request.bootstrap) expect(json.bootstrap.replicates).toBe(request.bootstrap);

      const { figure } = await api('figures.create', {
        name: 'Tree',
        design: { panels: [{ run: id, kind: 'dendrogram' }] },
      });
      const { caption } = await api('figures.preview', await api('figures.get', { figure }));
      const zip = await save(id);
      const supplement = textsIn(zip);
      await api('figures.setDeleted', { figure, deleted: true });
      expect(Object.keys(supplement)).toContain('figures/1-Tree.pdf');
      expect(JSON.parse(supplement['results/result.json'])).toMatchObject({
        view: json.view,
        newick: json.newick,
        clusters,
      });

      const about = Object.values(factsOf(run, result)).join(' ');
      const prose = [caption, wordsOf(files['dendrogram.svg']), files.summary, supplement['methods.txt']];
      for (const text of [...prose, about]) {
        expect(text).toContain(TREE_METHODS[linkage].title);
        if (distance) expect(text).toContain(DISTANCES[distance].title);
        if (linkage === 'nj') expect(text).toContain(outgroup ? `outgroup (${names[root]})` : 'midpoint');
        if (cutOf(result) !== null) expect(text).toContain(`${clusters.length} cluster`);
        // The lines that set other distances side by side name the pivot of those.
        const own = text.replace(/^Under the .*$/gm, '');
        if (!result.tests.includes('pivots')) expect(own).not.toMatch(/pivot/i);
        expect(text).not.toMatch(/NaN|\bnull\b|\[object/);
      }
      for (const text of prose) {
        expect(text).toContain(result.cophenetic.toFixed(4));
        expect(text.includes('cophenetic')).toBe(linkage !== 'nj');
        expect(text.includes('Dashed joins are unresolved')).toBe(Object.keys(weak).length > 0);
        expect(text.includes('spelling, script and genre')).toBe(
          ['text', 'ngram', 'matrix'].includes(source),
        );
      }

      await reader.open(zip);
      const { measurement, ...shown } = result;
      expect(await reader.api('runs.result', { run: id })).toMatchObject(JSON.parse(JSON.stringify(shown)));
      expect((await api('runs.get', { run: await finish(...duplication(id)) })).view).toEqual(view);
    }

    const views = fc.record({
      distance: fc.constantFrom(...(distancesFor(method).length ? distancesFor(method) : [null])),
      linkage: fc.oneof(fc.constant('nj'), fc.constantFrom(...TREE_METHOD_NAMES)),
      root: fc.option(fc.nat(languages.length - 1), { nil: undefined, freq: 3 }),
      cut: fc.option(fc.integer({ min: 2, max: 5 }), { nil: undefined, freq: 3 }),
    });
    await fc.assert(fc.asyncProperty(views, agree), { seed: 3, numRuns: 5, endOnFailure: true });
  },
);

test('a saved figure stays as it is when its run is seen otherwise, and a root that no branch gives is dropped with a word', async () => {
  const { api, finish } = user();
  const run = await finish('runs.startMatrix', {
    file: 'published',
    kind: 'errors',
    linkage: 'nj',
    outgroup: ['greek'],
    cut: 9,
  });
  const { figure } = await api('figures.create', {
    name: 'Tree',
    design: { panels: [{ run, kind: 'dendrogram' }] },
  });
  const preview = async () => (await api('figures.preview', await api('figures.get', { figure }))).svg;
  const before = await preview();
  await api('runs.setView', { run, distance: 'log', linkage: 'ward', cut: 'best' });
  expect(await preview()).toBe(before);

  const cladesUnder = async (distance) => {
    const [tree] = readTrees(
      (await api('runs.export', { run, distance, linkage: 'nj', outgroup: ['Greek'], files: ['tree.nwk'] }))[
        'tree.nwk'
      ],
    );
    return Object.keys(cladesOf(tree, tree.labels));
  };
  const [first, second] = [await cladesUnder('inverse'), await cladesUnder('dprime')];
  const outgroup = first.find((clade) => !second.includes(clade)).split('|');
  await api('runs.setView', { run, distance: 'inverse', linkage: 'nj', outgroup });
  expect(await api('runs.setView', { run, distance: 'dprime' })).toEqual({
    view: { distance: 'dprime', linkage: 'nj' },
    notes: [expect.stringContaining('rooted at its midpoint')],
  });
  await expect(api('runs.setView', { run, outgroup })).rejects.toThrow('No branch parts');
});

test('an experiment has no view, and default names use the languages and differ', async () => {
  const { api, finish } = user();
  const nameOf = async (...start) => (await api('runs.get', { run: await finish(...start) })).name;
  const sources = [{ udhr: ['ces', 'fin'] }];
  expect(await nameOf('runs.startNgrams', { sources })).toBe('Czech, Finnish');
  expect(await nameOf('runs.startNgrams', { sources })).toBe('Czech, Finnish (2)');
  const run = await finish('runs.startExperiment', { ...SMALL, kind: 'curves', sources });
  expect(await api('runs.get', { run })).toMatchObject({
    view: null,
    name: expect.stringMatching(/: Czech, Finnish$/),
  });
  await expect(api('runs.setView', { run, linkage: 'nj' })).rejects.toThrow('has no tree');
});
