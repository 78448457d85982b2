import { sum } from '../../arrays.ts';
import { bareLeaves, leavesUnder, type Tree } from './tree.ts';

export interface LabelledClade {
  /** Rows, from top to bottom. */
  members: number[];
  label?: string;
}

/** The tree of clades that don't conflict, with no lengths: the small are gathered into the large. `order` has all the rows. */
export function treeOfClades(labels: string[], clades: LabelledClade[], order: number[]): Tree {
  const tree = bareLeaves(labels);
  const topOf = labels.map((_, row) => row);
  const bySize = clades.toSorted((a, b) => a.members.length - b.members.length);
  for (const { members, label } of [...bySize, { members: order, label: undefined }]) {
    const children = [...new Set(members.map((row) => topOf[row]))];
    if (children.length < 2) continue;
    for (const row of members) topOf[row] = tree.nodes.length;
    tree.nodes.push({ children, label });
  }
  return tree;
}

/**
 * A tree's splits, rooted and ordered as `model` is, or as nearly as they allow. The two sides of the model's root get equal weight,
 * and each split's lighter side is its clade, or both at a tie. Lighter sides never conflict. Lengths are lost. O(n²).
 */
export function rootLike(tree: Tree, model: Tree): Tree {
  const { labels, nodes } = tree;
  const order = leavesUnder(model);
  const first = new Set(leavesUnder(model, model.nodes.at(-1)!.children[0]));
  const rest = order.length - first.size;
  const isLight = (rows: number[]): boolean =>
    sum(rows.map((row) => (first.has(row) ? rest : first.size))) <= first.size * rest;
  const clades = nodes.slice(0, -1).flatMap(({ label }, node) => {
    const below = new Set(leavesUnder(tree, node));
    return [true, false]
      .map((side) => order.filter((row) => below.has(row) === side))
      .filter(isLight)
      .map((members) => ({ members, label }));
  });
  return treeOfClades(labels, clades, order);
}
