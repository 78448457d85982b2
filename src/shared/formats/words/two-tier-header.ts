// A header of two rows: each language or concept once, over headings such as Form and Cognate set.
import type { Row } from '../cells.ts';
import { findHeading, isHeading } from './headings.ts';

export interface Header {
  rows: Row[];
  /** One for each column, such as "Aru" and "Aru Cognate set". */
  titles: string[];
  /** The numbers of the columns that only write the same forms in another way. */
  spare: number[];
}

function joined(upper: Row, lower: Row): Header | undefined {
  const starts = upper.cells.flatMap((cell, k) => (cell && cell !== upper.cells[k - 1] ? k : []));
  const groups = starts
    .map((start, k) => ({ start, headings: lower.cells.slice(start, starts[k + 1]) }))
    .map((group) => ({ ...group, forms: findHeading(group.headings, 'values') }))
    .filter(({ forms }) => forms >= 0);
  const [first, second] = groups.map(({ headings, forms }) => headings[forms]);
  if (!second || first !== second) return undefined;

  const width = Math.max(upper.cells.length, lower.cells.length);
  const titles = Array.from({ length: width }, (_, k) => lower.cells[k] || upper.cells[k] || '');
  const spare: number[] = [];
  for (const { start, headings, forms } of groups) {
    headings.forEach((heading, k) => {
      titles[start + k] = k === forms ? upper.cells[start] : heading && `${upper.cells[start]} ${heading}`;
      if (k !== forms && (isHeading(heading, 'values') || isHeading(heading, 'segments')))
        spare.push(start + k + 1);
    });
  }
  return { rows: [upper, lower], titles, spare };
}

/** `found` may be either row of such a header, or the only row of any other. */
export function wholeHeader(rows: Row[], found: Row): Header {
  const at = rows.indexOf(found);
  const [above, below] = [rows[at - 1], rows[at + 1]];
  // Under a row of languages without gaps, "word" and "word" may be two languages' forms.
  const spans = found.cells.some((cell, k) => k > 0 && (!cell || cell === found.cells[k - 1]));
  return (
    (above && joined(above, found)) ||
    (below && spans && joined(found, below)) || { rows: [found], titles: found.cells, spare: [] }
  );
}
