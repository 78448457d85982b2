import { leavesUnder } from '../../analysis/trees/tree.ts';
import { firstMembers, type ShownGroup, type ShownGroups } from '../../groups/shown.ts';
import { plural } from '../../wording.ts';
import type { Cast } from '../language-points.ts';
import { cladeNode, type DrawnTree } from '../trees/drawn-tree.ts';
import type { CladeStyle } from './design.ts';

/** A styled clade's members that this run has. */
export function rowsOf({ members }: CladeStyle, { labels }: Cast): Set<number> {
  const wanted = new Set(members);
  return new Set(labels.flatMap((label, row) => (wanted.has(label) ? row : [])));
}

/** The name of the group that a clade is, or is a whole piece of: it is in the group, and its sisters are not. */
function nameOf(tree: DrawnTree, node: number, { nameOf, own, coloured }: ShownGroups): string | undefined {
  const rows = leavesUnder(tree, node);
  const parent = tree.nodes.findIndex(({ children }) => children.includes(node));
  const wider = parent < 0 ? [] : leavesUnder(tree, parent);
  const isPiece = (group: ShownGroup): boolean => {
    const members = new Set(group.rows);
    return rows.every((row) => members.has(row)) && wider.some((row) => !members.has(row));
  };
  return nameOf(rows) ?? [...own, ...coloured].find((group) => group.name && isPiece(group))?.name;
}

/** The tree with its clades rotated and collapsed. A group that is no clade here is left as it is, with a note. */
export function styleClades(
  tree: DrawnTree,
  clades: CladeStyle[],
  cast: Cast,
  groups: ShownGroups,
  collapsible: boolean,
): { tree: DrawnTree; notes: string[] } {
  const nodes = [...tree.nodes];
  const notes: string[] = [];
  const names = cast.names.map((name, row) => name || cast.labels[row]);
  for (const clade of clades) {
    const rows = rowsOf(clade, cast);
    const collapsed = clade.collapsed && collapsible;
    if (rows.size < 2 || !(clade.rotated || collapsed)) continue;
    const node = cladeNode(tree, rows);
    if (node === undefined) {
      notes.push(
        `${groups.nameOf([...rows]) ?? firstMembers([...rows], names)}: not a clade of this tree, so it is not ${collapsed ? 'collapsed' : 'rotated'}.`,
      );
      continue;
    }
    const { children } = nodes[node];
    const name = nameOf(tree, node, groups);
    const title = name
      ? `${name} (${rows.size})`
      : cast.names.some(Boolean)
        ? firstMembers(leavesUnder(tree, node), names)
        : plural(rows.size, 'language');
    nodes[node] = {
      ...nodes[node],
      children: clade.rotated ? children.toReversed() : children,
      collapsed: collapsed ? title : undefined,
    };
  }
  return { tree: { ...tree, nodes }, notes };
}
