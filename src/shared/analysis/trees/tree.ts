import { TIE, type Dendrogram } from './dendrogram.ts';

export interface TreeNode {
  children: number[];
  /** Of the branch above. */
  length?: number;
  /** An inner node's name, or its support. */
  label?: string;
  /** Its join is not to be trusted, for weak support or for resting on lower bounds. */
  unresolved?: boolean;
}

/**
 * A rooted tree with any number of children to a node. The first nodes are the leaves, in the order of
 * `labels`. Every node comes after its children, so a plain loop is a traversal and no depth is too great.
 */
export interface Tree {
  labels: string[];
  nodes: TreeNode[];
}

export const bareLeaves = (labels: string[]): Tree => ({
  labels,
  nodes: labels.map(() => ({ children: [] })),
});

/** A value for every node, from its children's values. */
export function foldTree<T>(
  { labels, nodes }: Tree,
  leaf: (row: number) => T,
  inner: (below: T[], node: number) => T,
): T[] {
  const values: T[] = [];
  nodes.forEach(({ children }, node) =>
    values.push(
      node < labels.length
        ? leaf(node)
        : inner(
            children.map((child) => values[child]),
            node,
          ),
    ),
  );
  return values;
}

/** The leaves under a node, from top to bottom. */
export function leavesUnder({ labels, nodes }: Tree, top = nodes.length - 1): number[] {
  const leaves: number[] = [];
  const pending = [top];
  for (let node; (node = pending.pop()) !== undefined;) {
    if (node < labels.length) leaves.push(node);
    else for (const child of nodes[node].children.toReversed()) pending.push(child);
  }
  return leaves;
}

/** An inner branch of no length is no clade: its children go to the node above. */
export function collapseZeroBranches({ labels, nodes }: Tree): Tree {
  const kept = nodes.slice(0, labels.length);
  foldTree<number[]>(
    { labels, nodes },
    (row) => [row],
    (below, node) => {
      const isZero = node < nodes.length - 1 && Math.abs(nodes[node].length ?? 1) <= TIE / 2;
      return isZero ? below.flat() : [kept.push({ ...nodes[node], children: below.flat() }) - 1];
    },
  );
  return { labels, nodes: kept };
}

/** A node stands at half its merge's height, so that a path is as long as its cophenetic distance. */
export function toTree({ labels, merges }: Dendrogram, mergeLabels: (string | undefined)[] = []): Tree {
  const { nodes } = bareLeaves(labels);
  merges.forEach(({ left, right, height, lengths }, k) => {
    [left, right].forEach((child, side) => {
      nodes[child].length = lengths?.[side] ?? (height - (merges[child - labels.length]?.height ?? 0)) / 2;
    });
    nodes.push({ children: [left, right], label: mergeLabels[k] });
  });
  return collapseZeroBranches({ labels, nodes });
}
