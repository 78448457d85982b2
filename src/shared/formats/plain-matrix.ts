// A large matrix has millions of cells, too many to make a string of each. Where it is laid out as programs write one,
// only its margins are read as a sheet, and the numbers go straight from the file's bytes to their places.
import { readNumber, type Row } from './cells.ts';
import { decodeText } from './decode.ts';
import { guessDelimiter, readDelimited } from './delimited.ts';
import type { GridChoices } from './layout.ts';
import { layOutMatrix, type MatrixLayout } from './matrix-layout.ts';
import { checkSize, emptyCells, isBlank, type WrittenMatrix } from './written-matrix.ts';

/** So many cells of each row are read as text, which is all that a layout shows of it. */
const MARGIN = 40;
const [NEWLINE, RETURN, QUOTE, COMMA, POINT, ZERO] = [...'\n\r",.0'].map((mark) => mark.charCodeAt(0));
const POWERS = Array.from({ length: 16 }, (_, k) => Number(`1e${k}`));
const ascii = new TextDecoder();

/** What `findDecimalMark` would want to know. */
const SEEN = { point: 1, comma: 2, ambiguous: 4, decimal: 8, other: 16 };

function splitLines(bytes: Uint8Array): Uint8Array[] {
  const lines: Uint8Array[] = [];
  for (let at = 0, end; at < bytes.length && lines.length <= bytes.length / MARGIN; at = end + 1) {
    end = bytes.indexOf(NEWLINE, at);
    if (end < 0) end = bytes.length;
    lines.push(bytes.subarray(at, bytes[end - 1] === RETURN ? end - 1 : end));
  }
  while (lines.at(-1)?.length === 0) lines.pop();
  return lines;
}

/** Where a line's first so many cells end. Only the first may be quoted. */
function endOfCells(line: Uint8Array, delimiter: number, count: number): number {
  let at = -1;
  // A quotation mark in a name is doubled, as if the name were quoted in parts.
  while (line[at + 1] === QUOTE) if ((at = line.indexOf(QUOTE, at + 2)) < 0) return line.length;
  for (let k = 0; k < count; k++) if ((at = line.indexOf(delimiter, at + 1)) < 0) return line.length;
  return at;
}

/** Fills `row` from the cells after the label. Returns how many there are, and adds to `seen[0]`. */
function readCells(line: Uint8Array, delimiter: number, row: Float64Array, seen: Uint8Array): number {
  let count = 0;
  let found = 0;
  for (let at = endOfCells(line, delimiter, 1); at < line.length; count++) {
    const from = ++at;
    let whole = 0;
    let mark = -1;
    let isPlain = true;
    for (; at < line.length && line[at] !== delimiter; at++) {
      const digit = line[at] - ZERO;
      if (digit >= 0 && digit <= 9) whole = 10 * whole + digit;
      else if (mark < 0 && (line[at] === POINT || line[at] === COMMA)) mark = at;
      else isPlain = false;
    }
    if (at === from) continue;
    if (mark >= 0) found |= line[mark] === POINT ? SEEN.point : SEEN.comma;
    // Both numbers are exact up to 15 digits, so their quotient is the nearest double.
    if (isPlain && at - from < POWERS.length && mark !== from) {
      row[count] = mark < 0 ? whole : whole / POWERS[at - mark - 1];
      if (mark >= 0) found |= at - mark === 4 && line[from] !== ZERO ? SEEN.ambiguous : SEEN.decimal;
    } else {
      const cell = ascii.decode(line.subarray(from, at));
      row[count] = readNumber(cell);
      if (Number.isNaN(row[count]) ? !isBlank(cell) : cell.trim() !== cell) found |= SEEN.other;
    }
  }
  seen[0] |= found;
  return count;
}

/** Whether the first row and column name the same languages in the same order, and all the rest is values. */
function isPlainLayout({ rows: [header, ...rows], columns: [side, ...columns] }: MatrixLayout): boolean {
  return (
    [header, side].every((part) => part?.role === 'labels' && part.number === 1) &&
    rows.length === columns.length &&
    new Set(rows.map(({ title }) => title)).size === rows.length &&
    rows.every(({ title }, k) => title && title === columns[k].title) &&
    [rows, columns].every((parts) =>
      parts.every(({ role, number }, k) => role === 'values' && number === k + 2),
    )
  );
}

function readMargins(lines: Uint8Array[], delimiter: string, encoding?: string): Row[] {
  const margins = lines.map((line, k) =>
    line.subarray(0, k ? endOfCells(line, delimiter.charCodeAt(0), MARGIN) : undefined),
  );
  const joined = new Uint8Array(margins.reduce((size, { length }) => size + length + 1, 0)).fill(NEWLINE);
  margins.reduce((at, margin) => (joined.set(margin, at), at + margin.length + 1), 0);
  return readDelimited(decodeText(joined, encoding), { delimiter });
}

/**
 * What `readMatrixSheet` gives for a square or a lower triangle of numbers, with the names in its first row and column.
 * Nothing for any other file, or where a cell needs a second look. Too many languages are refused before a number is read.
 */
export function readPlainMatrix(
  bytes: Uint8Array,
  choices: GridChoices & { decimal?: string },
): { layout: MatrixLayout; matrix: WrittenMatrix } | undefined {
  const start = ascii.decode(bytes.subarray(0, 2 ** 18));
  const delimiter = guessDelimiter(start);
  if (!delimiter || start.includes('\0') || start.split('\n', 1)[0].split(delimiter).length <= MARGIN)
    return undefined;
  const lines = splitLines(bytes);
  const margins = readMargins(lines, delimiter, choices.encoding);
  if (margins.length !== lines.length || lines.length <= MARGIN) return undefined;
  const layout = layOutMatrix(margins);
  if (!isPlainLayout(layout)) return undefined;
  const size = lines.length - 1;
  checkSize(size);
  if (choices.rows?.length || choices.columns?.length) return undefined;

  const values = emptyCells(size);
  const seen = new Uint8Array(1);
  const counts = lines
    .slice(1)
    .map((line, i) =>
      readCells(line, delimiter.charCodeAt(0), values.subarray(i * size, (i + 1) * size), seen),
    );
  const has = (what: keyof typeof SEEN): boolean => (seen[0] & SEEN[what]) > 0;
  // An upper triangle that is pushed to the left has one value less in its second row than in its first.
  const [first, second] = [0, 1].map((i) =>
    values.subarray(i * size, (i + 1) * size).findLastIndex((value) => value >= 0),
  );
  const isSquare = counts.every((count) => count === size) && second >= first;
  const isLower = counts.every((count, i) => count <= i + 1);
  const isDoubtful =
    (has('point') && has('comma')) || (has('ambiguous') && (choices.decimal || !has('decimal')));
  if (!(isSquare || isLower) || has('other') || isDoubtful) return undefined;
  const rows = layout.rows.slice(1);
  return {
    layout,
    matrix: {
      labels: rows.map(({ title }) => title),
      values,
      lines: rows.map(({ number }) => number),
      remarks: [],
      percentSigns: false,
    },
  };
}
