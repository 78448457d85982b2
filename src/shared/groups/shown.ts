// From a colouring to the groups that are seen, on the screen and on the page alike.
import type { Member } from '../analysis/relatedness/groups.ts';
import { listSome } from '../wording.ts';
import type { ColourBy, Colouring, OwnGroup } from './colouring.ts';
import type { Known } from './known.ts';

export interface ShownGroup {
  /** Empty for none. */
  name: string;
  rows: number[];
  /** Its colour and marker, as a place in the palette. */
  look: number | null;
  /** Where it is the user's. */
  own?: OwnGroup;
}

export interface ShownGroups {
  by: ColourBy;
  /** Those that the colours are of. */
  coloured: ShownGroup[];
  /** The user's, whether they are coloured or not. */
  own: ShownGroup[];
  /** The name of the group that has just these languages: the user's, or else a known one. */
  nameOf(rows: readonly number[]): string | undefined;
}

export const NO_GROUPS: ShownGroups = { by: 'cut', coloured: [], own: [], nameOf: () => undefined };

/** `clusters` are those of the cut. */
export function shownGroups(
  { by, level, groups, knownNames }: Colouring,
  languages: readonly Member[],
  known: Known,
  clusters: number[][],
): ShownGroups {
  const rowOf = new Map(languages.map(({ label }, row) => [label, row]));
  const own = groups
    .map((group) => ({
      own: group,
      name: group.name,
      rows: [...new Set(group.members)].flatMap((label) => rowOf.get(label) ?? []),
      look: by === 'own' ? group.colour : null,
    }))
    .filter(({ rows }) => rows.length);
  const named = own.filter(({ name }) => name).map(({ name, rows }) => ({ name, rows: new Set(rows) }));
  const nameOf = (rows: readonly number[]): string | undefined =>
    named.find((group) => group.rows.size === rows.length && rows.every((row) => group.rows.has(row)))
      ?.name ?? (knownNames ? known.nameOf(rows) : undefined);

  const inTurn = (all: Omit<ShownGroup, 'look'>[]): ShownGroup[] =>
    all.map(({ name, rows }, look) => ({ name, rows, look }));
  const coloured = {
    cut: () => inTurn(clusters.map((rows) => ({ name: nameOf(rows) ?? '', rows }))),
    family: () => inTurn(known.families),
    subgroup: () => inTurn(known.subgroups(level)),
    own: () =>
      own.flatMap((group) =>
        group.look === null ? [] : { ...group, name: group.name || (nameOf(group.rows) ?? '') },
      ),
  }[by]();
  return { by, coloured, own, nameOf };
}

/** A group inside another keeps its own look. */
export function looksByRow(coloured: ShownGroup[], size: number): (number | undefined)[] {
  const looks = new Array<number | undefined>(size).fill(undefined);
  for (const { rows, look } of coloured.toSorted((a, b) => b.rows.length - a.rows.length))
    for (const row of rows) looks[row] = look!;
  return looks;
}

export const firstMembers = (rows: readonly number[], names: readonly string[]): string =>
  listSome(
    rows.map((row) => names[row]),
    2,
  );

/** One for each look that is seen, with the rows that have it. A group without a name goes by its first members'. */
export function legendGroups(
  coloured: ShownGroup[],
  names: readonly string[],
): (ShownGroup & { look: number })[] {
  const entries = new Map<number, { titles: Set<string>; rows: number[] }>();
  looksByRow(coloured, names.length).forEach((look, row) => {
    if (look !== undefined && !entries.get(look)?.rows.push(row))
      entries.set(look, { titles: new Set(), rows: [row] });
  });
  for (const { name, look } of coloured) if (name) entries.get(look!)?.titles.add(name);
  return [...entries]
    .sort(([a], [b]) => a - b)
    .map(([look, { titles, rows }]) => ({
      look,
      rows,
      name: [...titles].join(', ') || firstMembers(rows, names),
    }));
}
