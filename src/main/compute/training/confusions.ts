import { range } from '../../../shared/arrays.ts';
import type { Confusion } from '../../../shared/api/runs.ts';
import { locateSamples } from '../../../shared/sources/text/samples.ts';
import { unpack, type PackedContent } from '../packed-content.ts';
import { assign, preparedText } from './assignment.ts';
import { openDevice } from './open-device.ts';
import { foldSize } from './engine.ts';
import { packId } from './networks.ts';
import { createRoster } from './roster.ts';
import type { TrainingJob } from './train.ts';

export interface ConfusionJob extends Omit<TrainingJob, 'pending'> {
  /** Each text's sentences, a line for each line of its letters. */
  sentences: PackedContent[];
}

const MOST_LISTED = 40;

/** The first network of each fold is trained again, since the library keeps counts and not answers. `texts` are in the order of their hashes. */
export async function findConfusions(job: ConfusionJob): Promise<Confusion[][]> {
  const { settings, alphabet, texts } = job;
  const assignment = { ...assign(texts, alphabet, settings, job.seed), keepAnswers: true };
  const pending = Uint32Array.from(range(settings.folds), (replicate) =>
    packId({ first: 0, second: 1, replicate }, 2, settings),
  );
  const wrong: number[][] = [[], []];
  await (
    await openDevice(job)
  ).train(assignment, createRoster(pending, settings.epochs), (result) =>
    result.wrong!.forEach((samples, side) =>
      wrong[side].push(...samples.map((k) => result.replicate * foldSize(settings) + k)),
    ),
  );
  return wrong.map((samples, side) => {
    const { symbols, starts } = assignment.samples[side];
    const sentences = unpack(job.sentences[side]).toString().split('\n');
    const locate = locateSamples(preparedText(texts[side]), settings, job.seed);
    // In a short text, the same window is drawn many times.
    const distinct = [...new Map(samples.sort((a, b) => a - b).map((k) => [starts[k], k])).values()];
    const step = Math.ceil(distinct.length / MOST_LISTED);
    return distinct
      .filter((_, k) => k % step === 0)
      .map((sample) => {
        const letters = Array.from(
          symbols.subarray(starts[sample], starts[sample] + settings.length),
          (symbol) => alphabet[symbol],
        ).join('');
        const [first, last] = locate(sample);
        return { letters, sentence: sentences.slice(first, last + 1).join(' ') };
      });
  });
}
