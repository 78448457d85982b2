import { countOf, type Row } from '../cells.ts';
import { readDelimited, type Dialect } from '../delimited.ts';
import type { SentenceReader } from './reader.ts';

/** Rows go to the grid reader this many at a time. */
const BATCH = 2000;
/** A quotation mark that is still open after this many characters was only part of its sentence. */
const LONGEST_CELL = 200_000;

const BARE: Dialect = { quote: null };
/** Spreadsheets double a quotation mark inside a cell, and R's write.table puts a backslash before it. */
const QUOTINGS = [
  { dialect: { escape: '"' }, inside: '[^"]*(?:""[^"]*)*' },
  { dialect: { escape: '\\' }, inside: String.raw`[^"\\]*(?:\\[^][^"\\]*)*` },
];

/** Tells the dialect in which a text is one whole row, or that it ends inside a quoted cell. */
function rowTester(delimiter: string): (text: string, mayGoOn?: boolean) => Dialect | 'open' | undefined {
  const mark = delimiter.replaceAll('|', '\\|');
  const patterns = QUOTINGS.map(({ dialect, inside }) => {
    const cell = `(?:"${inside}"${delimiter === ' ' ? '' : ' *'}|(?!")[^${delimiter}]*)`;
    const before = `^(?:${cell}${mark})*`;
    return { dialect, whole: new RegExp(`${before}${cell}$`), open: new RegExp(`${before}"${inside}$`) };
  });
  return (text, mayGoOn = true) => {
    for (const { dialect, whole, open } of patterns) {
      if (whole.test(text)) return dialect;
      if (mayGoOn && open.test(text)) return 'open';
    }
    return undefined;
  };
}

/** Common Voice and many a script quote nothing, so that a sentence may begin with a quotation mark. */
export function isBare(head: string[], delimiter: string): boolean {
  if (delimiter !== '\t') return false;
  const test = rowTester(delimiter);
  const tabs = head.map((line) => countOf('\t', line)).sort((a, b) => a - b)[head.length >> 1];
  const strays = head.flatMap((line, k) => (test(line, false) ? [] : head.slice(k, k + 2)));
  return tabs > 0 && strays.length > 0 && strays.every((line) => countOf('\t', line) === tabs);
}

/** Streams lines through the grid reader, in batches of whole rows. A stray quotation mark costs no other row. */
export function rowReader(
  delimiter: string,
  bare: boolean,
  take: (row: Row) => void,
): Required<SentenceReader> {
  const test = rowTester(delimiter);
  let [batch, dialect]: [string[], Dialect] = [[], BARE];
  /** The lines of a row that is not yet closed. */
  let [open, held]: [string[], number] = [[], 0];

  function flush(): void {
    const text = batch.join('\n');
    batch = [];
    for (const row of readDelimited(text, { ...dialect, delimiter })) take(row);
  }
  function add(row: string, its: Dialect): void {
    if (its !== dialect || batch.length === BATCH) flush();
    dialect = its;
    batch.push(row);
  }
  function release(): void {
    const [first, ...rest] = open;
    [open, held] = [[], 0];
    add(first, (test(first, false) as Dialect | undefined) ?? BARE);
    for (const text of rest) line(text);
  }
  function line(text: string): void {
    const hasMark = !bare && text.includes('"');
    if (!hasMark && open.length === 0) return add(text, dialect);
    open.push(text);
    // Only the end of a row that stays open has to be looked at again.
    const isOpen = open.length > 1 && (!hasMark || !text.replaceAll('""', '').includes('"'));
    const found = isOpen ? 'open' : test(open.join(' '));
    if (!found || (found === 'open' && (held += text.length + 1) > LONGEST_CELL)) return release();
    if (found === 'open') return;
    add(open.join(' '), found);
    [open, held] = [[], 0];
  }
  return {
    line,
    end() {
      while (open.length) release();
      flush();
    },
  };
}
