import { compareText, range } from '../../arrays.ts';
import { InputError } from '../../errors.ts';
import { listSome, nameKey, plural, quote } from '../../wording.ts';
import type { RawTable, ReadingChoices } from './raw-table.ts';

export function countFamilies({ languages }: RawTable): [family: string, languages: number][] {
  const counts = new Map<string, number>();
  for (const { facts } of languages)
    if (facts?.family) counts.set(facts.family, (counts.get(facts.family) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || compareText(a[0], b[0]));
}

function inFamilies(raw: RawTable, families: string[]): (row: number) => boolean {
  const present = countFamilies(raw).map(([family]) => family);
  const missing = families.find((family) => !present.map(nameKey).includes(nameKey(family)));
  if (missing !== undefined && present.length === 0)
    throw new InputError('The table gives no families. Add a list of languages that has a column Family.', {
      flags: '--languages FILE',
    });
  if (missing !== undefined)
    throw new InputError(
      `No language is in the family ${quote(missing)}. The table has ${listSome(present, 12)}.`,
    );
  const wanted = new Set(families.map(nameKey));
  return (row) => wanted.size === 0 || wanted.has(nameKey(raw.languages[row].facts?.family ?? ''));
}

/**
 * The rows and columns that pass the user's filters: first the families, then the parameters that enough of those
 * languages have, then the languages that have enough of those parameters.
 */
export function applyFilters(
  raw: RawTable,
  allColumns: number[],
  isKnown: (row: number, column: number) => boolean,
  { families = [], parameterCoverage = 0, languageCoverage = 0 }: ReadingChoices,
): { rows: Set<number>; columns: Set<number>; remarks: string[] } {
  const remarks: string[] = [];
  function sift(
    what: 'language' | 'parameter',
    all: number[],
    passes: (k: number) => boolean,
    why: string,
  ): number[] {
    const kept = new Set(all.filter(passes));
    const names = all
      .filter((k) => !kept.has(k))
      .map((k) =>
        what === 'language'
          ? (raw.languages[k].facts?.name ?? raw.languages[k].label)
          : raw.parameters[k].label,
      );
    if (names.length === 0) return all;
    if (kept.size < (what === 'language' ? 2 : 1))
      throw new InputError(`Without the ${what}s ${why}, ${kept.size ? 'only one is' : 'none is'} left.`);
    remarks.push(
      `Kept in the table, but left out of runs, ${plural(names.length, what)} ${why}: ${listSome(names, 20)}.`,
    );
    return [...kept];
  }
  const covers = (percent: number, all: number[], has: (k: number) => boolean): boolean =>
    percent === 0 || 100 * all.filter(has).length >= percent * all.length;

  const related = sift(
    'language',
    range(raw.languages.length),
    inFamilies(raw, families),
    `outside ${families.join(', ')}`,
  );
  const columns = sift(
    'parameter',
    allColumns,
    (column) => covers(parameterCoverage, related, (row) => isKnown(row, column)),
    `known in under ${parameterCoverage}% of the languages`,
  );
  const rows = sift(
    'language',
    related,
    (row) => covers(languageCoverage, columns, (column) => isKnown(row, column)),
    `with under ${languageCoverage}% of the parameters known`,
  );
  return { rows: new Set(rows), columns: new Set(columns), remarks };
}
