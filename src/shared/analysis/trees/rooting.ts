import { InputError } from '../../errors.ts';
import { listSome } from '../../wording.ts';
import { CladeKeys, unite } from './splits.ts';
import { bareLeaves, collapseZeroBranches, foldTree, type Tree, type TreeNode } from './tree.ts';

/** The tree rooted on the branch above `below`, `height` up from it. Labels are support, and stay with their branches. */
function rootAbove(tree: Tree, below: number, height: number): Tree {
  const { labels, nodes } = tree;
  const top = nodes.length - 1;
  const parent = new Map(nodes.flatMap(({ children }, node) => children.map((child) => [child, node])));
  const path = [below];
  while (path.at(-1) !== top) path.push(parent.get(path.at(-1)!)!);

  // What is off the path keeps its shape. The path's nodes follow, from the old root down, upside down.
  const turned = new Set(path.slice(1));
  const rooted: TreeNode[] = [];
  const index = new Map<number, number>();
  nodes.forEach((node, old) => {
    if (!turned.has(old))
      index.set(old, rooted.push({ ...node, children: node.children.map((child) => index.get(child)!) }) - 1);
  });
  let rest: number | undefined;
  for (let step = path.length - 1; step > 0; step--) {
    const { length = 0, label } = nodes[path[step - 1]];
    const branch = step === 1 ? length - height : length;
    const children = nodes[path[step]].children
      .filter((child) => child !== path[step - 1])
      .map((child) => index.get(child)!);
    if (rest !== undefined) children.push(rest);
    if (children.length > 1) {
      rest = rooted.push({ children, length: branch, label }) - 1;
    } else {
      rest = children[0];
      rooted[rest].length = (rooted[rest].length ?? 0) + branch;
    }
  }
  rooted[index.get(below)!].length = height;
  return { labels, nodes: [...rooted, { children: [index.get(below)!, rest!] }] };
}

/** Halfway along the longest path between two leaves. */
export function rootAtMidpoint(tree: Tree): Tree {
  const lengthOf = (node: number): number => Math.max(0, tree.nodes[node].length ?? 0);
  let longest = { length: -1, from: 0 };
  // By node: how far down its farthest leaf is, and through which child.
  const farthest = foldTree<{ depth: number; via: number }>(
    tree,
    (row) => ({ depth: 0, via: row }),
    (below, node) => {
      const [first, second] = tree.nodes[node].children
        .map((via, k) => ({ depth: below[k].depth + lengthOf(via), via }))
        .sort((a, b) => b.depth - a.depth);
      if (first.depth + second.depth > longest.length)
        longest = { length: first.depth + second.depth, from: first.via };
      return first;
    },
  );
  let node = longest.from;
  while (farthest[node].depth > longest.length / 2) node = farthest[node].via;
  return rootAbove(tree, node, longest.length / 2 - farthest[node].depth);
}

/** Halfway along the branch that parts these rows from the rest. */
export function rootAtOutgroup(tree: Tree, rows: number[]): Tree {
  const keys = new CladeKeys(tree.labels);
  const wanted = keys.split([...new Set(rows)].map((row) => keys.leaves[row]).reduce(unite, 0));
  const node = keys
    .clades(tree)
    .slice(0, -1)
    .findIndex((clade) => keys.split(clade) === wanted);
  if (node < 0)
    throw new InputError(
      `No branch parts ${listSome(rows.map((row) => tree.labels[row]))} from the rest, so they can't be the outgroup.`,
    );
  return rootAbove(tree, node, (tree.nodes[node].length ?? 0) / 2);
}

/** The tree on some of its leaves, under new labels: `rows[k]` becomes row k. Unbranching nodes go. */
export function restrict(
  tree: Tree,
  rows: readonly number[],
  labels = rows.map((row) => tree.labels[row]),
): Tree {
  const { nodes } = bareLeaves(labels);
  const kept = new Map(rows.map((row, k) => [row, k]));
  rows.forEach((row, k) => (nodes[k].length = tree.nodes[row].length));
  foldTree(
    tree,
    (row) => kept.get(row),
    (below, old) => {
      const children = below.filter((child) => child !== undefined);
      const { length, unresolved } = tree.nodes[old];
      if (children.length > 1) return nodes.push({ children, length, ...(unresolved && { unresolved }) }) - 1;
      // Nested clades become one, which holds if any of them does.
      if (children.length === 1 && !unresolved && old < tree.nodes.length - 1)
        delete nodes[children[0]].unresolved;
      if (children.length === 1 && length !== undefined)
        nodes[children[0]].length = (nodes[children[0]].length ?? 0) + length;
      return children[0];
    },
  );
  nodes.at(-1)!.length = undefined;
  return collapseZeroBranches({ labels, nodes });
}
