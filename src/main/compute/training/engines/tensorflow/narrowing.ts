import { range } from '../../../../../shared/arrays.ts';
import type { Layer } from '../../engine.ts';

/** The places of a one-layer network's hidden units that have a weight of `threshold` or more. */
export function livingUnits([hidden, output]: Layer[], threshold: number): number[] {
  const width = hidden.biases.length;
  const alive = new Uint8Array(width);
  hidden.weights.forEach((weight, k) => (alive[k % width] |= Number(Math.abs(weight) >= threshold)));
  output.weights.forEach((weight, k) => (alive[k >> 1] |= Number(Math.abs(weight) >= threshold)));
  return range(width).filter((place) => alive[place]);
}

/**
 * The network with the unit at `places[k]` in place k. Where that is undefined or -1 the unit is all
 * zeros, which gives nothing and learns nothing.
 */
export function rearranged([hidden, output]: Layer[], places: number[], width: number): Layer[] {
  const before = hidden.biases.length;
  const pick = (values: Float32Array, place: number, stride: number, offset: number): number =>
    places[place] >= 0 ? values[places[place] * stride + offset] : 0;
  return [
    {
      weights: new Float32Array((hidden.weights.length / before) * width).map((_, k) =>
        pick(hidden.weights, k % width, 1, Math.floor(k / width) * before),
      ),
      biases: new Float32Array(width).map((_, place) => pick(hidden.biases, place, 1, 0)),
    },
    {
      weights: new Float32Array(2 * width).map((_, k) => pick(output.weights, k >> 1, 2, k & 1)),
      biases: output.biases,
    },
  ];
}
