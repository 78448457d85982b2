import { leavesUnder } from '../../analysis/trees/tree.ts';
import { listSome, plural } from '../../wording.ts';
import type { Cast } from '../language-points.ts';
import type { LegendEntry } from '../legend.ts';
import { cladeNode, type DrawnTree } from '../trees/drawn-tree.ts';
import type { CladeStyle } from './design.ts';

/** A styled clade's members that this run has. */
export function rowsOf({ members }: CladeStyle, { labels }: Cast): Set<number> {
  const wanted = new Set(members);
  return new Set(labels.flatMap((label, row) => (wanted.has(label) ? row : [])));
}

const nameOf = (rows: Iterable<number>, { names, labels }: Cast): string =>
  listSome(
    [...rows].map((row) => names[row] || labels[row]),
    2,
  );

/** The tree with its clades rotated and collapsed. A group that is no clade here is left as it is, with a note. */
export function styleClades(
  tree: DrawnTree,
  clades: CladeStyle[],
  cast: Cast,
  collapsible: boolean,
): { tree: DrawnTree; notes: string[] } {
  const nodes = [...tree.nodes];
  const notes: string[] = [];
  for (const clade of clades) {
    const rows = rowsOf(clade, cast);
    const collapsed = clade.collapsed && collapsible;
    if (rows.size < 2 || !(clade.rotated || collapsed)) continue;
    const node = cladeNode(tree, rows);
    if (node === undefined) {
      notes.push(
        `${clade.name || nameOf(rows, cast)}: not a clade of this tree, so it is not ${collapsed ? 'collapsed' : 'rotated'}.`,
      );
      continue;
    }
    const { children } = nodes[node];
    const name = clade.name
      ? `${clade.name} (${rows.size})`
      : cast.names.some(Boolean)
        ? nameOf(leavesUnder(tree, node), cast)
        : plural(rows.size, 'language');
    nodes[node] = {
      ...nodes[node],
      children: clade.rotated ? children.toReversed() : children,
      collapsed: collapsed ? name : undefined,
    };
  }
  return { tree: { ...tree, nodes }, notes };
}

/** Once the user colours any clade, those colours stand in place of the cut's. A clade inside another keeps its own. */
export function colourClades(cast: Cast, clades: CladeStyle[]): Cast {
  const coloured = clades.filter(({ colour }) => colour !== null);
  if (coloured.length === 0) return cast;
  const groups = cast.labels.map((): number | undefined => undefined);
  for (const clade of coloured.toSorted((a, b) => b.members.length - a.members.length))
    for (const row of rowsOf(clade, cast)) groups[row] = clade.colour!;
  return { ...cast, groups };
}

/** Each group under the name that the user gave it, or else under its first members'. */
export function groupEntries(cast: Cast, clades: CladeStyle[]): LegendEntry[] {
  const { groups = [] } = cast;
  const named = clades.filter(({ name }) => name).map((clade) => ({ ...clade, rows: rowsOf(clade, cast) }));
  return [...new Set(groups)]
    .filter((group) => group !== undefined)
    .sort((a, b) => a - b)
    .map((group) => {
      const rows = groups.flatMap((one, row) => (one === group ? row : []));
      const names = named.filter(
        (clade) =>
          clade.colour === group ||
          (clade.rows.size === rows.length && rows.every((row) => clade.rows.has(row))),
      );
      return { group, name: names.map(({ name }) => name).join(', ') || nameOf(rows, cast) };
    });
}
