import { Random } from '../../../shared/random.ts';
import { networksPerPair, type NetworkSettings } from '../../../shared/sources/text/settings.ts';
import { foldSize, inputCount, mirroredOutput, type Course, type Layer, type Network } from './engine.ts';
import { ownOrder, sharedOrders } from './orders.ts';

/** A course, with what seeds its networks. */
export interface Assignment extends Course {
  seed: number;
  /** Of each language's letters. */
  hashes: string[];
  keepAnswers?: boolean;
}

/**
 * One network of a run. `first` is the language with the smaller hash, so that a pair is the same in any
 * run. `replicate` counts the folds, then the folds again with the labels exchanged.
 */
export interface NetworkId {
  first: number;
  second: number;
  replicate: number;
}

/** An id as one number, so that a million of them are one array. */
export const packId = (id: NetworkId, languages: number, settings: NetworkSettings): number =>
  (id.first * languages + id.second) * networksPerPair(settings) + id.replicate;

export function unpackId(packed: number, languages: number, settings: NetworkSettings): NetworkId {
  const replicate = packed % networksPerPair(settings);
  const pair = (packed - replicate) / networksPerPair(settings);
  return { first: Math.floor(pair / languages), second: pair % languages, replicate };
}

export const isExchanged = (replicate: number, { folds }: NetworkSettings): boolean => replicate >= folds;

/** In the paper's kind of network, under L1, a unit this weak never recovers. In any other, nothing is dropped. */
export const dropThreshold = ({ l1, secondLayer, optimiser }: NetworkSettings): number =>
  l1 > 0 && secondLayer === 0 && optimiser === 'sgd' ? 0.001 : 0;

/** Uniform within ±√(6 / (inputs + units)), after Glorot & Bengio (2010). */
function randomLayer(inputs: number, units: number, random: Random): Layer {
  const bound = Math.sqrt(6 / (inputs + units));
  const weights = new Float32Array(inputs * units);
  for (let k = 0; k < weights.length; k++) weights[k] = (2 * random.fraction() - 1) * bound;
  return { weights, biases: new Float32Array(units) };
}

const zeroLayer = (inputs: number, units: number): Layer => ({
  weights: new Float32Array(inputs * units),
  biases: new Float32Array(units),
});

function initialLayers(course: Course, random: Random): Layer[] {
  const { hidden, secondLayer, start } = course.settings;
  if (start === 'zero') return [zeroLayer(inputCount(course), 1), mirroredOutput([1], 0)];
  return [
    randomLayer(inputCount(course), hidden, random),
    ...(secondLayer ? [randomLayer(hidden, secondLayer, random)] : []),
    zeroLayer(secondLayer || hidden, 2),
  ];
}

/** Siblings are a pair's networks that have the labels the same way round: one for each fold. */
export function buildNetworks(assignment: Assignment, siblings: NetworkId[]): Network[] {
  const { settings, seed, hashes } = assignment;
  const [{ first, second }] = siblings;
  const exchanged = isExchanged(siblings[0].replicate, settings);
  const randomFor = (key: number | string): Random =>
    new Random(seed, hashes[first], hashes[second], key, Number(exchanged));
  // Exchanged networks have another order: in the same, from a zero start, they would only mirror the others.
  const shared = settings.order === 'shared' ? sharedOrders(settings, randomFor('order')) : undefined;
  return siblings.map(({ replicate }) => {
    const fold = replicate % settings.folds;
    const random = randomFor(fold);
    return {
      languages: exchanged ? [second, first] : [first, second],
      order: shared?.(fold) ?? ownOrder(settings, fold, random),
      firstHeldOut: fold * foldSize(settings),
      layers: initialLayers(assignment, random),
    };
  });
}
