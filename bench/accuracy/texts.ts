import { submatrix } from '../../src/shared/analysis/matrices/matrix.ts';
import { buildTree } from '../../src/shared/analysis/trees/linkage.ts';
import { toTree } from '../../src/shared/analysis/trees/tree.ts';
import { ngramDistances, wordsOf } from '../../src/shared/sources/ngram/ngrams.ts';
import { scriptOf } from '../../src/shared/sources/text/script.ts';
import { distanceToGlottolog } from '../../test/glottolog.ts';
import { builtInTexts, worldTexts, type KnownText } from '../../test/text-sets.ts';
import { mean, printRow, subsetsOf } from './scoring.ts';

export async function tenSets(): Promise<Record<string, KnownText[]>> {
  const [world, builtIn] = [worldTexts(), await builtInTexts()];
  const latin = ({ text }: KnownText): boolean => scriptOf(text) === 'Latin';
  const family = (texts: KnownText[], code: string): KnownText[] =>
    texts.filter(({ lineage }) => lineage[0] === code);
  return {
    world,
    'its Latin': world.filter(latin),
    'its IE': family(world, 'indo1319'),
    'built-in': builtIn,
    Latin: builtIn.filter(latin),
    'not Latin': builtIn.filter((text) => !latin(text)),
    IE: family(builtIn, 'indo1319'),
    'Atl.-Congo': family(builtIn, 'atla1278'),
    'Austrones.': family(builtIn, 'aust1307'),
    Turkic: family(builtIn, 'turk1311'),
  };
}

export async function textAccuracy(): Promise<void> {
  const sets = await tenSets();
  printRow('', [...Object.keys(sets), 'mean']);
  const scores = Object.values(sets).map((texts) => {
    const labels = texts.map(({ label }) => label);
    const words = texts.map(({ text }) => wordsOf(text));
    const distances = ngramDistances(labels, words, { lengths: [3, 4] });
    return mean(
      subsetsOf([...texts.keys()], 1).map((rows) =>
        distanceToGlottolog(
          toTree(buildTree(submatrix(distances, rows), 'nj')),
          rows.map((row) => texts[row].lineage),
        ),
      ),
    );
  });
  printRow('letters, neighbour joining', [...scores, mean(scores)]);
}
