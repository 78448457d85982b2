// Collapsing clades and focusing on one, which only the screen does. A clade is named by its members' labels.
import { leavesUnder } from '../../analysis/trees/tree.ts';
import { cladeNode, type DrawnTree } from '../trees/drawn-tree.ts';

export interface Folding {
  collapsed: string[][];
  /** Each is inside the one before it, and the last is shown. */
  focused: string[][];
}

export const UNFOLDED: Folding = { collapsed: [], focused: [] };

/** The node of two or more languages, if they are a clade of this tree. */
export function nodeOf(tree: DrawnTree, members: Iterable<string>): number | undefined {
  const wanted = new Set(members);
  const rows = new Set(tree.labels.flatMap((label, row) => (wanted.has(label) ? row : [])));
  return rows.size > 1 ? cladeNode(tree, rows) : undefined;
}

/** What is no clade of this tree is passed over, and holds again when its tree comes back. */
export function foldedTree(
  tree: DrawnTree,
  { collapsed, focused }: Folding,
  nameOf: (rows: number[]) => string,
): DrawnTree {
  const top = focused.map((members) => nodeOf(tree, members)).findLast(Boolean) ?? tree.nodes.length - 1;
  // Every node comes after its children, so the nodes up to a clade's are a tree with that root.
  const nodes = tree.nodes.slice(0, top + 1);
  for (const members of collapsed) {
    const node = nodeOf(tree, members);
    if (node !== undefined && node < top)
      nodes[node] = { ...nodes[node], collapsed: nameOf(leavesUnder(tree, node)) };
  }
  return { ...tree, nodes };
}

/** With whatever hides these languages undone. */
export function revealing({ collapsed, focused }: Folding, labels: ReadonlySet<string>): Folding {
  const countIn = (members: string[]): number => members.filter((label) => labels.has(label)).length;
  return {
    collapsed: collapsed.filter((members) => [0, members.length].includes(countIn(members))),
    focused: focused.filter((members) => countIn(members) === labels.size),
  };
}
