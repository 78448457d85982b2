import { cluster, type Clustering } from '../../../shared/analysis/trees/clustering.ts';
import type { Dendrogram } from '../../../shared/analysis/trees/dendrogram.ts';
import { Random } from '../../../shared/random.ts';
import type { Measurement } from '../../../shared/runs/measurement.ts';
import type { TestResult } from '../../../shared/runs/tests.ts';
import type { View } from '../../../shared/runs/view.ts';
import { ngramDistances, wordsOf, type NgramSettings } from '../../../shared/sources/ngram/ngrams.ts';
import { resampleText, type TextResampling } from '../../../shared/sources/text/resample-text.ts';
import { plainContent, type Content } from '../content.ts';
import { unpack, type PackedContent } from '../packed-content.ts';
import { preparedText, type StoredText } from '../training/assignment.ts';

export function countNgrams(job: NgramSettings & { labels: string[]; texts: PackedContent[]; view: View }): {
  measurement: Measurement;
  clustering: Clustering;
} {
  const words = job.texts.map((text) => wordsOf(unpack(text).toString()));
  const measurement = { distances: ngramDistances(job.labels, words, job) };
  return { measurement, clustering: cluster(measurement.distances, job.view.linkage) };
}

export const testText = ({ plan, tree }: { plan: TextResampling; tree: Dendrogram }): TestResult => ({
  ...resampleText(plan, tree),
  baseline: null,
  redrawn: 0,
});

/** A text's distinct lines, dealt at random into two. */
export function halveText({
  text,
  seed,
}: {
  text: StoredText;
  seed: number;
}): (Content & { label: string })[] {
  const lines = new Random(seed, text.hash, 'halves').shuffle(
    [...new Set(preparedText(text).lines.split('\n'))].filter(Boolean),
  );
  return [0, 1].map((half) => ({
    label: `${text.label}, half ${half + 1}`,
    ...plainContent(`${lines.filter((_, k) => k % 2 === half).join('\n')}\n`),
  }));
}
