import { distanceMatrix } from '../../src/shared/analysis/matrices/matrix.ts';
import { buildTree } from '../../src/shared/analysis/trees/linkage.ts';
import { toTree } from '../../src/shared/analysis/trees/tree.ts';
import {
  ngramProfiles,
  scaleByRemoteness,
  unscaledDistances,
} from '../../src/shared/sources/ngram/ngrams.ts';
import { SPELLING_NAMES, SPELLINGS, type Spelling } from '../../src/shared/sources/ngram/spellings.ts';
import { chooseSpelling } from '../../src/shared/sources/text/choose-method.ts';
import { distanceToGlottolog } from '../../test/glottolog.ts';
import { builtInTexts, worldTexts, type KnownText } from '../../test/text-sets.ts';
import { limit } from '../harness.ts';
import { mean, printRow, subsetsOf } from './scoring.ts';
import { textSupport } from './text-support.ts';

function tenSets(world: KnownText[], builtIn: KnownText[]): Record<string, KnownText[]> {
  const latin = ({ script }: KnownText): boolean => script === 'Latin';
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

/** Scores subsets of `all`. Their n-grams are counted once, and only the scaling is done for each subset. */
function scorer(all: KnownText[], spelling: Spelling): (texts: KnownText[]) => number {
  const labels = all.map((_, row) => String(row));
  const unscaled = unscaledDistances(ngramProfiles(labels, all, { lengths: [3, 4], spelling }));
  return (texts) => {
    const rows = texts.map((text) => all.indexOf(text));
    const distances = distanceMatrix(
      texts.map(({ label }) => label),
      (i, j) => unscaled[Math.min(rows[i], rows[j]) * all.length + Math.max(rows[i], rows[j])],
    );
    scaleByRemoteness(distances.values, { labels: distances.labels, spelling });
    const scaled = distanceMatrix(distances.labels, (i, j) => distances.values[i * rows.length + j]);
    const tree = toTree(buildTree(scaled, SPELLINGS[spelling].linkage));
    return distanceToGlottolog(
      tree,
      texts.map(({ lineage }) => lineage),
    );
  };
}

export async function textAccuracy(): Promise<void> {
  const [world, builtIn] = [worldTexts(), await builtInTexts()];
  const sets = tenSets(world, builtIn);
  const scorers = new Map(SPELLING_NAMES.map((name) => [name, scorer([...world, ...builtIn], name)]));
  printRow('n-grams', [...Object.keys(sets), 'mean']);
  function row(name: string, spellingOf: (texts: KnownText[]) => Spelling, seed = 1): number[] {
    const scores = Object.values(sets).map((texts) =>
      mean(subsetsOf(texts, seed).map((subset) => scorers.get(spellingOf(subset))!(subset))),
    );
    printRow(name, [...scores, mean(scores)]);
    return scores;
  }
  const [letters] = SPELLING_NAMES.toReversed().map((name) => row(name, () => name));
  const auto = row('auto', chooseSpelling);
  for (const seed of [2, 3]) row('auto, other subsets', chooseSpelling, seed);
  limit('the mean', mean(auto), '', { under: 0.21 });
  limit('world', auto[0], '', { under: 0.15 });
  limit('the most lost to letters', Math.max(...auto.map((score, k) => score - letters[k])), '', {
    under: 0.03,
  });
  textSupport(sets);
}
