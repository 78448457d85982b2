import { expect, test } from 'vitest';
import { errorMatrix, errorsToDistances } from './error-distance.ts';
import { neighboursOf } from './neighbours.ts';

test('neighbours come nearest first, and a pair that was never confused is only at least so far', () => {
  // a is never taken for b, and 100 samples each put the floor at 1 error in 400.
  const rates = [0, 0, 0.1, 0.25, 0, 0, 0.2, 0.2, 0.1, 0.2, 0, 0.2, 0.25, 0.2, 0.2, 0];
  const errors = errorMatrix([...'abcd'], Float64Array.from(rates), [100, 100, 100, 100]);
  expect(neighboursOf(errorsToDistances(errors, 'inverse'), 0)).toEqual([
    { row: 3, distance: 3, atLeast: false },
    { row: 2, distance: 9, atLeast: false },
    { row: 1, distance: 399, atLeast: true },
  ]);
});
