import { range } from '../../arrays.ts';
import { InputError } from '../../errors.ts';
import type { WrittenMatrix } from '../../formats/matrix-table.ts';
import type { Measurement } from '../../runs/measurement.ts';
import { quote } from '../../wording.ts';
import { errorMatrix, type ErrorMatrix } from '../../analysis/matrices/error-distance.ts';
import { distanceMatrix, type DistanceMatrix } from '../../analysis/matrices/matrix.ts';

export const MATRIX_KINDS = ['distances', 'errors'] as const;
export type MatrixKind = (typeof MATRIX_KINDS)[number];
export const ERROR_UNITS = ['percent', 'fraction'] as const;
export type ErrorUnit = (typeof ERROR_UNITS)[number];

/** A file doesn't say how many samples its errors rest on, so the floor takes the paper's number. */
const ASSUMED_SAMPLES = 10_000;

const place = ({ labels, lines }: WrittenMatrix, i: number, j: number): string =>
  `Line ${lines[i]}, column ${quote(labels[j])}`;

const diagonalOf = ({ labels: { length }, values }: WrittenMatrix): number[] =>
  range(length).map((i) => values[i * length + i] || 0);

/** Either triangle is enough; where both are given they must agree. */
function asDistances(matrix: WrittenMatrix): DistanceMatrix {
  const { labels, values } = matrix;
  const size = labels.length;
  const diagonal = diagonalOf(matrix);
  const distances = distanceMatrix(labels, (i, j) => {
    const upper = values[i * size + j];
    const lower = values[j * size + i];
    if (Number.isNaN(upper) && Number.isNaN(lower)) throw new InputError(`${place(matrix, i, j)} is empty.`);
    if (Math.abs(upper - lower) > 1e-9 * Math.abs(upper)) {
      throw new InputError(
        `${place(matrix, i, j)} is ${upper}, but the other way round it is ${lower}. Distances are the same both ` +
          'ways; if these are error rates, choose "errors" as the kind of matrix.',
        { flags: '--kind errors' },
      );
    }
    return Number.isNaN(upper) ? lower : Number.isNaN(lower) ? upper : (upper + lower) / 2;
  });
  // Muljačić's distance has a diagonal above zero, but no distance puts a language nearer to another.
  const odd = diagonal.findIndex(
    (self, i) => self !== 0 && labels.some((_, j) => j !== i && distances.values[i * size + j] < self),
  );
  if (odd >= 0) {
    throw new InputError(
      `${place(matrix, odd, odd)}: a language's distance to itself is ${diagonal[odd]}, more than to another ` +
        'language. These look like similarities or error rates, not distances.',
      { flags: '--kind errors' },
    );
  }
  return distances;
}

function guessUnit(matrix: WrittenMatrix): ErrorUnit {
  if (matrix.percentSigns || matrix.values.some((value) => value > 1)) return 'percent';
  if (diagonalOf(matrix).every((right) => right > 0.4)) return 'fraction';
  throw new InputError(
    'No value is above 1 and the diagonal does not give the right answers, so the errors could be percentages ' +
      'or fractions. Say which.',
    { flags: '--unit percent or --unit fraction' },
  );
}

function asErrors(matrix: WrittenMatrix, unit: ErrorUnit): ErrorMatrix {
  const size = matrix.labels.length;
  const whole = unit === 'percent' ? 100 : 1;
  const values = matrix.values.map((value, cell) => {
    const i = Math.floor(cell / size);
    const j = cell % size;
    if (i === j || (value >= 0 && value <= whole)) return value / whole;
    const cause = Number.isNaN(value)
      ? 'is empty'
      : `is ${value}, but an error rate lies between 0 and ${whole}`;
    throw new InputError(`${place(matrix, i, j)} ${cause}.`);
  });
  return errorMatrix(matrix.labels, values, new Array<number>(size).fill(ASSUMED_SAMPLES));
}

export function interpretMatrix(matrix: WrittenMatrix, kind: MatrixKind, unit?: ErrorUnit): Measurement {
  return kind === 'errors'
    ? { errors: asErrors(matrix, unit ?? guessUnit(matrix)) }
    : { distances: asDistances(matrix) };
}
