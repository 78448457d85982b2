import { range, sum } from '../../arrays.ts';
import type { NetworkSettings } from './settings.ts';

/** An engine's seconds for each letter of training: with one hidden unit, and for each unit more. */
export interface Speed {
  oneUnit: number;
  perUnit: number;
}

/** About one core of the simd engine. It serves where only proportions or a rough size matter. */
export const NOMINAL_SPEED: Speed = { oneUnit: 7e-10, perUnit: 2e-10 };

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
export const epochSeconds = (settings: NetworkSettings, speed: Speed): number[] =>
  range(settings.epochs).map(
    (epoch) =>
      lettersPerEpoch(settings) * (speed.oneUnit + speed.perUnit * (unitsAlive(settings, epoch) - 1)),
  );

export const trainingSeconds = (settings: NetworkSettings, networks: number, speed: Speed): number =>
  networks * sum(epochSeconds(settings, speed));
