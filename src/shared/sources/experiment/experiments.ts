import { range, sum } from '../../arrays.ts';
import { formatPercent } from '../../wording.ts';
import type { NetworkSettings } from '../text/settings.ts';

export const EXPERIMENTS = {
  length: [
    'Input length',
    'How the error falls as samples get longer, with a power law fitted to 30-60 letters and tested at 70.',
  ],
  scrambling: [
    'Scrambling',
    'How the error rises when each sample is cut into cells of a few letters, and the cells are shuffled.',
  ],
  curves: ['Learning curves', 'The error after each epoch, in each direction.'],
  control: [
    'Control',
    'One corpus split at random into two "languages", which should be confused half the time.',
  ],
} as const;
export type Experiment = keyof typeof EXPERIMENTS;
export const EXPERIMENT_NAMES = Object.keys(EXPERIMENTS) as Experiment[];

const FITTED_LENGTHS = [30, 35, 40, 45, 50, 55, 60];
export const PREDICTED_LENGTH = 70;
/** As in the paper: the divisors of 40, and numbers close to one. */
const CELLS = [1, 2, 3, 4, 5, 8, 10, 13, 20];

/** One training of the pair, which makes a point at `x`. */
export interface Condition {
  x: number;
  network: NetworkSettings;
  seed: number;
}

export function conditionsOf(
  kind: Experiment,
  network: NetworkSettings,
  seed: number,
  repetitions: number,
): Condition[] {
  if (kind === 'length')
    return [...FITTED_LENGTHS, PREDICTED_LENGTH].map((length) => ({
      x: length,
      network: { ...network, length },
      seed,
    }));
  if (kind !== 'scrambling') return [{ x: 0, network, seed }];
  return [...CELLS.filter((cell) => cell < network.length), network.length].flatMap((cell) =>
    range(repetitions).map((k) => ({ x: cell, network: { ...network, scramble: cell }, seed: seed + k })),
  );
}

/** A network's errors in the two directions: as reported, and after each epoch. */
export interface NetworkErrors {
  errors: number[];
  curves: number[][];
}

export interface Point {
  x: number;
  mean: number;
  deviation: number;
}

export interface Series {
  name: string;
  points: Point[];
}

/** e = factor × n^gamma. */
export interface PowerLaw {
  factor: number;
  gamma: number;
  factorError: number;
  gammaError: number;
}

export interface ExperimentResult {
  xTitle: string;
  series: Series[];
  fit: PowerLaw | null;
  summary: string;
  /** The summary's numbers that no point gives, under their headings in a table. */
  headline?: Record<string, number>;
}

export function pointOf(x: number, values: number[]): Point {
  const mean = sum(values) / values.length;
  return {
    x,
    mean,
    deviation: Math.sqrt(sum(values.map((value) => (value - mean) ** 2)) / Math.max(1, values.length - 1)),
  };
}

/** By least squares on the logarithms, with standard errors. Null if an error is 0. */
export function fitPowerLaw(points: Point[]): PowerLaw | null {
  if (points.some(({ mean }) => mean === 0)) return null;
  const [xs, ys] = [points.map(({ x }) => Math.log(x)), points.map(({ mean }) => Math.log(mean))];
  const [meanX, meanY] = [xs, ys].map((values) => sum(values) / values.length);
  const squares = sum(xs.map((x) => (x - meanX) ** 2));
  const gamma = sum(xs.map((x, k) => (x - meanX) * (ys[k] - meanY))) / squares;
  const variance = sum(xs.map((x, k) => (ys[k] - meanY - gamma * (x - meanX)) ** 2)) / (xs.length - 2);
  const factor = Math.exp(meanY - gamma * meanX);
  return {
    factor,
    gamma,
    gammaError: Math.sqrt(variance / squares),
    factorError: factor * Math.sqrt(variance * (1 / xs.length + meanX ** 2 / squares)),
  };
}

export const learningCurves = (networks: NetworkErrors[], names: string[]): Series[] =>
  [0, 1].map((side) => ({
    name: `${names[side]} taken for ${names[1 - side]}`,
    points: networks[0].curves[side].map((_, epoch) =>
      pointOf(
        epoch + 1,
        networks.map(({ curves }) => curves[side][epoch]),
      ),
    ),
  }));

export const withSpread = ({ mean, deviation }: Point): string =>
  `${formatPercent(mean, 2)} ± ${(100 * deviation).toFixed(2)}`;

/** Error bars are standard deviations: over the repetitions where there are several, else over the networks. */
export function analyseExperiment(
  kind: Experiment,
  trained: { x: number; networks: NetworkErrors[] }[],
  names: string[],
): ExperimentResult {
  const points = [...new Set(trained.map(({ x }) => x))].map((x) => {
    const repetitions = trained
      .filter((one) => one.x === x)
      .map(({ networks }) => networks.map(({ errors }) => sum(errors) / 2));
    return pointOf(
      x,
      repetitions.length > 1 ? repetitions.map((errors) => sum(errors) / errors.length) : repetitions[0],
    );
  });
  const [first, last] = [points[0], points.at(-1)!];
  const series = [{ name: names.join(' and '), points }];
  if (kind === 'scrambling') {
    const summary = `The error is ${withSpread(first)} with every letter shuffled, and ${withSpread(last)} with none.`;
    return { xTitle: 'Letters in a cell', series, fit: null, summary };
  }
  if (kind === 'length') {
    const fit = fitPowerLaw(points.slice(0, -1));
    const summary = fit
      ? `e = A × n^γ with A = ${(100 * fit.factor).toFixed(0)} ± ${(100 * fit.factorError).toFixed(0)}% and γ = ${fit.gamma.toFixed(2)} ± ${fit.gammaError.toFixed(2)}. ` +
        `At ${last.x} letters it predicts ${formatPercent(fit.factor * last.x ** fit.gamma, 2)}, and ${withSpread(last)} was measured.`
      : 'At some length the two were never confused, so no power law can be fitted.';
    const headline = fit && {
      'A (%)': 100 * fit.factor,
      'standard error of A': 100 * fit.factorError,
      gamma: fit.gamma,
      'standard error of gamma': fit.gammaError,
      [`predicted error at ${last.x} (%)`]: 100 * fit.factor * last.x ** fit.gamma,
    };
    return { xTitle: 'Letters in a sample', series, fit, summary, headline: headline ?? undefined };
  }
  const summary = `The error is ${withSpread(first)}.${kind === 'control' ? ' Two halves of one corpus should give 50%.' : ''}`;
  const headline = {
    'reported error (%)': 100 * first.mean,
    'its standard deviation': 100 * first.deviation,
  };
  return {
    xTitle: 'Epoch',
    series: learningCurves(trained[0].networks, names),
    fit: null,
    summary,
    headline,
  };
}
