import { hash } from 'node:crypto';
import { isMatrix } from '../../../shared/runs/measurement.ts';
import { shownDistances, type Result } from '../../../shared/runs/result.ts';
import type { TreeFindings } from '../../../shared/supplements/agreement.ts';

export const sha256 = (content: string | Uint8Array): string => hash('sha256', content);

/** A table is an input, so its distances stand in for it. */
export const findingsOf = ({
  measurement,
  view,
  tree,
  joined,
  cophenetic,
  support,
}: Result): TreeFindings => ({
  measurement: isMatrix(measurement) ? measurement : { distances: shownDistances({ measurement, view }) },
  clustering: { tree, joined, cophenetic, support },
});

/** Of the rows as JSON: [[label, [value, ...]], ...]. */
export const cellsHash = (rows: { label: string; values: (number | null)[] }[]): string =>
  sha256(JSON.stringify(rows.map(({ label, values }) => [label, values])));
