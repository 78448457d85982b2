import { nameKey } from '../../wording.ts';
import { nameOf, type LanguageRow, type Parameter, type SyntaxTable } from './table.ts';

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

/** Today's place of each language and parameter of an earlier version, or -1. */
export type Places = Record<keyof SyntaxTable, number[]>;

/** Two versions of one table, in which a label is as good as an identity. */
export function matchVersions(today: SyntaxTable, version: SyntaxTable): Places {
  const places = (matches: Matches): number[] => matches.map((match) => match?.place ?? -1);
  return {
    languages: places(matchBy(today.languages, version.languages, [...BY_LABEL, BY_NAME])),
    parameters: places(matchBy(today.parameters, version.parameters, PARAMETER_KEYS)),
  };
}

function withSuccessors(
  places: number[],
  today: { excluded?: boolean }[],
  agreeing: (now: number, then: number) => boolean[],
): number[] {
  const taken = new Set(places);
  let next = 0;
  return places.map((known, then) => {
    while (today[next]?.excluded) next++;
    const cells = known >= 0 || next >= today.length || taken.has(next) ? [] : agreeing(next, then);
    const place = cells.length > 1 && cells.filter(Boolean).length >= 0.8 * cells.length ? next : known;
    taken.add(place);
    if (place >= 0) next = place + 1;
    return place;
  });
}

/**
 * Also matches what seems renamed: it stands where the other stood, with four in five of its values. A sister dialect
 * may do that too, so this is for comparing, and never for overwriting.
 */
export function matchRenamed(today: SyntaxTable, version: SyntaxTable): Places {
  const agree = (row: [number, number], column: [number, number]): boolean =>
    today.languages[row[0]].values[column[0]] === version.languages[row[1]].values[column[1]];
  const known = matchVersions(today, version);
  const languages = withSuccessors(known.languages, today.languages, (...row) =>
    known.parameters.flatMap((now, then) => (now < 0 ? [] : agree(row, [now, then]))),
  );
  const parameters = withSuccessors(known.parameters, today.parameters, (...column) =>
    languages.flatMap((now, then) => (now < 0 ? [] : agree([now, then], column))),
  );
  return { languages, parameters };
}
