import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { readDelimited } from '../src/shared/formats/delimited.ts';
import { readMatrixSheet } from '../src/shared/formats/matrix-sheet.ts';
import { interpretMatrix } from '../src/shared/sources/matrix/interpret.ts';
import { distanceMatrix } from '../src/shared/analysis/matrices/matrix.ts';

export const PUBLISHED = `${import.meta.dirname}/../resources/examples/mariano_errors.tsv`;

export const readWritten = (file) => readMatrixSheet(readDelimited(readFileSync(file, 'utf8')));
export const published = interpretMatrix(readWritten(PUBLISHED), { kind: 'errors' }).measurement.errors;

export const FIVE_GROUPS = [
  'cat fra ita por ron spa',
  'ces hrv lav lit slk slv',
  'dan deu eng isl nld nob swe',
  'ell',
  'mlt',
];
export const asGroups = (clusters) => clusters.map((labels) => labels.toSorted().join(' ')).sort();

/** `upper` runs along the rows above the diagonal. */
export function fromUpper(labels, upper) {
  let next = 0;
  return distanceMatrix([...labels], () => upper[next++]);
}

/** Matrices of 2 to `most` languages whose distances come from `value`. */
export const arbitraryMatrix = (value, most = 12) =>
  fc.integer({ min: 2, max: most }).chain((size) => {
    const count = (size * (size - 1)) / 2;
    const labels = Array.from({ length: size }, (_, k) => String.fromCharCode(97 + k));
    return fc.array(value, { minLength: count, maxLength: count }).map((upper) => fromUpper(labels, upper));
  });

export const reordered = ({ labels, values }, order) =>
  distanceMatrix(
    order.map((row) => labels[row]),
    (i, j) => values[order[i] * labels.length + order[j]],
  );

export function correlation(xs, ys) {
  const centred = (values) => values.map((value) => value - values.reduce((a, b) => a + b) / values.length);
  const dot = (a, b) => a.reduce((total, value, k) => total + value * b[k], 0);
  const [x, y] = [centred(xs), centred(ys)];
  return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
}
