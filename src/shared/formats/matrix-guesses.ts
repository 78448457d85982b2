// What is guessed of a matrix's sheet as a whole.
import { readLabel, type Row } from './cells.ts';
import { plainHeading } from './headings.ts';
import { isValue } from './matrix-numbers.ts';
import { isBlank } from './written-matrix.ts';

/** So many are enough to know the header by. */
const MOST_HEADINGS = 200;

/** The same for a name in any case, and as R rewrites it for a heading: Old.Irish, or X1st for 1st. */
export const looseKey = (label: string): string =>
  plainHeading(readLabel(label).replace(/^X(?=[\d.])/, '')) || label;

export const isText = (cell = ''): boolean => !isBlank(cell) && !isValue(cell);
export const isMostly = (cells: string[], test: (cell: string) => boolean): boolean =>
  2 * cells.filter(test).length > cells.length;
export const isIndex = (cells: string[]): boolean =>
  cells.length > 1 &&
  /^[01]$/.test(cells[0]) &&
  cells.every((cell, k) => cell === String(k + Number(cells[0])));
export const cellsAt = (rows: Row[], at: number): string[] => rows.map(({ cells }) => cells[at] ?? '');
export const hasValues = ({ cells }: Row): boolean => cells.some(isValue);

/** The two columns of a list of pairs, in which the same languages stand on both sides. */
export function findPairs(rows: Row[], texts: number[]): number[] | undefined {
  if (texts.length === 2 && rows.length === 1) return texts;
  const pairs = texts.flatMap((a) => texts.filter((b) => b > a).map((b) => [a, b]));
  return pairs.find(([a, b]) => {
    const names = new Set(cellsAt(rows, a));
    return rows.some(({ cells }) => cells[a] !== cells[b] && names.has(cells[b])) && names.size < rows.length;
  });
}

/** The row and the column that have the most names in common. */
export function findCross(
  tops: Row[],
  rows: Row[],
  columns: number[],
): { header: Row; at: number } | undefined {
  let best = { count: 0, header: rows[0], at: 0 };
  for (const at of columns) {
    const lastLine = new Map(
      rows.filter(({ cells }) => isText(cells[at])).map(({ line, cells }) => [looseKey(cells[at]), line]),
    );
    for (const header of lastLine.size ? tops : []) {
      const names = header.cells
        .slice(0, MOST_HEADINGS)
        .filter((cell) => isText(cell) && (lastLine.get(looseKey(cell)) ?? 0) > header.line);
      // Families, written over and beside the names, recur.
      const count = new Set(names).size;
      if (count > Math.max(best.count, Number(hasValues(header))) && header.cells.length > 1)
        best = { count, header, at };
    }
  }
  return best.count > 0 ? best : undefined;
}

/** Whether the first row and column are whole numbers that name the languages, and not their distances. */
export function isNumberedCross([header, ...rows]: Row[]): boolean {
  const labels = cellsAt(rows, 0);
  const corner = header.cells.length > labels.length ? header.cells[0] : '';
  return (
    !isValue(corner) &&
    labels.every((label) => /^\d+$/.test(label)) &&
    header.cells.slice(-labels.length).map(looseKey).join() === labels.join() &&
    (isIndex(labels) || isText(corner) || rows.every(({ cells }, k) => isValue(cells[k + 1])))
  );
}

/** In a triangle with no header and no diagonal, the first or last language has a row with no values. */
export function findBareRow(rows: Row[], full: Row[], at: number): Row | undefined {
  const values = full.map(({ cells }) =>
    cells.slice(at + 1).filter((cell) => isValue(cell) || /^[-–—]+$/.test(cell)),
  );
  if (values.length === 0) return undefined;
  const isDiagonal = (cell: string): boolean => !/[1-9]/.test(cell);
  if (values.every((row, k) => row.length === k + 1) && !values.every((row) => isDiagonal(row.at(-1)!)))
    return rows[rows.indexOf(full[0]) - 1];
  if (
    values.every((row, k) => row.length === values.length - k) &&
    !values.every((row) => isDiagonal(row[0]))
  )
    return rows[rows.indexOf(full.at(-1)!) + 1];
  return undefined;
}
