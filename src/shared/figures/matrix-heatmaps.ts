import { unsymmetrisedDistances, type ErrorMatrix } from '../analysis/matrices/error-distance.ts';
import type { DistanceMatrix, Matrix } from '../analysis/matrices/matrix.ts';
import { distanceTitle } from '../reporting/run.ts';
import { shownDistances, type Result } from '../runs/result.ts';
import { formatPercent, formatValue } from '../wording.ts';
import type { HeatmapData } from './heatmap.ts';

/** What a heatmap shows, without the order of its rows. */
export type HeatmapContent = Omit<HeatmapData, 'order'>;

const briefly = (value: number): string =>
  value > 0 && value < 0.005
    ? value.toPrecision(1)
    : value.toFixed(value >= 99.5 ? 0 : value >= 9.95 ? 1 : 2);
const cellOf = ({ labels, values }: Matrix, row: number, column: number): number =>
  values[row * labels.length + column];

export const MATRIX_TITLES = { errors: 'Errors', distances: 'Distances', unsymmetrised: 'Unsymmetrised' };
export type ShownMatrix = keyof typeof MATRIX_TITLES;

/** A run with no errors has only its distances. */
export function heatmapOf(
  result: Result,
  shown: ShownMatrix,
  names: string[],
  distances?: DistanceMatrix,
): HeatmapContent {
  const { measurement } = result;
  if (shown === 'distances' || !('errors' in measurement))
    return distanceHeatmap(distances ?? shownDistances(result), names, result);
  return (shown === 'errors' ? errorHeatmap : unsymmetrisedHeatmap)(measurement.errors, names);
}

export function errorHeatmap(errors: Matrix, names: string[]): HeatmapContent {
  const matrix = { labels: errors.labels, values: errors.values.map((error) => 100 * error) };
  return {
    matrix,
    names,
    title: 'Error (%): the row taken for the column',
    scale: { min: 0, max: 50, exponent: 0.5, dark: 'high' },
    brief: (row, column) =>
      Number.isNaN(cellOf(matrix, row, column)) ? '' : cellOf(matrix, row, column).toFixed(1),
    describe(row, column) {
      const error = cellOf(errors, row, column);
      if (Number.isNaN(error))
        return [row === column ? names[row] : `${names[row]} and ${names[column]}: not yet trained`];
      if (row === column) return [`${names[row]} is recognised in ${formatPercent(error, 2)} of its samples`];
      return [
        `${names[row]} taken for ${names[column]}: ${formatPercent(error, 2)}`,
        `${names[column]} taken for ${names[row]}: ${formatPercent(cellOf(errors, column, row), 2)}`,
      ];
    },
  };
}

function distanceHeatmap(matrix: DistanceMatrix, names: string[], { view }: Result): HeatmapContent {
  const atLeast = (row: number, column: number): boolean =>
    Boolean(matrix.atLeast?.[row * names.length + column]);
  return {
    matrix,
    names,
    title: distanceTitle(view),
    scale: { exponent: view.distance === 'inverse' ? 0.5 : 1, dark: 'low' },
    brief: (row, column) =>
      row === column ? '' : (atLeast(row, column) ? '≥' : '') + briefly(cellOf(matrix, row, column)),
    describe: (row, column) => [
      `${names[row]} to ${names[column]}: ${atLeast(row, column) ? 'at least ' : ''}${formatValue(cellOf(matrix, row, column))}`,
    ],
  };
}

function unsymmetrisedHeatmap(errors: ErrorMatrix, names: string[]): HeatmapContent {
  const matrix = unsymmetrisedDistances(errors);
  return {
    matrix,
    names,
    title: '1/e − 1, from the row to the column',
    scale: { exponent: 0.5, dark: 'low' },
    brief: (row, column) => briefly(cellOf(matrix, row, column)),
    describe: (row, column) => [
      `${row === column ? `The size of ${names[row]}` : `${names[row]} to ${names[column]}`}: ${formatValue(cellOf(matrix, row, column))}`,
    ],
  };
}
