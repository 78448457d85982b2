import { sum } from '../../arrays.ts';
import { leafOrder, leavesOf, TIE, type Dendrogram, type Merge } from './dendrogram.ts';
import { treeOfClades } from './from-clades.ts';
import { CladeKeys, splitsOf, unite } from './splits.ts';
import { toTree, type Tree } from './tree.ts';

interface Seen {
  /** By group of replicates. */
  counts: number[];
  /** Where it was first found, for its members. */
  merges: Merge[];
  merge: number;
  /** Whether its split is one of the reference tree's. */
  inReference: boolean;
}

/** How often a test found each clade of a tree. */
export interface Support {
  replicates: number;
  /** By merge. Null at the root, and where a branch has no length and so makes no clade. */
  shares: (number | null)[];
  /** The clades found in more than half the replicates, each labelled with its percentage. */
  consensus: Tree;
}

export const percentLabel = (share: number | null): string | undefined =>
  // Rounded down, so that 100 means always.
  share === null ? undefined : String(Math.floor(100 * share + 1e-9));

export function meanSupport(shares: (number | null)[]): number | null {
  const clades = shares.filter((share) => share !== null);
  return clades.length ? sum(clades) / clades.length : null;
}

/**
 * Counts the clades of replicate trees, which may come in groups, against a reference tree on the same rows.
 * Neighbour-joining trees have no root, so theirs are counted as splits, which no rooting can move.
 */
export class CladeTally {
  readonly #reference: Dendrogram;
  readonly #keys: CladeKeys;
  readonly #splits: Map<number, number>;
  readonly #seen = new Map<number, Seen>();
  readonly #clades: Float64Array;
  readonly #sizes: Int32Array;
  readonly replicates: number[];

  constructor(reference: Dendrogram, groups = 1) {
    const nodes = 2 * reference.labels.length - 1;
    this.#reference = reference;
    this.#keys = new CladeKeys(reference.labels);
    this.#splits = splitsOf(toTree(reference), this.#keys);
    this.#clades = new Float64Array(nodes);
    this.#clades.set(this.#keys.leaves);
    this.#sizes = new Int32Array(nodes).fill(1);
    this.replicates = new Array<number>(groups).fill(0);
  }

  #forClades(merges: Merge[], visit: (clade: number, merge: number, underRoot: boolean) => void): void {
    const leaves = merges.length + 1;
    const [clades, sizes] = [this.#clades, this.#sizes];
    for (let k = 0; k < merges.length; k++) {
      const { left, right, height, lengths } = merges[k];
      clades[leaves + k] = unite(clades[left], clades[right]);
      sizes[leaves + k] = sizes[left] + sizes[right];
      for (let side = 0; side < 2; side++) {
        const merge = (side ? right : left) - leaves;
        if (merge < 0 || Math.abs(lengths ? 2 * lengths[side] : height - merges[merge].height) <= TIE)
          continue;
        if (!lengths) visit(clades[leaves + merge], merge, k === leaves - 2);
        else if (sizes[leaves + merge] < leaves - 1)
          visit(this.#keys.split(clades[leaves + merge]), merge, k === leaves - 2);
      }
    }
  }

  /** Returns the tree's Robinson-Foulds distance to the reference. */
  add(merges: Merge[], group = 0): number {
    const leaves = merges.length + 1;
    let distance = this.#splits.size;
    let rootSplitCounted = false;
    this.replicates[group]++;
    this.#forClades(merges, (clade, merge, underRoot) => {
      if (underRoot && rootSplitCounted && merges[0].lengths) return;
      let seen = this.#seen.get(clade);
      if (!seen) {
        const inReference = this.#splits.has(this.#keys.split(clade));
        this.#seen.set(clade, (seen = { counts: this.replicates.map(() => 0), merges, merge, inReference }));
      }
      seen.counts[group]++;
      // The root's two sides are one split.
      if (this.#sizes[leaves + merge] === leaves - 1 || (underRoot && rootSplitCounted)) return;
      rootSplitCounted = underRoot;
      distance += seen.inReference ? -1 : 1;
    });
    return distance;
  }

  /** In one group of replicates, or in all. */
  shares(group?: number): (number | null)[] {
    const total = (counts: number[]): number => (group === undefined ? sum(counts) : counts[group]);
    const shares = this.#reference.merges.map((): number | null => null);
    if (total(this.replicates) === 0) return shares;
    this.#forClades(this.#reference.merges, (clade, merge) => {
      const seen = this.#seen.get(clade);
      shares[merge] = seen ? total(seen.counts) / total(this.replicates) : 0;
    });
    return shares;
  }

  /** Majority clades never conflict (Margush & McMorris 1981). Splits are left for `rootedConsensus` to root. */
  #consensus(): Tree {
    const { labels } = this.#reference;
    const { order } = leafOrder(this.#reference);
    const replicates = sum(this.replicates);
    const clades = [...this.#seen.values()]
      .filter(({ counts }) => 2 * sum(counts) > replicates)
      .map(({ counts, merges, merge }) => {
        const inside = new Set(leavesOf(leafOrder({ labels, merges }), labels.length + merge));
        // Splits nest as clades do if each is taken on the side away from one and the same language.
        const turned = merges[0].lengths !== undefined && inside.has(order[0]);
        return {
          members: order.filter((row) => inside.has(row) !== turned),
          label: percentLabel(sum(counts) / replicates),
        };
      });
    return treeOfClades(labels, clades, order);
  }

  support(): Support {
    return { replicates: sum(this.replicates), shares: this.shares(), consensus: this.#consensus() };
  }
}
