import { buildTree } from '../../src/shared/analysis/trees/linkage.ts';
import { leavesUnder, toTree } from '../../src/shared/analysis/trees/tree.ts';
import { LEAST_SUPPORT } from '../../src/shared/runs/tests.ts';
import { syntaxDistances } from '../../src/shared/sources/syntax/distances.ts';
import { resample, usualBootstrap } from '../../src/shared/sources/syntax/resampling.ts';
import { distanceToGlottolog } from '../../test/glottolog.ts';
import { TABLE_SETS, type KnownTable } from '../../test/table-sets.ts';
import { mean, printRow } from './scoring.ts';

/** With default settings: the clades, those with support, and those of them that join different families. */
function countClades({ table, lineages }: KnownTable): number[] {
  const plan = { table, distance: 'rarity', pivot: null, linkage: 'average', seed: 1, pivots: 0 } as const;
  const merges = buildTree(syntaxDistances(table, plan.distance), plan.linkage);
  const { shares } = resample({ ...plan, bootstrap: usualBootstrap(table) }, merges).bootstrap!;
  const tree = toTree(
    merges,
    shares.map((share) => share?.toString()),
  );
  const clades = tree.nodes.flatMap(({ label }, node) =>
    label
      ? { share: Number(label), families: new Set(leavesUnder(tree, node).map((row) => lineages[row][0])) }
      : [],
  );
  const supported = clades.filter(({ share }) => share >= LEAST_SUPPORT);
  return [clades, supported, supported.filter(({ families }) => families.size > 1)].map(
    ({ length }) => length,
  );
}

export async function tableAccuracy(): Promise<void> {
  const sets = await Promise.all(Object.values(TABLE_SETS).map(async (load) => load()));
  printRow('', [...Object.keys(TABLE_SETS), 'mean']);
  printRow(
    'languages',
    sets.map(({ lineages }) => String(lineages.length)),
  );
  for (const linkage of ['average', 'nj'] as const) {
    for (const distance of ['rarity', 'steinhaus', 'jaccard', 'hamming'] as const) {
      const scores = sets.map(({ table, lineages }) =>
        distanceToGlottolog(toTree(buildTree(syntaxDistances(table, distance), linkage)), lineages),
      );
      printRow(`${distance}, ${linkage}`, [...scores, mean(scores)]);
    }
  }
  const counts = sets.map(countClades);
  ['clades', 'with support of 70% or more', 'of those, across families'].forEach((title, k) =>
    printRow(
      title,
      counts.map((count) => String(count[k])),
    ),
  );
}
