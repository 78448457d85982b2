import { InputError } from '../errors.ts';
import type { LanguageFacts } from '../languages.ts';
import type { Parameter } from '../sources/syntax/table.ts';
import { nameKey } from '../wording.ts';
import { readLabel, type Row } from './cells.ts';
import { headingOf, plainHeading, readLanguageFacts, type Heading } from './headings.ts';

interface Entry {
  line: number;
  field(heading: Heading): string | undefined;
}

/** The rows under the first one that has two headings we know. */
function readEntries(rows: Row[], expected: string, readHeading = headingOf): Entry[] {
  const at = rows.findIndex(({ cells }) => cells.filter(readHeading).length >= 2);
  if (at < 0) throw new InputError(`No row has headings such as ${expected}.`);
  const headings = rows[at].cells.map(readHeading);
  return rows
    .slice(at + 1)
    .filter(({ cells }) => !/^totals?$/i.test(cells[0]))
    .map(({ line, cells }) => ({
      line,
      field: (heading) => readLabel(cells[headings.indexOf(heading)] ?? '') || undefined,
    }));
}

/** A list of dialects goes by their places. */
const siteHeadingOf = (cell: string): Heading | undefined =>
  /^(site|place|village|town|locality|dialect)(name)?$/.test(plainHeading(cell)) ? 'name' : headingOf(cell);

/** Each language's facts, under the `nameKey` of its label, its name and its glottocode. */
export function readLanguageList(rows: Row[]): Map<string, LanguageFacts> {
  const entries = readEntries(
    rows,
    'Language, Label, Glottocode, Latitude and Longitude',
    siteHeadingOf,
  ).flatMap(({ line, field }) => {
    const name = field('language') ?? field('name') ?? field('label');
    return name ? { field, facts: readLanguageFacts(name.replaceAll('_', ' '), field, `Line ${line}`) } : [];
  });
  // Later entries win.
  const keyed = (['glottocode', 'name', 'language', 'label'] as const).flatMap((heading) =>
    entries.flatMap(({ field, facts }) =>
      field(heading) ? [[nameKey(field(heading)!), facts] as const] : [],
    ),
  );
  return new Map(keyed);
}

export function readParameterList(rows: Row[]): Parameter[] {
  return readEntries(rows, 'Label, Parameter and Implication').flatMap(({ field }) => {
    const label = field('label') ?? field('parameter');
    const name = field('name') ?? (field('label') && field('parameter'));
    return label ? { label, name: name ?? '', condition: field('condition') ?? '' } : [];
  });
}
