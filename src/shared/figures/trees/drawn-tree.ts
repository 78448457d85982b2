import { sum } from '../../arrays.ts';
import { nodeHeights, type Dendrogram } from '../../analysis/trees/dendrogram.ts';
import { foldTree, leavesUnder, type Tree, type TreeNode } from '../../analysis/trees/tree.ts';

export interface DrawnNode extends TreeNode {
  /** From the root. */
  depth: number;
  /** Another join was equally close. */
  tied?: boolean;
  /** Its branch stands out. */
  marked?: boolean;
  /** Across its branch, for a change. */
  bar?: 'filled' | 'hollow';
  /** It is drawn as one tip, with this name. */
  collapsed?: string;
}

/** Any tree as the figures take it. Inner nodes' labels are drawn, as support. */
export interface DrawnTree extends Tree {
  nodes: DrawnNode[];
  /** An axis gives `heights` from the tips and `lengths` from the root. Mere `levels` have no scale. */
  scale: 'heights' | 'lengths' | 'levels';
  deepest: number;
}

/** Each join at its true height. `mergeLabels` and `unresolved` go by merge. */
export function fromDendrogram(
  tree: Dendrogram,
  mergeLabels: (string | undefined)[] = [],
  unresolved: boolean[] = [],
): DrawnTree {
  const heights = nodeHeights(tree);
  const deepest = heights.at(-1)!;
  const joins = tree.merges.map(({ left, right, tied }, k) => ({
    children: [left, right],
    depth: deepest - heights[tree.labels.length + k],
    label: mergeLabels[k],
    unresolved: unresolved[k],
    tied,
  }));
  const leaves = tree.labels.map(() => ({ children: [], depth: deepest }));
  return { labels: tree.labels, nodes: [...leaves, ...joins], scale: 'heights', deepest };
}

/** A negative branch is drawn as none. By `levels`, the tips line up. */
export function fromTree(tree: Tree, scale: 'lengths' | 'levels', marked: readonly number[] = []): DrawnTree {
  const nodes: DrawnNode[] = tree.nodes.map((node) => ({ ...node, depth: 0 }));
  if (scale === 'levels') {
    const levels = foldTree(
      tree,
      () => 0,
      (below) => 1 + below.reduce((a, b) => Math.max(a, b)),
    );
    nodes.forEach((node, k) => (node.depth = levels.at(-1)! - levels[k]));
  } else {
    for (const { children, depth } of nodes.toReversed())
      for (const child of children) nodes[child].depth = depth + Math.max(0, nodes[child].length ?? 0);
  }
  for (const node of marked) nodes[node].marked = true;
  return {
    labels: tree.labels,
    nodes,
    scale,
    deepest: nodes.reduce((most, { depth }) => Math.max(most, depth), 0),
  };
}

/** The lowest node that has all of these rows under it. */
const commonAncestor = (tree: Tree, rows: ReadonlySet<number>): number =>
  foldTree(tree, (row) => Number(rows.has(row)), sum).indexOf(rows.size);

/** The node whose leaves are just these rows, if they are a clade. */
export function cladeNode(tree: Tree, rows: ReadonlySet<number>): number | undefined {
  const node = commonAncestor(tree, rows);
  return leavesUnder(tree, node).length === rows.size ? node : undefined;
}

/** The leaves of the smallest clade that has all of these rows. */
export const smallestClade = (tree: Tree, rows: ReadonlySet<number>): number[] =>
  leavesUnder(tree, commonAncestor(tree, rows));

/** What is not inside a collapsed clade: the tips from top to bottom, and the forks with children first. */
export function visibleNodes({ nodes }: DrawnTree): { tips: number[]; forks: number[] } {
  const [tips, forks]: number[][] = [[], []];
  const pending = [nodes.length - 1];
  for (let node; (node = pending.pop()) !== undefined;) {
    const { children, collapsed } = nodes[node];
    if (children.length === 0 || collapsed !== undefined) tips.push(node);
    else {
      forks.push(node);
      for (const child of children.toReversed()) pending.push(child);
    }
  }
  return { tips, forks: forks.reverse() };
}

/** Each visible node's place across the tree: a fork lies midway between its outer children. `placeOf` takes a tip's rank. */
export function nodePlaces(tree: DrawnTree, placeOf: (rank: number) => number): number[] {
  const { tips, forks } = visibleNodes(tree);
  const places: number[] = [];
  tips.forEach((node, rank) => (places[node] = placeOf(rank)));
  for (const node of forks) {
    const { children } = tree.nodes[node];
    places[node] = (places[children[0]] + places[children.at(-1)!]) / 2;
  }
  return places;
}

/** Tells each node's clade from others, however the tree is rotated: by its size, and its first and last labels in code order. */
export const cladeIds = (tree: Tree): string[] =>
  foldTree(
    tree,
    (row) => ({ ends: [tree.labels[row]], size: 1 }),
    (below) => {
      const all = below.flatMap(({ ends }) => ends).sort();
      return { ends: [all[0], all.at(-1)!], size: sum(below.map(({ size }) => size)) };
    },
  ).map(({ ends, size }) => `${size} ${ends.join(' ')}`);
