import { foldTree, leavesUnder } from '../../analysis/trees/tree.ts';
import { nodePlaces, visibleNodes, type DrawnTree } from '../trees/drawn-tree.ts';

/** A tree's tips as rows. Places and spans are by node, in rows from the top. */
export interface TreeRows {
  tips: number[];
  /** The leaves of each tip. */
  leaves: number[][];
  length: number;
  places: number[];
  spans: { from: number; to: number; deepest: number }[];
  /** The rows that a collapsed clade takes. */
  wedge: number;
}

export function treeRows(tree: DrawnTree): TreeRows {
  const { tips, forks } = visibleNodes(tree);
  const deepest = foldTree(
    tree,
    (row) => tree.nodes[row].depth,
    (below) => below.reduce((a, b) => Math.max(a, b)),
  );
  // Among thousands of rows, a wedge of one row would be lost.
  const wedge = Math.max(1.3, tips.length / 150);
  const spans: TreeRows['spans'] = new Array(tree.nodes.length);
  let length = 0;
  for (const node of tips)
    spans[node] = {
      from: length,
      to: (length += node < tree.labels.length ? 1 : wedge),
      deepest: deepest[node],
    };
  for (const node of forks) {
    const { children } = tree.nodes[node];
    spans[node] = { from: spans[children[0]].from, to: spans[children.at(-1)!].to, deepest: deepest[node] };
  }
  const places = nodePlaces(tree, (rank) => (spans[tips[rank]].from + spans[tips[rank]].to) / 2);
  return { tips, leaves: tips.map((node) => leavesUnder(tree, node)), length, places, spans, wedge };
}

/** A clade thinner than this, in points, looks like one line. */
const THINNEST = 0.8;

/**
 * The tree with only what can be seen between the rows `from` and `to`, each `pitch` points tall, so that a frame
 * costs the same however large the tree is. A fork keeps its value and ring only where they have `room`.
 */
export function prunedTree(
  tree: DrawnTree,
  { spans, places }: TreeRows,
  { from, to, pitch, room }: Record<'from' | 'to' | 'pitch' | 'room', number>,
): DrawnTree {
  const nodes = [...tree.nodes];
  const heightOf = (node: number): number => pitch * (spans[node].to - spans[node].from);
  const pending = [nodes.length - 1];
  for (let node; (node = pending.pop()) !== undefined;) {
    const { children, collapsed, label, tied } = nodes[node];
    const isOpen = children.length > 0 && collapsed === undefined;
    const hasRoom =
      places[node] > from &&
      places[node] < to &&
      (isOpen ? children : [node]).every((part) => heightOf(part) >= room);
    if ((label || tied) && !hasRoom) nodes[node] = { ...nodes[node], label: undefined, tied: false };
    if (!isOpen) continue;
    if (spans[node].to < from || spans[node].from > to || heightOf(node) < THINNEST)
      nodes[node] = { ...nodes[node], collapsed: '', depth: spans[node].deepest };
    else for (const child of children) pending.push(child);
  }
  return { ...tree, nodes };
}
