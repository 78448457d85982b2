// Which column of a table has the text.
import { range } from '../../arrays.ts';
import { InputError } from '../../errors.ts';
import { NO_COLUMN, type ReadingChoices } from '../../sources/text/import-choices.ts';
import { columnTitle, type TextColumn } from '../../sources/text/text-reading.ts';
import { listSome, quote } from '../../wording.ts';
import type { Row } from '../cells.ts';
import { MISFIT, shareOf, type SentenceSink } from './reader.ts';

const TEXT_HEADING = /^(sentences?|texts?|transcript(ion)?s?)$/i;
/** A tier may be a translation. */
const LANGUAGE_HEADING =
  /^(locale|lang|language|doculect|tier)([ _.-]?(id|name|code))?$|^(glotto|iso)[ _.-]?code$/i;
const LANGUAGE_CODE = /^[a-z]{2,3}([_-][A-Za-z]{2,4})?$/;
/** How R, pandas and Excel write that there is no value. */
const MISSING = /^(NA|NaN|#N\/A|)$/;
const MOST_TITLES = 10;
const MOST_COLUMNS = 200;

export const languageCode = (cell: string): string =>
  /^[a-z]*$/.test(cell) ? cell : cell.normalize('NFKC').trim().replace(/\.$/, '').toLowerCase();

const isNumber = (cell: string | number): boolean => /^\d+$/.test(String(cell));
const lettersIn = (cell: string): number => cell.replace(/[^\p{L}\p{M}]+/gu, '').length;
/** An id, a date, an address or a file's name. */
const isCode = (cell: string): boolean =>
  lettersIn(cell) <= 2 * cell.replace(/\D+/g, '').length || /^(?=.*([\d_/]|\.\w))[!-~]+$/.test(cell);
const isName = (cell: string): boolean =>
  cell.length <= 30 && cell.split(' ').length <= 3 && !/\p{Sentence_Terminal}["”»]?$/u.test(cell);

/** Labels come again and again, as speakers, sources and languages do. */
export function kindOf(values: string[]): 'codes' | 'labels' | 'words' | 'sentences' {
  const cells = values.filter((cell) => !MISSING.test(cell)).map((cell) => cell.slice(0, 200));
  if (shareOf(cells, (cell) => !isCode(cell)) <= 0.3) return 'codes';
  const { size } = new Set(cells);
  if (size <= 3 && cells.length > 20) return 'labels';
  if (shareOf(cells, isName) < 0.5) return 'sentences';
  return size <= cells.length / 4 ? 'labels' : 'words';
}
export const holdsText = (values: string[]): boolean => ['words', 'sentences'].includes(kindOf(values));

/** Whether a cell is the heading that the user named, or else one that usually stands over text. */
export const isTextHeading = (cell: string, wanted?: string | number): boolean =>
  wanted === undefined || isNumber(wanted)
    ? TEXT_HEADING.test(cell)
    : cell.toLowerCase() === String(wanted).trim().toLowerCase();

const cellsAt = (rows: Row[], column: number): string[] => rows.map(({ cells }) => cells[column] ?? '');

export const sentenceColumns = (rows: Row[]): number =>
  range(Math.min(rows.at(-1)?.width ?? 0, MOST_COLUMNS)).filter(
    (k) => kindOf(cellsAt(rows, k)) === 'sentences',
  ).length;

/** Where the rows of text begin, and the headings over them if there are any. What stands higher is a title. */
export function findHeader(
  rows: Row[],
  { column, header }: ReadingChoices,
): { start: number; names?: string[] } {
  const filled = ({ cells }: Row): number => cells.filter(Boolean).length;
  const isWide = shareOf(rows, (row) => filled(row) > 1) > 0.5;
  const top = rows.slice(0, column === undefined || isNumber(column) ? MOST_TITLES : undefined);
  const headed = top.filter(({ cells }) => cells.some((cell) => isTextHeading(cell, column)));
  const known = headed.find(({ cells }) => cells.length > 1) ?? headed[0];
  const first = known ?? top.find((row) => !isWide || row.cells.length > 1) ?? rows[0];
  const [at, body] = [rows.indexOf(first), rows.slice(rows.indexOf(first) + 1)];
  const numeric = range(Math.min(first.cells.length, MOST_COLUMNS)).filter(
    (k) => shareOf(cellsAt(body, k), isNumber) > 0.9,
  );
  const looksSo =
    first.cells.every(isName) &&
    (numeric.length && !first.cells.every(isNumber)
      ? numeric.some((k) => !isNumber(first.cells[k]))
      : first.cells.slice(0, MOST_COLUMNS).some((_, k) => kindOf(cellsAt(body, k)) === 'sentences'));
  if (header ?? (known || looksSo)) return { start: at + 1, names: first.cells };
  // Where other rows lack their translation too, the first ones are no title.
  return { start: shareOf(body, (row) => filled(row) === 1) > 0.05 ? 0 : at };
}

export function findColumn(columns: TextColumn[], wanted: string | number): TextColumn {
  const name = typeof wanted === 'string' && wanted.trim().toLowerCase();
  const found = columns.find((column) => column.name?.toLowerCase() === name) ?? columns[Number(wanted) - 1];
  if (found) return found;
  throw new InputError(
    `It has no column ${isNumber(wanted) ? wanted : quote(String(wanted))}, only ${listSome(columns.map(columnTitle), 8)}.`,
    { flags: '--column NUMBER' },
  );
}

/** Two texts side by side are two languages, as often as not. */
export const askForColumn = (candidates: TextColumn[]): InputError =>
  new InputError(
    `It has text in more than one place: ${listSome(candidates.map(columnTitle), 8)}. Choose the one to read.`,
    { flags: '--column NUMBER' },
  );

function findText(columns: TextColumn[], body: Row[]): TextColumn {
  const cellsOf = ({ number }: TextColumn): string[] => cellsAt(body, number - 1);
  const headed = columns.filter(({ name = '' }) => isTextHeading(name));
  const usual = headed.length > 1 ? headed.filter((column) => kindOf(cellsOf(column)) !== 'codes') : headed;
  const wordy = columns.filter((column) => holdsText(cellsOf(column)));
  const isNumbering = usual.length === 1 && wordy.length > 0 && shareOf(cellsOf(usual[0]), isNumber) > 0.9;
  // A column headed "Text" may only name the story that each sentence is from.
  const hasSentences = (column: TextColumn): boolean => kindOf(cellsOf(column)) === 'sentences';
  const rivals = usual.some(hasSentences) ? [] : wordy.filter(hasSentences);
  const candidates =
    usual.length && !isNumbering ? columns.filter((one) => [...usual, ...rivals].includes(one)) : wordy;
  if (candidates.length > 1) throw askForColumn(candidates);
  const listsFiles = columns.some((column) => shareOf(cellsOf(column), (cell) => /\.txt$/i.test(cell)) > 0.5);
  if (candidates.length && (usual.length || !listsFiles)) return candidates[0];
  if (columns.length === 1) return columns[0];
  throw new InputError(
    `It is a table, and none of its columns looks like sentences: ${listSome(columns.map(columnTitle), 8)}. If one is the text, choose it.`,
    { flags: '--column NUMBER' },
  );
}

function findLanguage(columns: TextColumn[], text: TextColumn, body: Row[]): TextColumn | undefined {
  const free = columns.filter(({ role }) => !role);
  const hasCodes = ({ number, name }: TextColumn): boolean => {
    const cells = cellsAt(body, number - 1);
    const mayBe = name === undefined || /lang|iso|code/i.test(name);
    return mayBe && kindOf(cells) === 'labels' && shareOf(cells, (cell) => LANGUAGE_CODE.test(cell)) > 0.9;
  };
  const coded = free.filter(hasCodes);
  // Of several, each stands before its own text.
  return (
    free.find(({ name = '' }) => LANGUAGE_HEADING.test(name)) ??
    coded.findLast(({ number }) => number < text.number) ??
    coded[0]
  );
}

/**
 * Settles the columns by the first rows, and gives the function that takes every row, those too.
 * `mark` is the delimiter, where it is one that sentences have as well.
 */
export function columnReader(
  head: Row[],
  choices: ReadingChoices,
  sink: SentenceSink,
  mark?: string,
): (row: Row) => void {
  if (head.length === 0) throw new InputError('The file is empty.');
  const { start, names } = findHeader(head, choices);
  const body = head.slice(start);
  const widths = body.map((row) => row.width).sort((a, b) => a - b);
  const width = names ? head[start - 1].width : widths[widths.length >> 2];
  const widest = mark ? width : Math.max(names?.length ?? 0, ...body.map(({ cells }) => cells.length));
  const columns = range(Math.min(widest, MOST_COLUMNS)).map((k): TextColumn => ({
    number: k + 1,
    name: names?.[k]?.slice(0, 60) || undefined,
    sample: cellsAt(body, k).find(Boolean)?.slice(0, 100) ?? '',
  }));
  sink.understand({ columns, header: Boolean(names) });
  const { column: wanted, languageColumn } = choices;
  const text = wanted === undefined ? findText(columns, body) : findColumn(columns, wanted);
  text.role = 'text';
  const language =
    languageColumn === undefined
      ? findLanguage(columns, text, body)
      : languageColumn !== NO_COLUMN && findColumn(columns, languageColumn);
  if (language === text) throw new InputError('The text and its language cannot be in the same column.');
  if (language) language.role = 'language';

  const at = text.number - 1;
  let count = 0;
  return ({ cells }) => {
    if (count++ < start) {
      if (!names || count < start) sink.drop('lines above the table', cells.join(' '));
      return;
    }
    // An unquoted comma in the last column is the sentence's own. Anywhere else, it can't be told which is which.
    const overflows = mark !== undefined && cells.length > width;
    const sentence = overflows ? cells.slice(at).join(`${mark} `) : (cells[at] ?? '');
    if (overflows && at < width - 1) sink.drop(MISFIT, cells.join(mark));
    else if (MISSING.test(sentence)) sink.drop('rows with no text', cells.join(' '));
    else if (sentence === names?.[at]) sink.drop('repeated headings');
    else sink.keep(sentence, (language && languageCode(cells[language.number - 1] ?? '')) || undefined);
  };
}
