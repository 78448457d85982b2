import { leafOrder, leavesOf } from '../../src/shared/analysis/trees/dendrogram.ts';
import { buildTree } from '../../src/shared/analysis/trees/linkage.ts';
import { LEAST_SUPPORT, USUAL_REPLICATES } from '../../src/shared/runs/tests.ts';
import { resampleConcepts } from '../../src/shared/sources/words/resampling.ts';
import { usualSettings, WORD_DISTANCES, type WordSettings } from '../../src/shared/sources/words/settings.ts';
import type { WordList } from '../../src/shared/sources/words/word-list.ts';
import { distancesOfList, placedWords, scoreWords, WORD_SETS, wordSet } from '../../test/word-sets.ts';
import { printRow } from './scoring.ts';

const SETTINGS: Pick<WordSettings, 'distance' | 'sounds'>[] = [
  { distance: 'cognates', sounds: 'classes' },
  { distance: 'ldnd', sounds: 'classes' },
  { distance: 'ldnd', sounds: 'segments' },
  { distance: 'ldn', sounds: 'segments' },
];

/** With default settings: the branches, those with support, and those of them that cut across a group of Glottolog's. */
async function countBranches(whole: WordList): Promise<number[]> {
  const { list, lineages } = placedWords(whole, {})!;
  const distances = await distancesOfList(list);
  const tree = buildTree(distances, 'nj');
  const plan = {
    list,
    settings: usualSettings(list),
    distances,
    linkage: 'nj',
    seed: 1,
    replicates: USUAL_REPLICATES,
  } as const;
  const { shares } = resampleConcepts(plan, tree);
  const order = leafOrder(tree);
  // The last join is no real root, so its two sides are one branch.
  const twin = Math.min(tree.merges.at(-1)!.left, tree.merges.at(-1)!.right) - lineages.length;
  const branches = shares.flatMap((share, merge) =>
    share === null || merge === twin
      ? []
      : { share, side: new Set(leavesOf(order, lineages.length + merge)) },
  );
  const groups = [...new Set(lineages.flat())];
  const supported = branches.filter(({ share }) => share >= LEAST_SUPPORT);
  const crossing = supported.filter(({ side }) =>
    groups.some(
      (group) =>
        new Set(lineages.map((lineage, row) => `${side.has(row)} ${lineage.includes(group)}`)).size === 4,
    ),
  );
  return [branches, supported, crossing].map(({ length }) => length);
}

export async function wordAccuracy(): Promise<void> {
  const lists = await Promise.all(Object.values(WORD_SETS).map(wordSet));
  printRow('', Object.keys(WORD_SETS));
  for (const linkage of ['nj', 'average'] as const) {
    for (const settings of SETTINGS) {
      const scores = await Promise.all(lists.map((list) => scoreWords(list, settings, linkage)));
      const { distance, sounds } = settings;
      printRow(
        `${WORD_DISTANCES[distance]}${distance === 'cognates' ? '' : ` of ${sounds}`}, ${linkage}`,
        scores.map((scored) => (scored ? `${scored.score.toFixed(3)} (${scored.languages})` : '-')),
      );
    }
  }
  const counts = await Promise.all(lists.map(countBranches));
  ['branches', 'with support of 70% or more', 'of those, against Glottolog'].forEach((title, k) =>
    printRow(
      title,
      counts.map((count) => String(count[k])),
    ),
  );
}
