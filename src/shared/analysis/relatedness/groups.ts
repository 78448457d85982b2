// Which groups of a run's languages are tested against one another.
import { group } from 'd3-array';
import { z } from 'zod';
import { InputError } from '../../errors.ts';
import { displayNames } from '../../languages.ts';
import { LIMITS } from '../../limits.ts';
import { listSome, nameKey, plural, quote } from '../../wording.ts';

/** Every family, every language by itself, or groups that each list families and languages. */
export const groupingSchema = z.union([
  z.enum(['families', 'languages']),
  z.array(z.array(z.string().min(1)).min(1)),
]);
export type Grouping = z.infer<typeof groupingSchema>;

export type RelatednessTest = 'possibleLanguages' | 'permutation';

export interface Member {
  label: string;
  name: string;
  family: string | null;
}

export interface Group {
  name: string;
  rows: number[];
}

/** By row, in one spelling for each family. Records come from different files, so "IE" is Indo-European where a run has both. */
export function familyNames(languages: readonly Pick<Member, 'family'>[]): (string | null)[] {
  const keys = languages.map(({ family }) => nameKey(family ?? ''));
  const names = new Map<string, string>();
  keys.forEach((key, row) => key && !names.has(key) && names.set(key, languages[row].family!.trim()));
  const byInitials = group(names.values(), (name) => name.replace(/\P{Lu}/gu, ''));
  return keys.map((key) => {
    const name = names.get(key) ?? null;
    const longer = name && name.length > 1 ? byInitials.get(name)?.filter((other) => other !== name) : [];
    return longer?.length === 1 ? longer[0] : name;
  });
}

/** In the order of their first languages. */
export function familiesOf(languages: readonly Member[]): Group[] {
  const names = familyNames(languages);
  return [...group(names.keys(), (row) => names[row])].flatMap(([name, rows]) =>
    name ? { name, rows } : [],
  );
}

const CHOOSE = { flags: '--group A,B --group C,D' };

/** By its families if it is made of whole ones, and otherwise by its languages. */
function nameGroup(rows: number[], families: Group[], names: string[]): string {
  const members = new Set(rows);
  const whole = families.filter((family) => family.rows.every((row) => members.has(row)));
  const covered = new Set(whole.flatMap((family) => family.rows));
  const others = rows.filter((row) => !covered.has(row)).map((row) => names[row]);
  return listSome([...whole.map(({ name }) => name), ...others], 3, ' + ');
}

function rowNamed(languages: Member[], wanted: string, families: Group[]): number {
  const row = languages.findIndex(({ label, name }) => [label, name].map(nameKey).includes(nameKey(wanted)));
  if (row >= 0) return row;
  const known = listSome(
    families.map(({ name }) => name),
    20,
  );
  throw new InputError(
    `The run has no language or family ${quote(wanted)}. ` +
      (known ? `Its families are ${known}. For part of one, list its languages.` : 'It has no families.'),
  );
}

function chosenGroups(languages: Member[], lists: string[][]): Group[] {
  if (lists.length < 2) throw new InputError('Choose at least two groups.', CHOOSE);
  if (lists.length > LIMITS.relatedGroups)
    throw new InputError(`At most ${LIMITS.relatedGroups} groups are tested at once.`);
  const [families, names] = [familiesOf(languages), displayNames(languages)];
  const byLabel = new Map(languages.map(({ label }, row) => [label, row]));
  const taken = new Set<number>();
  return lists.map((list) => {
    const familyOf = (wanted: string): Group | undefined =>
      byLabel.has(wanted) ? undefined : families.find(({ name }) => nameKey(name) === nameKey(wanted));
    const rowsOf = (wanted: string): number | number[] =>
      familyOf(wanted)?.rows ?? byLabel.get(wanted) ?? rowNamed(languages, wanted, families);
    const rows = [...new Set(list.flatMap(rowsOf))].sort((a, b) => a - b);
    const twice = rows.find((row) => taken.has(row));
    if (twice !== undefined)
      throw new InputError(`${quote(names[twice])} is in two groups. Leave it out of one of them.`);
    for (const row of rows) taken.add(row);
    const isLanguage = rows.length === 1 && !familyOf(list[0]);
    return { name: isLanguage ? names[rows[0]] : nameGroup(rows, families, names), rows };
  });
}

function familyGroups(languages: Member[]): { groups: Group[]; notes: string[] } {
  const [families, names] = [familiesOf(languages), displayNames(languages)];
  if (families.length < 2) {
    const found = families.length
      ? `The only family in this run is ${families[0].name}.`
      : 'No language of this run has a family.';
    throw new InputError(
      `${found} Give the languages their families on the Languages screen, by hand or from Glottolog, or choose the groups yourself.`,
      CHOOSE,
    );
  }
  const bySize = families.toSorted((a, b) => b.rows.length - a.rows.length);
  const largest = new Set(bySize.slice(0, LIMITS.relatedGroups));
  const alone = names.filter((_, row) => !nameKey(languages[row].family ?? ''));
  const notes = [];
  if (largest.size < families.length) {
    const [last, next] = bySize.slice(largest.size - 1).map(({ rows }) => rows.length);
    notes.push(
      `Of ${plural(families.length, 'family', 'families')}, the ${largest.size} largest were tested.` +
        (last === next ? ` Of those with ${plural(last, 'language')}, the first in the run were taken.` : ''),
    );
  }
  if (alone.length)
    notes.push(
      `${plural(alone.length, 'language has', 'languages have')} no family, and so no pair: ${listSome(alone, 8)}.`,
    );
  return { groups: families.filter((family) => largest.has(family)), notes };
}

export function groupsOf(languages: Member[], grouping: Grouping): { groups: Group[]; notes: string[] } {
  if (grouping === 'families') return familyGroups(languages);
  if (grouping !== 'languages') return { groups: chosenGroups(languages, grouping), notes: [] };
  if (languages.length > LIMITS.relatedGroups)
    throw new InputError(
      `At most ${LIMITS.relatedGroups} languages are tested one by one, and this run has ${plural(languages.length, 'language')}. Test families, or choose the groups yourself.`,
      CHOOSE,
    );
  return { groups: displayNames(languages).map((name, row) => ({ name, rows: [row] })), notes: [] };
}

/** A table's null rests on families. Word lists can be tested a pair at a time, if they are few enough. */
export const usualGrouping = (test: RelatednessTest | undefined, size: number): 'families' | 'languages' =>
  test === 'permutation' && size <= LIMITS.relatedGroups ? 'languages' : 'families';
