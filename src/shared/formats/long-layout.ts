// Whether a sheet has a language, a parameter and a value in each row, as R and pandas keep data, and in which columns.
import { firstRepeat } from '../arrays.ts';
import { isSymbol } from '../sources/syntax/symbols.ts';
import { isStackHeader, type Row } from './cells.ts';
import { plainHeading } from './headings.ts';
import { guessOrientation } from './sheet-guesses.ts';
import type { Company } from './sheet-roles.ts';

/** So many rows are looked at for the header, and so many below it. */
const [TOP, SAMPLE] = [20, 50];

/** Each column by what it may be called, the best first. */
const COLUMNS = {
  language: [
    /^(language|lang|doculect|variety)(id|code)$/,
    /^(language|languagename|lang|doculect|variety|taxon)$/,
    /^(glottocode|walscode|iso)$/,
  ],
  parameter: [
    /^(parameter|feature|character|variable)(id|code)$/,
    /^(parameter|feature|character|variable|name)$/,
  ],
  value: [/^(value|state)$/, /^codeid$/],
  source: [/^sources?$/],
  comment: [/^(comments?|notes?)$/],
};

/** -1 where there is no such column. */
type Places = Record<keyof typeof COLUMNS, number>;

export interface LongSheet {
  rows: Row[];
  header: Row;
  at: Places;
  remarks: string[];
}

const KEYS = ['language', 'parameter', 'value'] as const;
const NO_HEADER: Row = { line: 0, cells: ['', '', '', ''], width: 4 };
const isComplete = (at: Places): boolean => KEYS.every((key) => at[key] >= 0);
const below = (rows: Row[], header: Row): Row[] => rows.filter(({ line }) => line > header.line);
const cellsAt = (rows: Row[], at: number): string[] => rows.map(({ cells }) => cells[at]).filter(Boolean);

function headedIn({ cells }: Row): Places {
  const headings = cells.map(plainHeading);
  const find = (patterns: RegExp[]): number =>
    patterns.map((pattern) => headings.findIndex((heading) => pattern.test(heading))).find((at) => at >= 0) ??
    -1;
  return Object.fromEntries(
    Object.entries(COLUMNS).map(([key, patterns]) => [key, find(patterns)]),
  ) as Places;
}

/** The three columns from `first`: those with headings that we know by these, and the others by their order. */
function inOrder(header: Row, first = 0): Places {
  const at = headedIn(header);
  const three = [first, first + 1, first + 2];
  const free = three.filter((column) => !KEYS.some((key) => at[key] === column));
  for (const key of KEYS) if (!three.includes(at[key])) at[key] = free.shift()!;
  for (const key of ['source', 'comment'] as const) if (three.includes(at[key])) at[key] = -1;
  return at;
}

/** People, merged cells and pandas name a language, or a parameter, only in the first of its rows. */
function filledDown(rows: Row[], header: Row, at: Places): Row[] {
  const column = Math.min(at.language, at.parameter);
  const isEntry = ({ line, cells }: Row): boolean =>
    line > header.line && Boolean(cells[Math.max(at.language, at.parameter)]);
  const entries = rows.filter(isEntry);
  const names = cellsAt(entries, column);
  if (2 * names.length > entries.length || firstRepeat(names) !== undefined) return rows;
  let name = '';
  return rows.map((row) =>
    isEntry(row) ? { ...row, cells: row.cells.with(column, (name = row.cells[column] || name)) } : row,
  );
}

function findByHeader(all: Row[]): LongSheet | undefined {
  for (const header of all.slice(0, TOP)) {
    const headed = headedIn(header);
    if (!isComplete(headed) && header.cells.length !== 3) continue;
    const at = isComplete(headed) ? headed : inOrder(header);
    const rows = isComplete(headed) ? filledDown(all, header, at) : all;
    const sample = below(rows, header).slice(0, SAMPLE);
    const isPairs =
      sample.every(({ cells }) => cells.length <= 3) &&
      sample.some(({ cells }) => !isSymbol(cells[at.parameter] ?? '0')) &&
      sample.some(({ cells }) => !isSymbol(cells[at.language] ?? '0') || headed.language >= 0);
    // In a wide table, where no language comes twice, Name and State may be columns among others.
    const isLong =
      (COLUMNS.value[0].test(plainHeading(header.cells[at.value])) &&
        /id$/i.test(header.cells[at.parameter])) ||
      (firstRepeat(cellsAt(rows, at.language)) !== undefined &&
        (header.cells.length > 3 || (isPairs && !isSymbol(header.cells[at.value]))));
    if (!isLong) continue;
    const isEntry =
      [0, 1].every((k) => sample.some(({ cells }) => cells[k] === header.cells[k])) && headed.value < 0;
    const remarks =
      rows === all ? [] : ['Where a name is written only once, took it for the rows below it too.'];
    return { rows, header: isEntry ? { ...NO_HEADER, line: header.line - 1 } : header, at, remarks };
  }
  return undefined;
}

/** Two columns of names that both recur, though hardly ever together, and then the only column of values. */
function findByShape(rows: Row[], first: number): LongSheet | undefined {
  const isEntry = ({ cells }: Row): boolean =>
    isSymbol(cells[first + 2] ?? '') && [first, first + 1].every((k) => cells[k] && !isSymbol(cells[k]));
  const top = rows.slice(0, TOP).findIndex(isEntry);
  if (top < 0) return undefined;
  const start = top + Number(isStackHeader(rows.slice(top), [first, first + 1]));
  const body = rows.slice(start);
  const count = (...columns: number[]): number =>
    new Set(body.map(({ cells }) => columns.map((k) => cells[k]).join('\t'))).size;
  const sample = body.slice(0, SAMPLE);
  if (
    2 * sample.filter(({ cells }) => isSymbol(cells[first + 3] ?? '')).length > sample.length ||
    2 * Math.max(count(first), count(first + 1)) > body.length ||
    count(first, first + 1) < 0.9 * body.length
  )
    return undefined;
  const header = rows[start - 1]?.cells.length > first + 2 ? rows[start - 1] : NO_HEADER;
  return { rows, header, at: inOrder(header, first), remarks: [] };
}

export function findLongSheet(rows: Row[], isLanguage: Company['isLanguage']): LongSheet | undefined {
  const sheet = findByHeader(rows) ?? findByShape(rows, 0) ?? findByShape(rows, 1);
  const headed = sheet && headedIn(sheet.header);
  if (!headed || headed.language >= 0 || headed.parameter >= 0) return sheet;
  // No heading says which of the two holds the languages.
  const sides = [sheet.at.language, sheet.at.parameter];
  const names = sides.map((at) => [...new Set(cellsAt(below(rows, sheet.header), at))]);
  const [language, parameter] =
    guessOrientation([], names, isLanguage) === 'rows' ? sides : sides.toReversed();
  const remark = `Took languages from column ${language + 1} and parameters from column ${parameter + 1}. If that is wrong, head them Language and Parameter.`;
  return { ...sheet, at: { ...sheet.at, language, parameter }, remarks: [...sheet.remarks, remark] };
}
