import type { Matrix } from '../../analysis/matrices/matrix.ts';
import { upperTail } from '../../analysis/matrices/probit.ts';
import { sum } from '../../arrays.ts';
import { InputError } from '../../errors.ts';
import { formatCount, formatPercent, plural } from '../../wording.ts';
import { contrast } from './letter-frequencies.ts';
import { PRESETS, type NetworkSettings } from './settings.ts';

/**
 * The d' of a judge who only counts a sample's letters. Sound networks come within a few points of its error.
 * The squared d' of one letter is about twice the χ² distance, and a sample's letters add up.
 */
const dprimeOfCounting = (p: number[], q: number[], length: number): number =>
  Math.sqrt(2 * length * sum(p.map((share, letter) => contrast(share, q[letter]))));

interface Cause {
  sentence: string;
  flags: string;
}

const USUAL = PRESETS.paper.network;

/** The settings that can wreck training, as opposed to cutting it short. */
function wreckers({ rate, l1, l2 }: NetworkSettings): Cause[] {
  const tooHigh = (name: string, key: 'rate' | 'l1' | 'l2', value: number, effect: string): Cause[] =>
    value > USUAL[key]
      ? [
          {
            sentence: `The ${name} of ${value} ${effect}; the usual one is ${USUAL[key]}.`,
            flags: `--${key} ${USUAL[key]}`,
          },
        ]
      : [];
  return [
    ...(rate > 10 * USUAL.rate ? tooHigh('learning rate', 'rate', rate, 'made training diverge') : []),
    ...tooHigh('L1 penalty', 'l1', l1, 'drove the weights to zero'),
    ...(l2 > 100 * USUAL.l2 ? tooHigh('L2 penalty', 'l2', l2, 'kept the weights too small') : []),
  ];
}

const TOO_SHORT: Cause = {
  sentence: 'Training was too short or too slow. Give it more epochs or samples, or a higher learning rate.',
  flags: '--epochs, --samples, --rate',
};

/**
 * Throws if some pair's networks learnt next to nothing, although its letter frequencies plainly differ. Texts
 * that are alike, such as two halves of one corpus, rightly give chance. `shares` are by text and letter.
 */
export function checkLearning(
  { labels, values }: Matrix,
  shares: number[][],
  settings: NetworkSettings,
): void {
  const n = labels.length;
  const causes = wreckers(settings);
  const failed: { pair: string; error: number; expected: number }[] = [];
  for (let i = 0; i < n; i++) {
    for (let j = i + 1; j < n; j++) {
      const error = (values[i * n + j] + values[j * n + i]) / 2;
      const dprime = dprimeOfCounting(shares[i], shares[j], settings.length);
      const expected = upperTail(dprime / 2);
      // Short training is a fair choice that raises every error, so it takes more to call that a failure.
      const isFailure = causes.length
        ? (expected < 0.25 && error > upperTail(dprime / 8)) || (expected < 0.4 && error >= 0.495)
        : expected < 0.05 && error > 0.48;
      if (isFailure) failed.push({ pair: `${labels[i]} and ${labels[j]}`, error, expected });
    }
  }
  if (failed.length === 0) return;
  const [{ pair, error, expected }] = failed.sort((a, b) => b.error - b.expected - (a.error - a.expected));
  const advice = causes.length ? causes : [TOO_SHORT];
  const extent = n > 2 ? ` for ${formatCount(failed.length)} of ${plural((n * (n - 1)) / 2, 'pair')}` : '';
  throw new InputError(
    `The networks failed to learn${extent}, so there is no result. On ${pair} they were wrong ` +
      `${formatPercent(error, 0)} of the time, where chance is 50% and just counting letters gives ` +
      `${expected < 0.01 ? 'under 1%' : `about ${formatPercent(expected, 0)}`}. ${advice.map(({ sentence }) => sentence).join(' ')}`,
    { flags: advice.map(({ flags }) => flags).join(' ') },
  );
}
