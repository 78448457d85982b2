import { range } from '../../arrays.ts';
import type { DistanceMatrix } from './matrix.ts';

export interface Neighbour {
  row: number;
  distance: number;
  /** Its distance is only a lower bound. */
  atLeast: boolean;
}

/** Every other language, the nearest first. A lower bound follows a measured distance of the same size. */
export function neighboursOf({ labels, values, atLeast }: DistanceMatrix, of: number): Neighbour[] {
  const start = of * labels.length;
  return range(labels.length)
    .filter((row) => row !== of)
    .map((row) => ({ row, distance: values[start + row], atLeast: Boolean(atLeast?.[start + row]) }))
    .sort((a, b) => a.distance - b.distance || Number(a.atLeast) - Number(b.atLeast));
}
