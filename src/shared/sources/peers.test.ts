// Tables and word lists against SciPy, NumPy and RapidFuzz, on made-up data. test/peers has the inputs and the scripts.
import { describe, expect, test } from 'vitest';
import { INPUTS } from '../../../test/peers/inputs.ts';
import { peerTable, peerWords } from '../../../test/peers/tables.ts';
import { above, largestGap, valuesOf } from '../../../test/peers/values.ts';
import { distancesOfList } from '../../../test/word-sets.ts';
import { groupsOf } from '../analysis/relatedness/groups.ts';
import { relate } from '../analysis/relatedness/relatedness.ts';
import { buildTree } from '../analysis/trees/linkage.ts';
import { robinsonFoulds } from '../analysis/trees/splits.ts';
import { leavesUnder, toTree } from '../analysis/trees/tree.ts';
import { readTrees } from '../formats/tree-files.ts';
import { SYNTAX_DISTANCES, syntaxDistances } from './syntax/distances.ts';
import { possibleLanguageModel } from './syntax/relatedness.ts';
import { resample } from './syntax/resampling.ts';
import { permutationModel } from './words/relatedness.ts';
import { usualSettings } from './words/settings.ts';

const peer = valuesOf('python');
const membersOf = ({ languages }) =>
  languages.map(({ label, facts }) => ({ label, name: label, family: facts?.family ?? null }));

/** Both sides draw at random, so a p may differ by a quarter of itself, and by `floor`. */
function expectPairs(pairs, theirs, floor) {
  expect(pairs).toHaveLength(Object.keys(theirs).length);
  for (const { first, second, value, p } of pairs) {
    const expected = theirs[`${first},${second}`];
    expect(value).toBeCloseTo(expected.value, 6);
    expect(Math.abs(p - expected.p)).toBeLessThan(0.25 * Math.min(expected.p, 0.3) + floor);
  }
}

describe('a table', () => {
  const table = peerTable();
  function tested(languages, counts) {
    const plan = {
      table: { ...table, languages },
      distance: 'rarity',
      pivot: null,
      linkage: 'average',
      seed: 1,
    };
    const dendrogram = buildTree(syntaxDistances(plan.table, 'rarity'), 'average');
    const tree = toTree(dendrogram);
    const cladeAt = (merge) =>
      leavesUnder(tree, languages.length + merge)
        .map((row) => Number(tree.labels[row].slice(1)))
        .sort((a, b) => a - b);
    const byClade = ({ shares }) =>
      Object.fromEntries(shares.slice(0, -1).map((share, k) => [cladeAt(k), share]));
    return { ...resample({ ...plan, pivots: 0, bootstrap: 0, ...counts }, dendrogram), byClade };
  }

  test.each(SYNTAX_DISTANCES)('has the %s distances of SciPy, with undefined and unknown cells', (name) => {
    const { values } = syntaxDistances(peerTable(INPUTS.table.withGaps), name);
    expect(largestGap(above(values), peer.tableDistances[name])).toBeLessThan(1e-6);
  });

  test.each(['bootstrap', 'sixColumns'])("has SciPy's clades, and their frequencies under the %s", (name) => {
    const { byClade, [name]: support } = tested(table.languages, { [name]: 5000 });
    const [ours, theirs] = [byClade(support), peer.support[name]];
    expect(Object.keys(ours).sort()).toEqual(Object.keys(theirs).sort());
    // Three and a half standard errors of the difference, at a frequency of a half.
    for (const clade in theirs) expect(Math.abs(ours[clade] - theirs[clade]), clade).toBeLessThan(0.03);
  });

  test("has its pivots' classes in normal shares, and support that the order of rows leaves alone", () => {
    const { classes } = tested(table.languages, { pivots: 5000 }).pivots;
    expect(
      largestGap(
        classes.map(({ count }) => count / 5000),
        peer.pivotClasses,
      ),
    ).toBeLessThan(0.02);
    const [forwards, backwards] = [table.languages, table.languages.toReversed()].map((languages) => {
      const { pivots, bootstrap, byClade } = tested(languages, { pivots: 50, bootstrap: 50 });
      return [pivots, bootstrap].map(byClade);
    });
    expect(backwards).toEqual(forwards);
  });

  test("has NumPy's possible languages, and its two kindred families come first", () => {
    const languages = membersOf(table);
    const { groups } = groupsOf(languages, 'families');
    const model = possibleLanguageModel({ table, pivot: null }, 'jaccard', { languages, groups, seed: 1 });
    const found = relate(syntaxDistances(table, 'jaccard'), groups, model);
    const { median, quantile5, pairs } = peer.possibleLanguages;
    expect(largestGap([found.null.median, found.null.quantile5], [median, quantile5])).toBeLessThan(0.01);
    expectPairs(found.pairs, pairs, 0.001);
    expect(found.pairs[0]).toMatchObject({ first: 0, second: 1 });
  });
});

describe('a word list', () => {
  const list = peerWords();

  test.each(
    ['in', 'out'].flatMap((loans) => Object.keys(peer.wordDistances[loans]).map((name) => [name, loans])),
  )("has the peer's distances: %s, with loans %s", async (name, loans) => {
    const [distance, sounds] = name.split(' ');
    const { values } = await distancesOfList(list, { distance, sounds, loans });
    expect(largestGap(above(values), peer.wordDistances[loans][name])).toBeLessThan(1e-6);
  });

  test.each(['cognates', 'ldnd'])('gives the tree along which it was made, by %s', async (distance) => {
    const tree = toTree(buildTree(await distancesOfList(list, { distance }), 'nj'));
    const [made] = readTrees('(((L0,L1),(L2,L3)),((L4,L5),(L6,L7)));');
    expect(robinsonFoulds(tree, made)).toBe(0);
  });

  test("has NumPy's shuffles, and only its kindred pairs are related", async () => {
    const settings = usualSettings(list, { distance: 'ldnd' });
    const { groups } = groupsOf(membersOf(list), 'languages');
    const model = permutationModel(list, settings, { groups, seed: 1 });
    const { pairs } = relate(await distancesOfList(list, settings), groups, model);
    expectPairs(pairs, peer.shuffledConcepts, 0.002);
    for (const { first, second, adjusted } of pairs) expect(adjusted < 0.05).toBe(first >> 2 === second >> 2);
  });
});
