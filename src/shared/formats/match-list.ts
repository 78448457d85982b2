import { findTip, type Correction, type Tip } from '../analysis/comparison/matching.ts';
import { quote } from '../wording.ts';
import { readLabel, type Row } from './cells.ts';

/** Two columns of labels, wherever on the sheet they stand. */
export function readMatchList(rows: Row[]): Correction[] {
  const margin = rows.reduce((least, { cells }) => Math.min(least, cells.findIndex(Boolean)), Infinity);
  return rows
    .map(({ cells }) => [0, 1].map((side) => readLabel(cells[margin + side] ?? '') || null) as Correction)
    .filter((names) => names.some(Boolean));
}

/** The rows from the first that names a language of the tree. Those above it are titles and headings, if there are any. */
export function belowHeader(rows: Correction[], tips: Tip[]): { listed: Correction[]; skipped: string[] } {
  const first = rows.findIndex((names) => names.some((name) => name && findTip(tips, name)));
  // Where no row names one, the first under the header is refused for it.
  const above = rows.slice(0, first < 0 ? 1 : first).map((names) => quote(names.filter(Boolean).join(', ')));
  return {
    listed: rows.slice(above.length),
    skipped: above.length ? [`Took for headings, not matches: ${above.join(', ')}.`] : [],
  };
}
