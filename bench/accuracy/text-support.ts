import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  errorMatrix,
  errorsToDistances,
  ERROR_DISTANCES,
} from '../../src/shared/analysis/matrices/error-distance.ts';
import { submatrix } from '../../src/shared/analysis/matrices/matrix.ts';
import type { Support } from '../../src/shared/analysis/trees/clade-tally.ts';
import type { Dendrogram } from '../../src/shared/analysis/trees/dendrogram.ts';
import { buildTree } from '../../src/shared/analysis/trees/linkage.ts';
import { toTree } from '../../src/shared/analysis/trees/tree.ts';
import { range } from '../../src/shared/arrays.ts';
import { Random } from '../../src/shared/random.ts';
import { ngramDistances, ngramProfiles, type NgramProfiles } from '../../src/shared/sources/ngram/ngrams.ts';
import { resampleNgramText } from '../../src/shared/sources/ngram/resample-blocks.ts';
import { resampleNgramLetters } from '../../src/shared/sources/ngram/resample-letters.ts';
import { LATIN } from '../../src/shared/sources/text/alphabet.ts';
import { chooseSpelling } from '../../src/shared/sources/text/choose-method.ts';
import { letterFrequencies, resampleLetters } from '../../src/shared/sources/text/letter-frequencies.ts';
import { transliterate } from '../../src/shared/sources/text/letters.ts';
import { LETTER_REPLICATES } from '../../src/shared/sources/text/method.ts';
import { distanceToGlottolog, supportedClades } from '../../test/glottolog.ts';
import type { KnownText } from '../../test/text-sets.ts';
import { data, stammbaum } from '../harness.ts';
import { mean, printRow, subsetsOf } from './scoring.ts';

const PLAN = { linkage: 'average', seed: 1, replicates: LETTER_REPLICATES.ngram } as const;

function printSupport(name: string, texts: KnownText[], tree: Dendrogram, test: () => Support): void {
  const before = process.cpuUsage();
  const { shares } = test();
  const { user, system } = process.cpuUsage(before);
  const lineages = texts.map(({ lineage }) => lineage);
  const counts = [0.7, 0.95].map((least) => supportedClades(tree, shares, lineages, least));
  printRow(name, [
    ...counts.map(({ clades, crossing }) => `${crossing} of ${clades}`),
    (user + system) / 1e6,
  ]);
}

function ngramTree(texts: KnownText[]): { profiles: NgramProfiles; tree: Dendrogram } {
  const labels = texts.map(({ label }) => label);
  const profiles = ngramProfiles(labels, texts, { lengths: [3, 4], spelling: chooseSpelling(texts) });
  return { profiles, tree: buildTree(ngramDistances(profiles), PLAN.linkage) };
}

function ngramSupport(name: string, texts: KnownText[], resample = resampleNgramLetters): void {
  const { profiles, tree } = ngramTree(texts);
  printSupport(name, texts, tree, () => resample(profiles, PLAN, tree));
}

/** In random sets with each text from another family, every supported clade is wrong. */
function unrelatedSupport(texts: KnownText[]): void {
  const SETS = 30;
  const random = new Random(1, 'unrelated');
  const families = [...new Set(texts.map(({ lineage }) => lineage[0]))].map((family) =>
    texts.filter(({ lineage }) => lineage[0] === family),
  );
  printRow('sets with a supported clade', ['70% or more', '95% or more']);
  for (const size of [5, 20]) {
    const highest = range(SETS).map(() => {
      const chosen = random.shuffle([...families], size).slice(0, size);
      const { profiles, tree } = ngramTree(chosen.map((family) => random.shuffle([...family], 1)[0]));
      return Math.max(...resampleNgramLetters(profiles, PLAN, tree).shares.map((share) => share ?? 0));
    });
    printRow(
      `n-grams, ${size} unrelated`,
      [0.7, 0.95].map((least) => `${highest.filter((share) => share >= least).length} of ${SETS}`),
    );
  }
}

/** Trains `quick` on world, which takes minutes. STAMMBAUM_WORLD_ERRORS names an errors.tsv from an earlier time. */
function worldErrors(world: KnownText[]): Float64Array {
  const files = world.map(({ label }) => data(`corpora/world/${label}.txt.gz`));
  const file =
    process.env.STAMMBAUM_WORLD_ERRORS ??
    join(stammbaum('text', ...files, '--method', 'network', '--out', 'run').out, 'run/errors.tsv');
  const rows = readFileSync(file, 'utf8').trimEnd().split('\n').slice(1);
  return Float64Array.from(
    rows.flatMap((row) => row.split('\t').slice(1)),
    (percent) => Number(percent) / 100,
  );
}

function networks(world: KnownText[], sets: Record<string, KnownText[]>): void {
  const letters = world.map(({ text }) => transliterate(text).lines);
  const independent = letters.map(({ length }) => Math.floor(length / 40));
  const errors = errorMatrix(
    world.map(({ label }) => label),
    worldErrors(world),
    independent,
  );
  const frequencies = letterFrequencies(
    letters.map((text) => ({
      alphabet: LATIN,
      frequencies: [...LATIN].map((letter) => text.split(letter).length - 1),
    })),
  );
  const tree = buildTree(errorsToDistances(errors, 'dprime'), PLAN.linkage);
  printSupport('networks, world', world, tree, () =>
    resampleLetters(
      { ...PLAN, replicates: LETTER_REPLICATES.network, errors, frequencies, distance: 'dprime' },
      tree,
    ),
  );
  console.log();
  const ofWorld = Object.entries(sets).filter(([, texts]) => world.includes(texts[0]));
  printRow(
    'networks',
    ofWorld.map(([name]) => name),
  );
  for (const distance of ERROR_DISTANCES) {
    const distances = errorsToDistances(errors, distance);
    const score = (texts: KnownText[]): number =>
      distanceToGlottolog(
        toTree(
          buildTree(
            submatrix(
              distances,
              texts.map((text) => world.indexOf(text)),
            ),
            PLAN.linkage,
          ),
        ),
        texts.map(({ lineage }) => lineage),
      );
    printRow(
      distance,
      ofWorld.map(([, texts]) => mean(subsetsOf(texts, 1).map(score))),
    );
  }
}

/** Whether support means what it says, and last the networks' own accuracy. */
export function textSupport(sets: Record<string, KnownText[]>): void {
  console.log(
    '\nSupported clades that join different families (targets: 12% at 70, 3% at 95, and 20 clades on world)',
  );
  printRow('letters resampled', ['70% or more', '95% or more', 'CPU seconds']);
  ngramSupport('n-grams, world', sets.world);
  ngramSupport('n-grams, built-in', sets['built-in']);
  ngramSupport('n-grams, 100 in Latin script', sets.Latin.slice(0, 100));
  ngramSupport('n-grams, world, resampled text', sets.world, resampleNgramText);
  networks(sets.world, sets);
  console.log();
  unrelatedSupport(sets['built-in']);
}
