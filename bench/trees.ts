import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTable } from '../src/main/compute/reading/tables.ts';
import { mantel } from '../src/shared/analysis/matrices/mantel.ts';
import { syntaxDistances } from '../src/shared/sources/syntax/distances.ts';
import { buildTree } from '../src/shared/analysis/trees/linkage.ts';
import { bestSeconds, compare, data, peer, scratchFolder } from './harness.ts';

/** On the first so many of Grambank's languages, with the Steinhaus distance against the taxicab. */
export default async function benchTrees(): Promise<void> {
  const path = data('cldf/grambank-wide/grambank_data.csv');
  const { table } = await readTable({ files: [{ path, name: path }], choices: {} });
  for (const [size, tries] of [
    [100, 200],
    [2000, 3],
  ]) {
    const part = { ...table, languages: table.languages.slice(0, size) };
    const [first, second] = [syntaxDistances(part, 'steinhaus'), syntaxDistances(part, 'taxicab')];
    const file = join(scratchFolder(), 'matrices');
    writeFileSync(file, Buffer.concat([first, second].map(({ values }) => new Uint8Array(values.buffer))));
    const theirs = peer('trees.py', file, size, tries);
    compare(
      `average linkage, ${size} languages`,
      await bestSeconds(tries, () => buildTree(first, 'average')),
      theirs?.linkage,
      2,
    );
    compare(
      `neighbour joining, ${size} languages`,
      await bestSeconds(tries, () => buildTree(first, 'nj')),
      theirs?.nj,
      2,
    );
    compare(
      `Mantel test, ${size} languages`,
      await bestSeconds(tries, () => mantel(first, second, 1)),
      theirs?.mantel,
      2,
    );
  }
}
