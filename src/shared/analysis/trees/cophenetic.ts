import { sum } from '../../arrays.ts';
import type { DistanceMatrix } from '../matrices/matrix.ts';
import { leafOrder, TIE, type Dendrogram } from './dendrogram.ts';

/**
 * The correlation, over all pairs, between a distance and the height at which the tree joins the pair
 * (Sokal & Rohlf 1962). Null where either is constant, as with two languages.
 */
export function copheneticCorrelation({ labels, values }: DistanceMatrix, tree: Dendrogram): number | null {
  const n = labels.length;
  const { order, start, size } = leafOrder(tree);
  const pairs = (n * (n - 1)) / 2;
  const weighted = (term: (height: number) => number): number =>
    sum(tree.merges.map(({ left, right, height }) => term(height) * size[left] * size[right]));
  const meanHeight = weighted((height) => height) / pairs;
  const heightSquares = weighted((height) => (height - meanHeight) ** 2);

  // The rows are read straight through, leaf by leaf down the page. From one leaf to the next, only the
  // heights to the leaves under the join between the two change.
  const heightTo = new Float64Array(n);
  const setHeight = (node: number, height: number): void => {
    for (let at = start[node]; at < start[node] + size[node]; at++) heightTo[order[at]] = height - meanHeight;
  };
  const joinAbove = new Map(tree.merges.map((merge) => [start[merge.right], merge]));
  const sums = new Float64Array(3);
  order.forEach((row, place) => {
    const join = joinAbove.get(place);
    if (join) setHeight(join.left, join.height);
    for (let node = join?.right ?? 2 * n - 2; node >= n; node = tree.merges[node - n].left) {
      setHeight(tree.merges[node - n].right, tree.merges[node - n].height);
    }
    addRow(sums, values, row * n, row + 1, heightTo, meanHeight);
  });
  const distanceSquares = sums[1] - sums[0] ** 2 / pairs;
  const constant = pairs * (TIE * meanHeight) ** 2;
  return distanceSquares > constant && heightSquares > constant
    ? sums[2] / Math.sqrt(distanceSquares * heightSquares)
    : null;
}

/** Adds a row's distances from `from` on, less `centre`: their sum, their squares, and their products with the heights. */
function addRow(
  sums: Float64Array,
  values: Float64Array,
  offset: number,
  from: number,
  heights: Float64Array,
  centre: number,
): void {
  let total = 0;
  let squares = 0;
  let products = 0;
  for (let j = from; j < heights.length; j++) {
    const distance = values[offset + j] - centre;
    total += distance;
    squares += distance * distance;
    products += distance * heights[j];
  }
  sums[0] += total;
  sums[1] += squares;
  sums[2] += products;
}
