// How each row and column of a file was understood, for the user to see and to change.
import { group } from 'd3-array';
import { z } from 'zod';
import { range } from '../arrays.ts';
import { InputError } from '../errors.ts';
import { listSome, nameKey, quote } from '../wording.ts';

/** What a row or column of a table may hold. */
export const TABLE_ROLES = {
  values: 'values',
  labels: 'labels',
  names: 'full names',
  implications: 'implications',
  glottocode: 'glottocodes',
  iso: 'ISO codes',
  family: 'families',
  latitude: 'latitudes',
  longitude: 'longitudes',
  omit: 'left out',
} as const;

export const ROLES = {
  ...TABLE_ROLES,
  languages: 'languages',
  concepts: 'concepts',
  segments: 'segments',
  sets: 'cognate sets',
  loans: 'loan marks',
} as const;
export type Role = keyof typeof ROLES;

export const SIDES = ['columns', 'rows'] as const;
export type Side = (typeof SIDES)[number];

export const titleOfRole = (side: Side, role: Role): string =>
  side === 'rows' && role === 'labels' ? 'headings' : ROLES[role];

export interface Verdict {
  role: Role;
  /** Why it is left out. */
  reason?: string;
}

/** A row or a column. A row's number is that of its line in the file. */
export interface Part extends Verdict {
  number: number;
  title: string;
  /** Its first cells. */
  sample: string;
}

export interface Layout extends Record<Side, Part[]> {
  /** What the user may make of them. */
  roles: Record<Side, Role[]>;
  /** Further rows of values, which a preview doesn't list. */
  unlisted?: number;
}

/** Parts by their numbers or titles. */
const roleChoices = z
  .array(z.tuple([z.int().or(z.string()), z.enum(Object.keys(ROLES) as Role[])]))
  .optional();

/** What the user says about any grid. */
export const gridChoicesSchema = z.object({
  encoding: z.string().optional(),
  sheet: z.string().optional(),
  rows: roleChoices,
  columns: roleChoices,
});
export type GridChoices = z.infer<typeof gridChoicesSchema>;

export const omit = (reason: string): Verdict => ({ role: 'omit', reason });

const NOUNS = { rows: 'row', columns: 'column' };

/** The user's roles by part number. `parts` gives each number, and what it may be called. A later choice wins. */
export function chosenRoles(
  choices: GridChoices,
  side: Side,
  parts: () => [number: number, titles: string[]][],
): Map<number, Verdict> {
  const known = choices[side]?.length ? parts() : [];
  return new Map(
    choices[side]?.map(([wanted, role]) => {
      const found =
        typeof wanted === 'number'
          ? known.find(([number]) => number === wanted)
          : (known.findLast(([, titles]) => titles.includes(wanted)) ??
            known.findLast(([, titles]) => titles.map(nameKey).includes(nameKey(wanted))));
      if (!found)
        throw new InputError(
          `It has no ${NOUNS[side]} ${typeof wanted === 'number' ? wanted : quote(wanted)}.`,
        );
      return [found[0], role === 'omit' ? omit('as you asked') : { role }];
    }),
  );
}

/** Refuses a role that this file's rows or columns can't have. */
export function checkRoles(layout: Layout): void {
  for (const side of SIDES) {
    const odd = layout[side].find(({ role }) => !layout.roles[side].includes(role));
    if (odd) throw new InputError(`In this file, no ${NOUNS[side]} can hold ${ROLES[odd.role]}.`);
  }
}

/** For a format that has only lists of names, each of which is read or left out. */
export function layoutOfLists(
  lists: Record<Side, Pick<Part, 'title' | 'sample'>[]>,
  choices: GridChoices,
): Layout {
  const [columns, rows] = SIDES.map((side) => {
    const chosen = chosenRoles(choices, side, () => lists[side].map(({ title }, k) => [k + 1, [title]]));
    return lists[side].map((part, k): Part => ({
      ...part,
      number: k + 1,
      role: 'values',
      ...chosen.get(k + 1),
    }));
  });
  return { columns, rows, roles: { columns: ['values', 'omit'], rows: ['values', 'omit'] } };
}

export const sampleOf = (cells: string[]): string =>
  cells.slice(0, 12).filter(Boolean).slice(0, 6).join('  ').slice(0, 60);

export const namePart = (side: Side, { number, title }: Part): string =>
  `${NOUNS[side]} ${number}${title && ` (${quote(title)})`}`;

/** A sentence that lists them all, or several where they are very many. */
export const listAll = (opening: string, items: string[]): string[] =>
  range(Math.ceil(items.length / 500)).map(
    (k) => `${opening}: ${items.slice(500 * k, 500 * (k + 1)).join(', ')}.`,
  );

/** Every row and column that doesn't hold values. */
export function describeLayout(layout: Layout): string[] {
  const described: string[] = [];
  const omitted = new Map<string, string[]>();
  for (const side of SIDES) {
    for (const [role, parts] of group(layout[side], ({ role }) => role)) {
      if (role === 'omit') {
        for (const part of parts) {
          const { reason = '' } = part;
          (omitted.get(reason) ?? omitted.set(reason, []).get(reason)!).push(namePart(side, part));
        }
      } else if (role !== 'values') {
        const numbers = parts.map(({ number }) => String(number));
        const where = parts.length > 1 ? `${side} ${listSome(numbers, 10)}` : namePart(side, parts[0]);
        described.push(`${titleOfRole(side, role)} from ${where}`);
      }
    }
  }
  return [
    ...(described.length ? [`Took ${described.join(', ')}.`] : []),
    ...Array.from(omitted, ([reason, parts]) => listAll(`Left out ${reason}`, parts)).flat(),
  ];
}

/** The sheets that hold something, and the one that is read. Text has none. */
export interface SheetChoice {
  sheets: string[];
  sheet?: string;
}

export const describeSheets = (unread: string[]): string[] =>
  listAll('Left out the other sheets', unread.map(quote));
