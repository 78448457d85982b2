import { familyNames, type Member } from '../../../shared/analysis/relatedness/groups.ts';
import type { Colouring, OwnGroup } from '../../../shared/groups/colouring.ts';
import { firstMembers, type ShownGroup, type ShownGroups } from '../../../shared/groups/shown.ts';
import { displayNames } from '../../../shared/languages.ts';
import { describeFamilies } from '../../../shared/reporting/families.ts';

export interface LegendRow extends Pick<ShownGroup, 'name' | 'look' | 'own'> {
  members: string[];
  /** What is known of a group that has no name. */
  description?: string;
}

/** What the window lists: the user's groups each by itself, so that it can be edited, or else those that are coloured. */
export function legendRows(
  { by, own, coloured, nameOf }: ShownGroups,
  languages: Member[],
  described = false,
): LegendRow[] {
  const [names, families] = [displayNames(languages), familyNames(languages)];
  return (by === 'own' ? own : coloured).map(({ rows, ...group }) => {
    const name = group.name || nameOf(rows);
    return {
      ...group,
      name: name ?? firstMembers(rows, names),
      description:
        described && !name ? describeFamilies(rows.map((row) => families[row] ?? undefined)) : undefined,
      members: rows.map((row) => languages[row].label),
    };
  });
}

/** With these as the user's groups. Each takes the place of one that has its name, and no colour comes twice. */
export function adopted(colouring: Colouring, groups: OwnGroup[]): Colouring {
  const names = new Set(groups.map(({ name }) => name));
  const all = colouring.groups.filter(({ name }) => !name || !names.has(name));
  const taken = new Set(all.map(({ colour }) => colour));
  for (const group of groups) {
    let { colour } = group;
    while (colour !== null && taken.has(colour)) colour++;
    taken.add(colour);
    all.push({ ...group, colour });
  }
  return { ...colouring, by: 'own', groups: all };
}

export const asOwn = (rows: LegendRow[]): OwnGroup[] =>
  rows.map(({ name, members, look }) => ({ name, members, colour: look }));
