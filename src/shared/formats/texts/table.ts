// Text in columns, in a text file or a workbook.
import { sum } from '../../arrays.ts';
import { InputError } from '../../errors.ts';
import { LIMITS } from '../../limits.ts';
import type { ReadingChoices } from '../../sources/text/import-choices.ts';
import { listSome, quote } from '../../wording.ts';
import { countOf, type Row, type Sheet } from '../cells.ts';
import { guessDelimiter } from '../delimited.ts';
import { columnReader, findHeader, holdsText, isTextHeading, kindOf } from './columns.ts';
import { shareOf, type SentenceReader, type SentenceSink } from './reader.ts';
import { isBare, rowReader } from './rows.ts';

/** Columns are settled by this many rows. */
export const HEAD = 200;

const isCommonVoice = (head: string[]): boolean =>
  head.some((line) => /(^|\t)(client|sentence)_id\t/i.test(line));

/** A file's first lines as rows. R writes no heading over its row names, so that one is put in. */
export function rowsOf(head: string[], delimiter: string): { rows: Row[]; bare: boolean } {
  const bare = isCommonVoice(head) || isBare(head, delimiter);
  const rows: Row[] = [];
  const reader = rowReader(delimiter, bare, (row) => rows.push(row));
  head.forEach((line) => reader.line(line));
  reader.end();
  const [first, ...body] = rows;
  const isShort = body.length > 0 && shareOf(body, ({ width }) => width === first.width + 1) > 0.9;
  const shifted =
    isShort &&
    (head.slice(0, 2).every((line) => line.startsWith('"')) ||
      (delimiter === '\t' && first.width > 1 && !/^id$/i.test(first.cells[0]) && body[0].cells[0] === '1'));
  if (shifted) rows[0] = { ...first, cells: ['', ...first.cells], width: first.width + 1 };
  return { rows, bare };
}

/** Commas and semicolons stand in prose too, where a space follows them and their number varies. */
function separates(mark: string, head: string[], isCsv: boolean, choices: ReadingChoices): boolean {
  const { rows } = rowsOf(head, mark);
  if (rows.length === 0) return false;
  const { start, names } = findHeader(rows, choices);
  const body = rows.slice(start);
  const width = names ? rows[start - 1].width : body[0].width;
  const columns = Array.from({ length: Math.min(width, HEAD) }, (_, k) =>
    body.map(({ cells }) => cells[k] ?? ''),
  );
  const isTight = shareOf(head, (line) => new RegExp(`[${mark}](?! )`).test(line)) > 0.5;
  const isEven = shareOf(body, (row) => row.width === width) > 0.9;
  const headed = names?.findIndex((name) => isTextHeading(name, choices.column)) ?? -1;
  if (width < 2) return false;
  if (isTight && (isCsv || headed >= 0)) return true;
  if (headed >= 0) {
    const sizes = columns.map((cells) => cells.join('').length);
    const others = columns.filter((_, k) => k !== headed);
    // After a speaker's name a sentence begins, and after the comma of prose it goes on.
    const begins = isCsv || shareOf(columns[headed], (cell) => /^\p{Ll}/u.test(cell)) < 0.5;
    const isAlone = others.every(
      (cells) => kindOf(cells) === 'codes' || (begins && (isCsv || !holdsText(cells))),
    );
    return (
      isAlone && sizes[headed] === Math.max(...sizes) && shareOf(body, (row) => row.width >= width) > 0.9
    );
  }
  if (isCsv && kindOf(columns[0]) === 'codes') return true;
  const lettered = columns.filter((cells) => shareOf(cells, (cell) => /\p{L}/u.test(cell)) > 0.5);
  if (isTight) return isEven && (lettered.length > 1 || names !== undefined);
  return (
    isEven && (isCsv || mark !== ',') && lettered.filter((cells) => kindOf(cells) === 'sentences').length > 1
  );
}

/** What parts a file's columns, or undefined if it is prose. A tab may stand for a table of one column. */
export function findDelimiter(name: string, lines: string[], choices: ReadingChoices): string | undefined {
  // The semicolon of an entity parts nothing.
  const head = lines.map((line) => line.replace(/&#?\w+;/g, 'x'));
  const isCsv = /\.[ct]sv$/i.test(name) || choices.layout === 'table';
  const hasTabs =
    shareOf(head, (line) => (isCsv ? line : line.trim()).includes('\t')) > 0.5 ||
    // Only some of the sentences may have their translation.
    shareOf(head, (line) => line.split('\t').filter((cell) => /\p{L} \p{L}/u.test(cell)).length > 1) > 0.2;
  const headings = head[0].split('\t').map((cell) => cell.replaceAll('"', '').trim());
  if (hasTabs || (headings.length > 1 && headings.some((cell) => isTextHeading(cell, choices.column))))
    return '\t';
  if (shareOf(head, (line) => line.includes(' ||| ')) > 0.5) return '|||';
  const mark = guessDelimiter(head.join('\n'));
  // R's write.table, where one heading alone doesn't show the spaces.
  const isFromR = countOf('"', head[0]) === 2 && shareOf(head, (line) => /^"\d+" "/.test(line)) > 0.6;
  if (mark === ' ' || isFromR) return ' ';
  if (mark && mark !== '\t' && separates(mark, head, isCsv, choices)) return mark;
  return isCsv || (/^"\w+"$/.test(head[0]) && shareOf(head, (line) => /^".*"$/.test(line)) > 0.9)
    ? '\t'
    : undefined;
}

export function tableReader(
  head: string[],
  delimiter: string,
  choices: ReadingChoices,
  sink: SentenceSink,
): SentenceReader {
  const { rows, bare } = rowsOf(head, delimiter);
  sink.understand({ layout: 'table', format: isCommonVoice(head) ? 'Common Voice' : 'a column of a table' });
  const mark = /^[,;]$/.test(delimiter) ? delimiter : undefined;
  return rowReader(delimiter, bare, columnReader(rows, choices, sink, mark));
}

/** The first sheet with a column headed as text, or else the only one that is long enough. */
export function likelySheet(sheets: Sheet[], choices: ReadingChoices): Sheet {
  const long = sheets.filter(
    ({ rows }) =>
      sum(rows.slice(0, LIMITS.leastLetters).map(({ cells }) => cells.join('').length)) >=
      LIMITS.leastLetters,
  );
  const headed = long.find(({ rows }) =>
    findHeader(rows.slice(0, HEAD), choices).names?.some((name) => isTextHeading(name, choices.column)),
  );
  if (headed || long.length < 2) return headed ?? long[0] ?? sheets[0];
  const names = listSome(
    long.map(({ name }) => quote(name)),
    8,
  );
  throw new InputError(`It has text in more than one sheet: ${names}. Choose the one to read.`, {
    flags: '--sheet NAME',
  });
}
