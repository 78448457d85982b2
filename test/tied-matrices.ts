import { distanceMatrix, type DistanceMatrix } from '../src/shared/analysis/matrices/matrix.ts';
import { range } from '../src/shared/arrays.ts';
import { Random } from '../src/shared/random.ts';

type Between = (i: number, j: number) => number;
const drawn = (size: number, draw: () => number): number[] => range(size).map(draw);
const ones = (bits: number): number => bits && 1 + ones(bits & (bits - 1));
const depthOfSplit: Between = (i, j) => 32 - Math.clz32(i ^ j);

const SHAPES = {
  'all equal': () => () => 1,
  'all zero': () => () => 0,
  'two values': (_, random) => () => 1 + random.below(2),
  'one pair in fifty is closer': (_, random) => () => (random.below(50) ? 1 : 0.5),
  'five languages, many times each'(_, random) {
    const between = drawn(25, () => 1 + random.fraction());
    return (i, j) => (i % 5 === j % 5 ? 0 : between[5 * Math.min(i % 5, j % 5) + Math.max(i % 5, j % 5)]);
  },
  'equal pairs': () => (i, j) => (i >> 1 === j >> 1 ? 0 : 1),
  'equal fours': () => (i, j) => (i >> 2 === j >> 2 ? 0.3 : 1),
  'equal families of seventy': () => (i, j) => (Math.floor(i / 70) === Math.floor(j / 70) ? 0.3 : 1),
  'equal families of three pairs': () => (i, j) =>
    i >> 1 === j >> 1 ? 0 : Math.floor(i / 6) === Math.floor(j / 6) ? 0.5 : 1,
  'a ring': (size) => (i, j) => Math.min(j - i, size - j + i),
  'a cube': () => (i, j) => ones(i ^ j),
  'two families': () => (i, j) => (i % 2 === j % 2 ? 0.3 : 0.7),
  'balanced ultrametric': () => depthOfSplit,
  'ultrametric of few levels': () => (i, j) => Math.ceil(depthOfSplit(i, j) / 5),
  ladder: () => (i, j) => Math.max(i, j),
  star(size, random) {
    const arms = drawn(size, () => random.fraction());
    return (i, j) => arms[i] + arms[j];
  },
  'star with pairs'(size, random) {
    const [arms, shared] = [drawn(size, () => 1 + random.fraction()), drawn(size, () => random.fraction())];
    return (i, j) => arms[i] + arms[j] - (i >> 1 === j >> 1 && i % 4 < 2 ? shared[i >> 1] : 0);
  },
  'one centre': () => (i, j) => (i && j ? 2 : 1),
  'six yes-or-no features'(size, random) {
    const rows = drawn(size, () => random.below(64));
    return (i, j) => ones(rows[i] ^ rows[j]) / 6;
  },
} satisfies Record<string, (size: number, random: Random) => Between>;

export const TIED_SHAPES = Object.keys(SHAPES) as (keyof typeof SHAPES)[];

/** Distances that are full of ties, times `scale`, between languages whose labels are in a random order. */
export function tiedMatrix(
  shape: keyof typeof SHAPES,
  size: number,
  seed: number,
  scale = 1,
): DistanceMatrix {
  const random = new Random(seed, shape);
  const between: Between = SHAPES[shape](size, random);
  const labels = range(size).map((row) => `${random.below(1e6)}-${row}`);
  return distanceMatrix(labels, (i, j) => scale * between(i, j));
}
