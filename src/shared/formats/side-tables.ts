import { group } from 'd3-array';
import { InputError } from '../errors.ts';
import type { LanguageFacts } from '../languages.ts';
import type { Parameter } from '../sources/syntax/table.ts';
import { nameKey, quote } from '../wording.ts';
import { readLabel, type Row } from './cells.ts';
import { headingOf, NAMING, plainHeading, readLanguageFacts, type Heading } from './headings.ts';
import { listAll } from './layout.ts';

interface Entry {
  line: number;
  field(heading: Heading): string | undefined;
}

/** The rows under the first one that has two headings we know, and the headings of the columns that are not read. */
function readEntries(
  rows: Row[],
  expected: string,
  readHeading = headingOf,
): { entries: Entry[]; unread: string[] } {
  const at = rows.findIndex(({ cells }) => cells.filter(readHeading).length >= 2);
  if (at < 0) throw new InputError(`No row has two of the headings ${expected}.`);
  const body = rows.slice(at + 1).filter(({ cells }) => !/^totals?$/i.test(cells[0]));
  const known = rows[at].cells.map(readHeading);
  const isNamed = NAMING.some((heading) => known.includes(heading));
  // R writes no heading over its row names or numbers, and often no cell either.
  const lacksCorner = body.every(
    ({ cells, width }, k) =>
      width === rows[at].width + 1 &&
      (!isNamed || (cells[0] === String(k + 1) && known[0] !== 'label' && known[0] !== 'number')),
  );
  const titles = lacksCorner ? ['', ...rows[at].cells] : rows[at].cells;
  const headings = titles.map(readHeading);
  const labels = titles.findIndex(
    (title, k) =>
      !headings[k] &&
      (!isNamed || (!title && k === 0)) &&
      body.some(({ cells }) => /\p{L}/u.test(cells[k] ?? '')),
  );
  if (labels >= 0 && !headings.includes('label')) headings[labels] = 'label';
  return {
    entries: body.map(({ line, cells }) => ({
      line,
      field: (heading) => readLabel(cells[headings.indexOf(heading)] ?? '') || undefined,
    })),
    unread: titles.filter(
      (title, k) => title && (!headings[k] || headings[k] === 'remark' || headings.indexOf(headings[k]) < k),
    ),
  };
}

/** A list of dialects goes by their places. */
const siteHeadingOf = (cell: string): Heading | undefined =>
  /^(site|place|village|town|locality|dialect)(name)?$/.test(plainHeading(cell)) ? 'name' : headingOf(cell);

/** Languages are under the `nameKey` of their labels, their names and their glottocodes. */
export interface LanguageList {
  facts: Map<string, LanguageFacts>;
  /** Those that have no facts, because these two lines disagree on them. */
  disputed: Map<string, [number, number]>;
  /** The headings of the other columns. */
  unread: string[];
}

export function readLanguageList(rows: Row[]): LanguageList {
  const { entries, unread } = readEntries(
    rows,
    'Language, Label, Glottocode, Latitude and Longitude',
    siteHeadingOf,
  );
  const named = entries.flatMap(({ line, field }) => {
    const name = field('language') ?? field('name') ?? field('label');
    return name
      ? { line, field, facts: readLanguageFacts(name.replaceAll('_', ' '), field, `Line ${line}`) }
      : [];
  });
  const list: LanguageList = { facts: new Map(), disputed: new Map(), unread };
  for (const heading of ['label', 'language', 'name', 'glottocode'] as const)
    for (const [key, [first, ...others]] of group(named, ({ field }) => nameKey(field(heading) ?? ''))) {
      if (!key || list.facts.has(key) || list.disputed.has(key)) continue;
      const other = others.find(({ facts }) => JSON.stringify(facts) !== JSON.stringify(first.facts));
      if (other) list.disputed.set(key, [first.line, other.line]);
      else list.facts.set(key, first.facts);
    }
  return list;
}

export function factsIn({ facts, disputed }: LanguageList, label: string): LanguageFacts | undefined {
  const lines = disputed.get(nameKey(label));
  if (lines)
    throw new InputError(`Lines ${lines.join(' and ')} say different things of ${quote(label)}. Keep one.`);
  return facts.get(nameKey(label));
}

/** The languages that a list lacks, and its columns that were not read. */
export const describeUnlisted = (list: LanguageList, labels: string[]): string[] => [
  ...listAll(
    'Not in the list of languages',
    labels.filter((label) => !factsIn(list, label)),
  ),
  ...listAll('Left out these columns of the list of languages', list.unread.map(quote)),
];

export function readParameterList(rows: Row[]): Parameter[] {
  return readEntries(rows, 'Label, Parameter and Implication').entries.flatMap(({ field }) => {
    const label = field('label') ?? field('parameter');
    const name = field('name') ?? (field('label') && field('parameter'));
    return label ? { label, name: name ?? '', condition: field('condition') ?? '' } : [];
  });
}
