// How files were understood as texts, and its wording for the window and the command line.
import { formatCount, listSome, plural, quote } from '../../wording.ts';
import type { Layout } from './layouts.ts';

/** A table's column, a record's key, or a kind of element in a document. */
export interface TextColumn {
  number: number;
  name?: string;
  sample: string;
  /** None, if it is not read. */
  role?: 'text' | 'language';
}

/** As far as it is known: a file that is asked about has its columns, and none with a role. */
export interface Understanding {
  /** In words. */
  format?: string;
  /** None for a file that can be read in only one way. */
  layout?: Layout;
  encoding?: string;
  sheets?: string[];
  sheet?: string;
  columns?: TextColumn[];
  /** Whether a table's first row was taken for its headings. */
  header?: boolean;
}

export interface Drops {
  /** Counts, by the reason. */
  dropped: Record<string, number>;
  /** The first few for each reason. */
  droppedExamples?: Record<string, string[]>;
}

export interface LeftOut {
  reason: string;
  /** The flags that would bring it in. */
  flags?: string;
  /** It was not opened: the user or its name said so. */
  unopened?: boolean;
}

/** One file of an import. */
export interface TextReading extends Understanding, Drops {
  origin: string;
  /** One for each language in it. A preview spells only the beginning of a long text, and gives no letters. */
  texts: { label: string; language: string; sentences: number; letters?: number; first: string[] }[];
  warnings: string[];
  leftOut?: LeftOut;
}

/** What an import found. A corpus of 0.2.0 has only its format and counts. */
export interface CorpusProfile extends Understanding, Drops {
  format: string;
  rules?: string;
  native?: boolean;
  /** Of the text as it was written. A corpus of 0.2.0 has none. */
  script?: string;
  /** The letters that occur, in order of their codes, and how often each does. */
  alphabet: string;
  frequencies: number[];
  /** The first sentences, before and after. */
  examples: [string, string][];
  /** The files of the same import that did not come in. */
  leftOut?: { origins: string[]; count: number; reason: string }[];
}

const DROPPED_EXAMPLES = 3;

export function addDrop(drops: Drops, reason: string, example = '', count = 1): void {
  drops.dropped[reason] = (drops.dropped[reason] ?? 0) + count;
  if (!example) return;
  const examples = ((drops.droppedExamples ??= {})[reason] ??= []);
  if (examples.length < DROPPED_EXAMPLES) examples.push(example.trim().slice(0, 60));
}

export const describeDropped = ({ dropped, droppedExamples = {} }: Drops): string[] =>
  Object.entries(dropped).map(([reason, count]) => {
    const examples = droppedExamples[reason]?.map(quote).join(', ');
    const more = count > DROPPED_EXAMPLES ? 'such as ' : '';
    return `${reason}: ${formatCount(count)}${examples ? ` (${more}${examples})` : ''}`;
  });

export const columnTitle = ({ number, name }: TextColumn): string =>
  `column ${number}${name ? ` (${name})` : ''}`;

/** "a column of a table, in UTF-8: the text from column 2 (form)" */
export function describeReading({ format, encoding, sheet, columns = [] }: Understanding): string {
  const roles = (['text', 'language'] as const).flatMap((wanted) => {
    const titles = columns.filter(({ role }) => role === wanted).map(columnTitle);
    return titles.length ? `the ${wanted} from ${listSome(titles)}` : [];
  });
  return (
    [format, sheet && `sheet ${quote(sheet)}`, encoding && `in ${encoding.toUpperCase()}`]
      .filter(Boolean)
      .join(', ') + (roles.length ? `; ${roles.join(', and ')}` : '')
  );
}

/** The sheets and columns that were not read. */
export const describeUnread = ({ sheets = [], sheet, columns = [] }: Understanding): string =>
  listSome(
    [
      ...sheets.filter((name) => name !== sheet).map((name) => `sheet ${quote(name)}`),
      ...columns.filter(({ role }) => !role).map(columnTitle),
    ],
    40,
  );

export const describeSize = ({ sentences, letters }: TextReading['texts'][number]): string =>
  letters === undefined
    ? `about ${plural(sentences, 'sentence')}`
    : `${plural(sentences, 'sentence')}, ${plural(letters, 'letter')}`;

/** The files that did not come in, by their reason. Past `most` names, the rest are only counted. */
export function leftOutOf(readings: TextReading[], most = 500): NonNullable<CorpusProfile['leftOut']> {
  const groups = new Map<string, { origins: string[]; count: number; reason: string }>();
  const unread = readings.filter(({ leftOut }) => leftOut);
  // What was tried and failed matters most.
  unread.sort((a, b) => Number(a.leftOut!.unopened ?? 0) - Number(b.leftOut!.unopened ?? 0));
  unread.forEach(({ origin, leftOut }, k) => {
    const reason = k < most || groups.has(leftOut!.reason) ? leftOut!.reason : 'For other reasons.';
    const group = groups.get(reason) ?? { origins: [], count: 0, reason };
    if (group.count++ === 0 || k < most) group.origins.push(origin);
    groups.set(reason, group);
  });
  return [...groups.values()];
}

export const describeLeftOut = (groups: CorpusProfile['leftOut'] = []): string[] =>
  groups.map(({ origins, count, reason }) => {
    const more = count > origins.length ? ` and ${formatCount(count - origins.length)} more` : '';
    return `${origins.join(', ')}${more} ${count === 1 ? 'was' : 'were'} left out. ${reason}`;
  });
