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
    ...tooHigh('L1 penalty', 'l1', l1, 'drove the weights towards zero'),
    ...(l2 > 100 * USUAL.l2 ? tooHigh('L2 penalty', 'l2', l2, 'kept the weights too small') : []),
  ];
}

const UNDERTRAINED = 'Training was too short or too slow.';
const TOO_SHORT: Cause = {
  sentence: `${UNDERTRAINED} Give it more epochs or samples, or a higher learning rate.`,
  flags: '--epochs, --samples, --rate',
};

/** Whether a pair's error is too far above that of counting letters, which has this d′. */
type Standard = (error: number, dprime: number) => boolean;

const countingError = (dprime: number): number => upperTail(dprime / 2);
const isUnderAQuarter: Standard = (error, dprime) => error > upperTail(dprime / 8);

const isWrecked: Standard = (error, dprime) =>
  (countingError(dprime) < 0.25 && isUnderAQuarter(error, dprime)) ||
  (countingError(dprime) < 0.4 && error >= 0.495);
const isAtChance: Standard = (error, dprime) => error > 0.48 && countingError(dprime) < 0.05;
const isUndertrained: Standard = (error, dprime) =>
  countingError(dprime) < 0.1 && isUnderAQuarter(error, dprime);

/** How many pairs fall short, and how the worst does. `shares` are by text and letter. */
function shortfall(
  { labels, values }: Matrix,
  shares: number[][],
  length: number,
  fallsShort: Standard,
): { extent: string; worst: string } | undefined {
  const n = labels.length;
  let [count, pair, error, expected] = [0, '', 0, Infinity];
  for (let i = 0; i < n; i++) {
    for (let j = i + 1; j < n; j++) {
      const mean = (values[i * n + j] + values[j * n + i]) / 2;
      const dprime = dprimeOfCounting(shares[i], shares[j], length);
      if (!fallsShort(mean, dprime)) continue;
      count++;
      if (mean - countingError(dprime) > error - expected)
        [pair, error, expected] = [`${labels[i]} and ${labels[j]}`, mean, countingError(dprime)];
    }
  }
  if (count === 0) return undefined;
  return {
    extent: n > 2 ? ` for ${formatCount(count)} of ${plural((n * (n - 1)) / 2, 'pair')}` : '',
    worst:
      `On ${pair} they were wrong ${formatPercent(error, 0)} of the time, where chance is 50% and just counting ` +
      `letters gives ${expected < 0.01 ? 'under 1%' : `about ${formatPercent(expected, 0)}`}.`,
  };
}

/**
 * Throws if some pair's networks learnt next to nothing, although its letter frequencies plainly differ. Texts
 * that are alike, such as two halves of one corpus, rightly give chance.
 */
export function checkLearning(errors: Matrix, shares: number[][], settings: NetworkSettings): void {
  const causes = wreckers(settings);
  // Short training is a fair choice that raises every error, so it takes more to call that a failure.
  const found = shortfall(errors, shares, settings.length, causes.length ? isWrecked : isAtChance);
  if (!found) return;
  const advice = causes.length ? causes : [TOO_SHORT];
  throw new InputError(
    `The networks failed to learn${found.extent}, so there is no result. ${found.worst} ${advice.map(({ sentence }) => sentence).join(' ')}`,
    { flags: advice.map(({ flags }) => flags).join(' ') },
  );
}

/** The warning for a finished run whose training was far too short, or failed before that was checked. */
export function poorLearning(
  errors: Matrix,
  shares: number[][],
  settings: NetworkSettings,
): string | undefined {
  const causes = wreckers(settings);
  const found = shortfall(errors, shares, settings.length, causes.length ? isWrecked : isUndertrained);
  const why = causes.map(({ sentence }) => sentence).join(' ') || UNDERTRAINED;
  return (
    found &&
    `The networks learnt too little${found.extent}, so neither these distances nor their support can be trusted. ${found.worst} ${why}`
  );
}
