import { buildTree } from '../../src/shared/analysis/trees/linkage.ts';
import { toTree } from '../../src/shared/analysis/trees/tree.ts';
import { syntaxDistances } from '../../src/shared/sources/syntax/distances.ts';
import { distanceToGlottolog } from '../../test/glottolog.ts';
import { TABLE_SETS } from '../../test/table-sets.ts';
import { mean, printRow } from './scoring.ts';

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
}
