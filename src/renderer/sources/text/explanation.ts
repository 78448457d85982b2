import type { TextExplanation } from '../../../shared/sources/text/explain.ts';
import { api } from '../../state/api.ts';

let pending: { key: string; answer: Promise<TextExplanation> } | undefined;

/** The tree and the heatmap both show the answer, and counting n-grams for it once is enough. */
export function explainTexts(run: string, labels: string[]): Promise<TextExplanation> {
  const key = JSON.stringify([run, labels]);
  if (pending?.key !== key)
    pending = { key, answer: api('runs.explainTexts', { run, labels }).finally(() => (pending = undefined)) };
  return pending.answer;
}
