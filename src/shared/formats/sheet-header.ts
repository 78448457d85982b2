import { firstRepeat } from '../arrays.ts';
import { isSymbol } from '../sources/syntax/symbols.ts';
import type { Row } from './cells.ts';
import { headingOf, NAMING } from './headings.ts';
import { legendIn } from './legend.ts';
import { commonest, countsUp } from './notation.ts';

/** So many rows, or cells of a row, are enough to find the header. */
const SAMPLE = 60;

function holdsValues({ cells }: Row, margin: number): boolean {
  const rest = cells.slice(margin + 1).filter(Boolean);
  if (countsUp(rest) || countsUp(cells)) return false;
  const numbered = rest.every((cell) => /^\d+$/.test(cell)) && firstRepeat(rest) === undefined;
  const symbols = rest.slice(-SAMPLE).filter(isSymbol);
  // Languages may be called No or Y, and parameters by numbers, but neither is called + or 0.
  const marks = symbols.filter((cell) => /^[^\p{L}1-9]|^1([.,]0+)?$/u.test(cell));
  if (marks.length > 0 && !numbered) return true;
  const isCorner = !cells[margin] || NAMING.includes(headingOf(cells[margin])!);
  return !isCorner && 2 * symbols.length > Math.min(SAMPLE, rest.length);
}

/** The row that names the columns, if any, and the first below the titles. */
export function findHeader(all: Row[]): { header?: Row; start: Row } {
  const rows = all
    .slice(0, SAMPLE)
    .filter((row) => row.cells.filter(Boolean).length > 1 && !legendIn(row).length);
  if (rows.length === 0) return { start: all[0] };
  const lengths = rows.map(({ cells }) => cells.length).sort((a, b) => a - b);
  const usual = lengths[Math.floor(0.75 * (lengths.length - 1))];
  const margin = Math.min(...rows.map(({ cells }) => cells.findIndex(Boolean)));
  // A title is narrower than the table.
  const wide = rows.filter(({ cells }) => 2 * (cells.length - margin) > usual - margin);
  const first = wide.findIndex((row) => holdsValues(row, margin));
  if (first === 0) return { start: rows.find((row) => holdsValues(row, margin))! };

  // Of several rows, as with families over names, it is the one whose cells tell the columns apart.
  const above = wide.slice(0, first < 0 ? 3 : first);
  const scores = above.map(({ cells }) => {
    const heading = headingOf(cells[margin]);
    const others = wide.filter(
      (row) => row.cells.at(-1) !== cells.at(-1) || row.cells[margin] !== cells[margin],
    );
    const own = cells.filter((cell, k) => cell && k > margin && !others.some((row) => row.cells[k] === cell));
    if (heading && heading !== 'number') return NAMING.includes(heading) ? new Set(own).size + 1.5 : 0;
    return new Set(own).size + (cells[margin] ? 0 : 0.5);
  });
  const best = Math.max(...scores);
  const header = above[first < 0 || first > 2 ? scores.indexOf(best) : scores.lastIndexOf(best)];
  return { header, start: header };
}

/** The headings over their own columns: R and aligned text write no corner cell. */
export function alignHeadings({ cells, width }: Row, rows: Row[]): string[] {
  const body = rows.slice(0, SAMPLE);
  const isShort =
    width === commonest(body.map((row) => row.width))! - 1 ||
    cells.length === commonest(body.map((row) => row.cells.length))! - 1;
  if (!cells[0] || !isShort) return cells;
  const isNumbered = body.every((row, k) => row.cells[0] === String(k + 1));
  const endsInValues = 2 * body.filter((row) => isSymbol(row.cells[cells.length] ?? '')).length > body.length;
  const beginsWithValues = 2 * body.filter((row) => isSymbol(row.cells[1] ?? '')).length > body.length;
  const lacksCorner = headingOf(cells[0])
    ? (isNumbered && headingOf(cells[0]) !== 'number' && !beginsWithValues) ||
      (!NAMING.includes(headingOf(cells[0])!) && !isNumbered && endsInValues)
    : endsInValues || (width === cells.length && body.every((row) => row.width === width + 1));
  return lacksCorner ? ['', ...cells] : cells;
}
