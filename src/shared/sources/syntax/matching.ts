import { nameKey } from '../../wording.ts';
import { nameOf, type LanguageRow, type Parameter } from './table.ts';

export type Ground = 'label' | 'name' | 'record' | 'glottocode' | 'ISO code';

/** For each item of a second list, its place in the first and what they have in common. */
export type Matches = ({ place: number; by: Ground } | null)[];

type Key<Item> = [Ground, (item: Item) => string | null | undefined];

/** Tries one key after another. A key that two items of one list share, as dialects share a code, matches neither. */
function matchBy<Item>(
  first: Item[],
  second: Item[],
  keys: Key<Item>[],
  differ: (a: Item, b: Item) => boolean = () => false,
): Matches {
  const matches: Matches = second.map(() => null);
  const taken = new Set<number>();
  for (const [by, keyOf] of keys) {
    const [inFirst, inSecond] = [first, second].map((list) => {
      const places = new Map<string, number>();
      list.map(keyOf).forEach((key, place) => key && places.set(key, places.has(key) ? -1 : place));
      return places;
    });
    for (const [key, k] of inSecond) {
      const place = inFirst.get(key) ?? -1;
      if (k < 0 || place < 0 || matches[k] || taken.has(place) || differ(first[place], second[k])) continue;
      matches[k] = { place, by };
      taken.add(place);
    }
  }
  return matches;
}

const disagree = (a?: string | null, b?: string | null): boolean =>
  Boolean(a && b && nameKey(a) !== nameKey(b));

const BY_LABEL: Key<{ label: string }>[] = [
  ['label', ({ label }) => label],
  ['label', ({ label }) => nameKey(label)],
];
const BY_NAME: Key<LanguageRow> = ['name', (row) => nameKey(nameOf(row))];
const PARAMETER_KEYS: Key<Parameter>[] = [...BY_LABEL, ['name', ({ name }) => nameKey(name)]];

type Linked = LanguageRow & { record?: string };

/** The languages of two tables. Unless they have one record, languages with different codes never match. */
export const matchLanguages = (first: Linked[], second: Linked[]): Matches =>
  matchBy<Linked>(
    first,
    second,
    [
      ['record', ({ record }) => record],
      BY_NAME,
      ...BY_LABEL,
      ['glottocode', ({ facts }) => facts?.glottocode],
      ['ISO code', ({ facts }) => facts?.iso],
    ],
    (a, b) =>
      (!a.record || a.record !== b.record) &&
      (disagree(a.facts?.glottocode, b.facts?.glottocode) || disagree(a.facts?.iso, b.facts?.iso)),
  );

/** P1, P2 and so on are only numbers, so such parameters must not have different names. */
export const matchParameters = (first: Parameter[], second: Parameter[]): Matches =>
  matchBy(first, second, PARAMETER_KEYS, (a, b) => /^P\d+$/.test(a.label) && disagree(a.name, b.name));

/** Two versions of one table, in which a label is as good as an identity. */
export const matchVersions = (
  first: { languages: LanguageRow[]; parameters: Parameter[] },
  second: typeof first,
): Record<keyof typeof first, number[]> => {
  const places = (matches: Matches): number[] => matches.map((match) => match?.place ?? -1);
  return {
    languages: places(matchBy(first.languages, second.languages, [...BY_LABEL, BY_NAME])),
    parameters: places(matchBy(first.parameters, second.parameters, PARAMETER_KEYS)),
  };
};
