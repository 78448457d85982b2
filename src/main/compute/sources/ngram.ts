import { shownMerges } from '../../../shared/analysis/trees/clustering.ts';
import type { Dendrogram } from '../../../shared/analysis/trees/dendrogram.ts';
import type { TreeMethod } from '../../../shared/analysis/trees/tree-methods.ts';
import type { Measurement } from '../../../shared/runs/measurement.ts';
import type { TestedClustering } from '../../../shared/runs/result.ts';
import type { TestPlan, Tests } from '../../../shared/runs/tests.ts';
import { exampleWords, ngramsOfClade } from '../../../shared/sources/ngram/explain.ts';
import {
  ngramDistances,
  ngramProfiles,
  type NgramProfiles,
  type NgramSettings,
} from '../../../shared/sources/ngram/ngrams.ts';
import { resampleNgramText } from '../../../shared/sources/ngram/resample-blocks.ts';
import { resampleNgramLetters } from '../../../shared/sources/ngram/resample-letters.ts';
import { SPELLINGS } from '../../../shared/sources/ngram/spellings.ts';
import type { NgramText } from '../../../shared/sources/ngram/words.ts';
import type { TextTrait } from '../../../shared/sources/text/explain.ts';
import { clusterAloud } from '../jobs/trees.ts';
import { unpack, type PackedContent } from '../packed-content.ts';

export interface PackedText extends Omit<NgramText, 'text'> {
  label: string;
  sentences: PackedContent;
}

interface Counting {
  texts: PackedText[];
  settings: NgramSettings;
}

interface Testing {
  linkage: TreeMethod;
  seed: number;
  wanted: TestPlan;
}

const unpacked = (text: PackedText): NgramText => ({ ...text, text: unpack(text.sentences).toString() });

/** One text at a time is held as it was written. */
function profilesOf(
  { texts, settings }: Counting,
  forms?: NgramProfiles['parts'][number]['form'][],
): NgramProfiles {
  function* inTurn(): Generator<NgramText> {
    for (const text of texts) yield unpacked(text);
  }
  return ngramProfiles(
    texts.map(({ label }) => label),
    inTurn(),
    settings,
    forms,
  );
}

function makeTests(
  profiles: NgramProfiles,
  { wanted, ...plan }: Testing,
  tree: Dendrogram,
  tell?: (share: number) => void,
): Tests {
  const { letters, bootstrap } = wanted;
  return {
    ...(letters && { letters: resampleNgramLetters(profiles, { ...plan, replicates: letters }, tree) }),
    ...(bootstrap && {
      bootstrap: resampleNgramText(profiles, { ...plan, replicates: bootstrap }, tree, tell),
    }),
  };
}

/** The tests that are wanted at once are made here, so that the texts are counted only once. */
export function countNgrams(job: Counting & Testing): {
  measurement: Measurement;
  clustering: TestedClustering;
} {
  const profiles = profilesOf(job);
  const distances = ngramDistances(profiles);
  const clustering = clusterAloud(distances, job.linkage);
  const support = job.wanted.letters ? makeTests(profiles, job, shownMerges(clustering)) : undefined;
  return { measurement: { distances }, clustering: { ...clustering, support } };
}

export const testNgrams = (
  job: Counting & Testing & { tree: Dendrogram },
  tell: (share: number) => void,
): Tests => makeTests(profilesOf(job), job, job.tree, tell);

const EXAMPLE_LANGUAGES = 3;

export function explainNgrams({ texts, settings, rows }: Counting & { rows: number[] }): TextTrait[] {
  const { spelling, lengths } = settings;
  // The first form is the easiest to read, and its longest n-grams are the most telling.
  const [form] = SPELLINGS[spelling ?? 'letters'].forms;
  const profiles = profilesOf({ texts, settings: { spelling, lengths: [lengths[1], lengths[1]] } }, [form]);
  const traits = ngramsOfClade(profiles, rows);
  const words = rows
    .slice(0, EXAMPLE_LANGUAGES)
    .map((row) => exampleWords(profiles, traits, unpacked(texts[row]), spelling));
  return traits.map((trait, k) => ({
    ...trait,
    examples: words.flatMap((ofText, place) => (ofText[k] ? { row: rows[place], word: ofText[k] } : [])),
  }));
}
