import type { Samples } from '../../../shared/sources/text/samples.ts';
import type { NetworkSettings } from '../../../shared/sources/text/settings.ts';

/** What all the networks of a stack have in common. */
export interface Course {
  settings: NetworkSettings;
  /** Input `position * alphabetSize + symbol` is 1 for each letter of a sample; the others are 0. */
  alphabetSize: number;
  /** By language. */
  samples: Samples[];
  /** After an epoch, a hidden unit whose weights in and out are all smaller than this is removed. */
  dropBelow: number;
  /** How many networks are to come, where that is known: a stack needs no room for more. */
  networks?: number;
}

/** `weights` has a row for each input and a column for each unit. */
export interface Layer {
  weights: Float32Array;
  biases: Float32Array;
}

export interface Network {
  /** The languages that outputs 0 and 1 stand for. */
  languages: [number, number];
  /** The training samples in the order of every epoch, each as 2 × its index + its output. */
  order: Uint32Array;
  /** Each language's validation samples are the `foldSize` that start here. */
  firstHeldOut: number;
  /**
   * The two output units start as each other's negatives, and training keeps them so. A kernel may
   * therefore hold just the second.
   */
  layers: Layer[];
}

/**
 * A bit for each validation sample, set where the network answered wrongly: `mistakeWords` words for
 * output 0's language, then as many for output 1's. With equal outputs the answer is 0.
 */
export type Mistakes = Uint32Array;

/** Networks in training, each known by its slot. This is all that an engine does. */
export interface Stack {
  /** Whether room for one is room for all of a pair's networks that share an order, added at one time. */
  takesSiblings?: boolean;
  hasRoom(): boolean;
  add(network: Network): number;
  /**
   * Trains every network for one epoch. A slot's mistakes hold until the next call. Networks that are
   * added meanwhile start with the next epoch.
   */
  advance(): Promise<(slot: number) => Mistakes>;
  /** The present weights, in their first shape, with zeros for removed units. */
  layers(slot: number): Promise<Layer[]>;
  remove(slot: number): void;
  close(): void;
}

export const foldSize = ({ samples, folds }: NetworkSettings): number => samples / folds;
export const trainingSize = (settings: NetworkSettings): number =>
  2 * (settings.samples - foldSize(settings));
export const mistakeWords = (settings: NetworkSettings): number => Math.ceil(foldSize(settings) / 32);
export const inputCount = ({ settings, alphabetSize }: Course): number => settings.length * alphabetSize;

/** The output layer from its second unit. */
export const mirroredOutput = (weights: ArrayLike<number>, bias: number): Layer => ({
  weights: new Float32Array(2 * weights.length).map((_, k) => (k % 2 ? 1 : -1) * weights[k >> 1]),
  biases: Float32Array.of(-bias, bias),
});
