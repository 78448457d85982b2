import { z } from 'zod';
import { errorMatrix, type ErrorMatrix } from '../../analysis/matrices/error-distance.ts';
import { checkLabels } from '../../analysis/matrices/matrix.ts';
import { InputError } from '../../errors.ts';
import { gridChoicesSchema } from '../../formats/layout.ts';
import { DECIMAL_MARKS } from '../../formats/matrix-numbers.ts';
import type { WrittenMatrix } from '../../formats/written-matrix.ts';
import type { Measurement } from '../../runs/measurement.ts';
import { asDistances, diagonalOf, halfOfZeros, place } from './symmetry.ts';

export const MATRIX_KINDS = ['distances', 'errors'] as const;
export type MatrixKind = (typeof MATRIX_KINDS)[number];
export const ERROR_UNITS = ['percent', 'fraction'] as const;
export type ErrorUnit = (typeof ERROR_UNITS)[number];

/** What the user says about a matrix's file. */
export const matrixChoicesSchema = gridChoicesSchema.extend({
  kind: z.enum(MATRIX_KINDS).default('distances'),
  unit: z.enum(ERROR_UNITS).optional(),
  decimal: z.enum(DECIMAL_MARKS).optional(),
  /** Of distances that differ by direction. */
  average: z.boolean().optional(),
  /** That of the side table. */
  languagesEncoding: z.string().optional(),
});
export type MatrixChoices = z.infer<typeof matrixChoicesSchema>;

/** A file doesn't say how many samples its errors rest on, so the floor takes the paper's number. */
const ASSUMED_SAMPLES = 10_000;

function guessUnit(matrix: WrittenMatrix): ErrorUnit {
  if (matrix.percentSigns || matrix.values.some((value) => value > 1)) return 'percent';
  if (diagonalOf(matrix).every((right) => right > 0.4)) return 'fraction';
  throw new InputError(
    'No value is above 1 and the diagonal does not give the right answers, so the errors could be percentages ' +
      'or fractions. Say which.',
    { flags: '--unit percent or --unit fraction' },
  );
}

function asErrors(matrix: WrittenMatrix, chosen: ErrorUnit | undefined, remarks: string[]): ErrorMatrix {
  const size = matrix.labels.length;
  if (size > 3 && halfOfZeros(matrix) && !diagonalOf(matrix).some(Boolean))
    throw new InputError(
      'The diagonal and one half of the matrix are all zeros, so it looks like one triangle of distances, not errors.',
      { flags: '--kind distances' },
    );
  const unit = chosen ?? guessUnit(matrix);
  remarks.push(
    `Took the errors as ${unit === 'percent' ? 'percentages' : 'fractions of 1'}, with the true language in the row.`,
  );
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

export function interpretMatrix(
  matrix: WrittenMatrix,
  { kind, unit, average }: MatrixChoices,
): { measurement: Measurement; remarks: string[] } {
  const nameless = matrix.labels.indexOf('');
  if (nameless >= 0) throw new InputError(`The name of language ${nameless + 1} is missing.`);
  checkLabels(matrix.labels);
  const remarks = [...(matrix.remarks ?? [])];
  const measurement =
    kind === 'errors'
      ? { errors: asErrors(matrix, unit, remarks) }
      : { distances: asDistances(matrix, remarks, average) };
  return { measurement, remarks };
}
