// A figure's groups, as each of its panels shows them.
import { clustersAt } from '../../analysis/trees/dendrogram.ts';
import type { ColourBy } from '../../groups/colouring.ts';
import { knownGroups, type Lineage } from '../../groups/known.ts';
import { shownGroups, type ShownGroup, type ShownGroups } from '../../groups/shown.ts';
import { cutOf, type Result } from '../../runs/result.ts';
import type { Run } from '../../runs/run.ts';
import type { LegendEntry } from '../legend.ts';
import { colouringIn, type Design, type Panel } from './design.ts';
import type { Drawable } from './drawable.ts';
import { hasLegend, takes } from './kinds.ts';

export interface ResultSource {
  run: Run;
  result: Result;
  lineages?: Lineage[];
}

/** The height of the cut, where a panel shows one. */
export const cutIn = ({ kind, cut }: Panel, result: Result): number | null =>
  takes(kind, 'cut') && cut !== 'none' ? cutOf(result) : null;

export const isColoured = ({ kind }: Panel): boolean => takes(kind, 'cut') || takes(kind, 'brackets');

/** The clusters of a cut explain themselves. Other groups are named: beside a tree, and elsewhere in a legend. */
export const hasBrackets = ({ kind, brackets }: Panel, by: ColourBy): boolean =>
  takes(kind, 'brackets') && (brackets ?? by !== 'cut');

export const showsLegend = (panel: Panel, by: ColourBy): boolean =>
  panel.legend ??
  (hasLegend(panel.kind, undefined) || (takes(panel.kind, 'cut') && by !== 'cut' && !hasBrackets(panel, by)));

interface Seen {
  name: string;
  members: Set<string>;
  look: number;
}

/** With the looks that they have in the panels `seen`. A cluster is the earlier one that it shares most of its languages with. */
function inAgreement(groups: ShownGroup[], by: ColourBy, { languages }: Run, seen: Seen[]): ShownGroup[] {
  const free = new Set(seen);
  return groups.map((group) => {
    const members = new Set(group.rows.map((row) => languages[row].iso ?? languages[row].label));
    function isSame(other: Seen): boolean {
      if (by !== 'cut') return other.name === group.name;
      const shared = [...members].filter((member) => other.members.has(member)).length;
      return 2 * shared > members.size + other.members.size - shared;
    }
    const same = [...free].find(isSame);
    if (same) free.delete(same);
    else seen.push({ name: group.name, members, look: seen.length });
    return { ...group, look: (same ?? seen.at(-1)!).look };
  });
}

/** By panel, for those that have clades. One group has one look in all that follow the figure's colouring. */
export function groupsOfPanels(design: Design, sources: unknown[]): (ShownGroups | undefined)[] {
  const seen: Seen[] = [];
  return design.panels.map((panel, k) => {
    if (!takes(panel.kind, 'clades')) return undefined;
    const { run, result, lineages } = sources[k] as ResultSource;
    const colouring = colouringIn(design, panel);
    const cut = cutIn(panel, result);
    const clusters = cut === null ? [] : clustersAt(result.tree, cut);
    const groups = shownGroups(colouring, run.languages, knownGroups(run.languages, lineages), clusters);
    if (!isColoured(panel)) return { ...groups, coloured: [] };
    if (panel.colouring || groups.by === 'own') return groups;
    return { ...groups, coloured: inAgreement(groups.coloured, groups.by, run, seen) };
  });
}

/** Where several panels follow the figure's colouring, their groups have one legend, under the whole figure. */
export function withOneLegend(
  panels: Panel[],
  drawables: Drawable[],
): { drawables: Drawable[]; entries: LegendEntry[] } {
  const follows = panels.map((panel) => isColoured(panel) && !panel.colouring);
  if (follows.filter(Boolean).length < 2) return { drawables, entries: [] };
  const entries = new Map<number, LegendEntry>();
  for (const entry of drawables.flatMap(({ legend = [] }, k) => (follows[k] ? legend : [])))
    if (entry.group !== undefined && !entries.has(entry.group)) entries.set(entry.group, entry);
  return {
    entries: [...entries.values()].sort((a, b) => a.group! - b.group!),
    drawables: drawables.map((one, k) =>
      follows[k] ? { ...one, legend: one.legend?.filter(({ group }) => group === undefined) } : one,
    ),
  };
}
