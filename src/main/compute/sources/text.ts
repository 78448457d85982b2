import type { Dendrogram } from '../../../shared/analysis/trees/dendrogram.ts';
import { Random } from '../../../shared/random.ts';
import type { TestResult } from '../../../shared/runs/tests.ts';
import { resampleLetters, type LetterResampling } from '../../../shared/sources/text/letter-frequencies.ts';
import { resampleText, type TextResampling } from '../../../shared/sources/text/resample-text.ts';
import { plainContent, type Content } from '../content.ts';
import { preparedText, type StoredText } from '../training/assignment.ts';

export const testText = ({ plan, tree }: { plan: TextResampling; tree: Dendrogram }): TestResult => ({
  ...resampleText(plan, tree),
  baseline: null,
  redrawn: 0,
});

export const testLetters = ({ plan, tree }: { plan: LetterResampling; tree: Dendrogram }): TestResult =>
  resampleLetters(plan, tree);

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
