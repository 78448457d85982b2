import { Random } from '../../random.ts';
import { collapseZeroBranches, foldTree, type Tree } from './tree.ts';

const MODULUS = 2 ** 52;

/**
 * Names a set of languages by one number: the sum of a random 52-bit key for each. Two different sets
 * share a name about once in 10^15 comparisons.
 */
export class CladeKeys {
  readonly leaves: number[];
  readonly #all: number;

  constructor(labels: readonly string[]) {
    this.leaves = labels.map((label) => {
      const random = new Random('clade', label);
      return random.below(2 ** 20) * 2 ** 32 + random.uint32();
    });
    this.#all = this.leaves.reduce(unite, 0);
  }

  /** The same for a clade and for all the languages outside it. */
  split(clade: number): number {
    return Math.min(clade, this.#all - clade + (clade > this.#all ? MODULUS : 0));
  }

  /** By node. The tree's rows must be these labels'. */
  clades(tree: Tree): number[] {
    return foldTree(
      tree,
      (row) => this.leaves[row],
      (below) => below.reduce(unite, 0),
    );
  }
}

export function unite(a: number, b: number): number {
  return a + b < MODULUS ? a + b : a + b - MODULUS;
}

export const cladeSizes = (tree: Tree): number[] =>
  foldTree(
    tree,
    () => 1,
    (below) => below.reduce((a, b) => a + b),
  );

/** The splits with two or more languages on each side, each with a node that makes it. */
export function splitsOf(tree: Tree, keys = new CladeKeys(tree.labels)): Map<number, number> {
  const sizes = cladeSizes(tree);
  const splits = new Map<number, number>();
  keys.clades(tree).forEach((clade, node) => {
    if (sizes[node] > 1 && sizes[node] < tree.labels.length - 1) splits.set(keys.split(clade), node);
  });
  return splits;
}

/** The number of splits that just one of two trees on the same labels has (Robinson & Foulds 1981). Roots are ignored. */
export function robinsonFoulds(a: Tree, b: Tree): number {
  const [first, second] = [a, b].map(collapseZeroBranches);
  return nodesOnlyIn(first, second).length + nodesOnlyIn(second, first).length;
}

/** The nodes of `tree` whose split `other`, on the same labels, lacks. */
export function nodesOnlyIn(tree: Tree, other: Tree): number[] {
  const others = splitsOf(other);
  return [...splitsOf(tree)].flatMap(([split, node]) => (others.has(split) ? [] : node));
}
