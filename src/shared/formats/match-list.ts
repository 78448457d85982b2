import { findTip, type Correction, type Tip } from '../analysis/comparison/matching.ts';
import { quote } from '../wording.ts';
import { readLabel, type Row } from './cells.ts';
import { cellsAt, isIndex } from './matrix-guesses.ts';

/** Two columns of labels, wherever on the sheet they stand. */
export function readMatchList(rows: Row[]): Correction[] {
  const first = rows.reduce((least, { cells }) => Math.min(least, cells.findIndex(Boolean)), Infinity);
  // R and pandas number the rows.
  const isNumbered =
    isIndex(cellsAt(rows.slice(1), first)) &&
    rows.some(({ cells }) => cells[first + 2]) &&
    (!rows[0].cells[first] || rows[0].width < rows[1].width);
  const margin = (row: number): number => first + Number(isNumbered && (row > 0 || !rows[0].cells[first]));
  return rows
    .map(
      ({ cells }, row) =>
        [0, 1].map((side) => readLabel(cells[margin(row) + side] ?? '') || null) as Correction,
    )
    .filter((names) => names.some(Boolean));
}

/** The rows from the first that names a language of either tree. Those above it are titles and headings, if there are any. */
export function belowHeader(rows: Correction[], trees: Tip[][]): { listed: Correction[]; skipped: string[] } {
  const first = rows.findIndex((names) =>
    names.some((name) => name && trees.some((tips) => findTip(tips, name))),
  );
  // Where no row names one, the first under the header is refused for it.
  const above = rows.slice(0, first < 0 ? 1 : first).map((names) => quote(names.filter(Boolean).join(', ')));
  return {
    listed: rows.slice(above.length),
    skipped: above.length ? [`Took for headings, not matches: ${above.join(', ')}.`] : [],
  };
}
