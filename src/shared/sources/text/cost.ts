import { range, sum } from '../../arrays.ts';
import type { NetworkSettings } from './settings.ts';

/** An engine's seconds for each letter of training: with one hidden unit, and for each unit more. */
export interface Speed {
  oneUnit: number;
  perUnit: number;
  /** How many networks it trains in one pass, where they can share it. */
  lanes?: number;
}

export const SIMD_LANES = 4;
/** What a pass for several networks costs, against a pass for one. */
const SHARED_PASS = 1.5;

/** About one core of the simd engine. It serves where only proportions or a rough size matter. */
export const NOMINAL_SPEED: Speed = { oneUnit: 7e-10, perUnit: 2e-10, lanes: SIMD_LANES };

/** Whether the processor trains a pair's networks in one pass over the samples. */
export const sharesPasses = ({ order, hidden }: NetworkSettings): boolean =>
  order === 'shared' && hidden === 1;

export const lettersPerEpoch = ({ samples, folds, length }: NetworkSettings): number =>
  2 * samples * (1 - 1 / folds) * length;

/**
 * How many hidden units are likely to be alive. They begin to die once the L1 penalty has worn the
 * starting weights down; the law after that is a fit to the paper's network on European languages.
 */
function unitsAlive(settings: NetworkSettings, epoch: number): number {
  const { hidden, length, batch, rate, l1 } = settings;
  const steps = (epoch * lettersPerEpoch(settings)) / length / batch;
  const wear = (steps * rate * l1) / Math.sqrt(6 / (26 * length + hidden));
  return Math.max(Math.min(hidden, 8), hidden * Math.min(1, 0.9 * wear ** -1.6));
}

/** The seconds that each epoch of one network takes. */
export function epochSeconds(settings: NetworkSettings, { oneUnit, perUnit, lanes }: Speed): number[] {
  const readers = settings.folds - 1;
  const share = lanes && sharesPasses(settings) ? (SHARED_PASS * Math.ceil(readers / lanes)) / readers : 1;
  return range(settings.epochs).map(
    (epoch) => share * lettersPerEpoch(settings) * (oneUnit + perUnit * (unitsAlive(settings, epoch) - 1)),
  );
}

export const trainingSeconds = (settings: NetworkSettings, networks: number, speed: Speed): number =>
  networks * sum(epochSeconds(settings, speed));
