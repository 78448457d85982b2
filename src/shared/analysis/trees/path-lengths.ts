import { foldTree, leavesUnder, type Tree } from './tree.ts';

/** The length of the path between every two leaves, as a square array. */
export function pathLengths(tree: Tree): Float64Array {
  const n = tree.labels.length;
  const depth = new Float64Array(tree.nodes.length);
  for (let node = depth.length - 1; node >= n; node--)
    for (const child of tree.nodes[node].children)
      depth[child] = depth[node] + (tree.nodes[child].length ?? 0);
  const order = leavesUnder(tree);
  const placeOf = new Map(order.map((row, place) => [row, place]));
  const lengths = new Float64Array(n * n);
  foldTree(
    tree,
    (row) => [placeOf.get(row)!, placeOf.get(row)! + 1],
    (spans, node) => {
      const end = spans.at(-1)![1];
      for (const [from, to] of spans) {
        for (let a = from; a < to; a++) {
          for (let b = to; b < end; b++) {
            lengths[order[a] * n + order[b]] = lengths[order[b] * n + order[a]] =
              depth[order[a]] + depth[order[b]] - 2 * depth[node];
          }
        }
      }
      return [spans[0][0], end];
    },
  );
  return lengths;
}
