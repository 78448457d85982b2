import { bisectLeft } from 'd3-array';
import { Random } from '../../random.ts';
import { foldTree, leavesUnder, type Tree } from './tree.ts';

const ROUNDS = 12;
const STARTS = 8;

/** How many lines cross if those to the sorted places `upper` start above those to `lower`. */
function crossingsBetween(upper: number[], lower: number[]): number {
  if (upper.length > lower.length) return upper.length * lower.length - crossingsBetween(lower, upper);
  return upper.reduce((count, place) => count + bisectLeft(lower, place), 0);
}

/** The shorter goes into the longer, so that a comb of a tree doesn't copy its places at every node. */
function merged(a: number[], b: number[]): number[] {
  if (a.length < b.length) return merged(b, a);
  for (const place of b) a.splice(bisectLeft(a, place), 0, place);
  return a;
}

/** Turns each node's children to face the other tree, which for two children is the best that can be done. */
function face(tree: Tree, other: Tree): { tree: Tree; crossings: number } {
  const placeOf = new Map(leavesUnder(other).map((row, place) => [row, place]));
  const nodes = [...tree.nodes];
  let crossings = 0;
  foldTree(
    tree,
    (row) => [placeOf.get(row)!],
    (below, node) => {
      const sides = nodes[node].children.map((child, k) => ({ child, places: below[k] }));
      sides.sort((a, b) => crossingsBetween(a.places, b.places) - crossingsBetween(b.places, a.places));
      nodes[node] = { ...nodes[node], children: sides.map(({ child }) => child) };
      return sides.reduce((above: number[], { places }) => {
        crossings += crossingsBetween(above, places);
        return merged(above, places);
      }, []);
    },
  );
  return { tree: { ...tree, nodes }, crossings };
}

/** Two trees on the same rows, with branches turned so that few of the lines between their leaves cross. */
export function untangle(first: Tree, second: Tree): { trees: [Tree, Tree]; crossings: number } {
  const random = new Random('untangle');
  let best = { trees: [first, second] as [Tree, Tree], crossings: Infinity };
  for (let start = 0; start < (first.labels.length > 300 ? 1 : STARTS) && best.crossings > 0; start++) {
    const shuffled = first.nodes.map((node) => ({ ...node, children: random.shuffle([...node.children]) }));
    let left = start ? { ...first, nodes: shuffled } : first;
    for (let round = 0, previous = Infinity; round < ROUNDS; round++) {
      const right = face(second, left).tree;
      const { tree, crossings } = face(left, right);
      if (crossings < best.crossings) best = { trees: [tree, right], crossings };
      if (crossings >= previous) break;
      [left, previous] = [tree, crossings];
    }
  }
  return best;
}
