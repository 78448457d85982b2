import { expect, test } from 'vitest';
import { fromUpper, published } from '../../../../test/matrices.ts';
import { errorMatrix, errorsToDistances, isAtFloor, unsymmetrisedDistances } from './error-distance.ts';
import { distanceMatrix } from './matrix.ts';
import { upperProbit } from './probit.ts';
import { triangleTest } from './triangles.ts';

const pair = (ab, ba, independent = [100, 150]) =>
  errorMatrix(['a', 'b'], Float64Array.of(0, ab, ba, 0), independent);
const distance = (errors, formula) => errorsToDistances(errors, formula).values[1];

// SciPy's norm.isf
test.each([
  [0.5, 0],
  [0.49, 0.025068908258711057],
  [0.025, 1.9599639845400545],
  [1e-6, 4.753424308822899],
])('the probit of %f', (tail, z) => expect(upperProbit(tail)).toBeCloseTo(z, 9));

test('the three formulas take the mean of both directions', () => {
  expect(distance(pair(0.01, 0.04), 'inverse')).toBeCloseTo(39, 10);
  expect(distance(pair(0.01, 0.04), 'log')).toBeCloseTo(Math.log(20), 10);
  expect(distance(pair(0.01, 0.04), 'dprime')).toBeCloseTo(3.919927969, 8);
  expect(['log', 'dprime'].map((formula) => distance(pair(0.5, 0.6), formula))).toEqual([0, 0]);
});

test('a pair that was never confused gets half an error', () => {
  expect(distance(pair(0, 0), 'inverse')).toBeCloseTo(499, 10);
  expect([pair(0, 0), pair(0.01, 0)].map((errors) => isAtFloor(errors, 0, 1))).toEqual([true, false]);
});

test("the diagonal and the unsymmetrised distances are the paper's Fig. 7", () => {
  const at = (matrix, a, b) => matrix.values[matrix.labels.indexOf(a) * 21 + matrix.labels.indexOf(b)];
  expect(at(published, 'cat', 'cat')).toBeCloseTo(0.9493, 4);
  expect(at(unsymmetrisedDistances(published), 'cat', 'fra')).toBeCloseTo(4.08, 2);
  expect(at(unsymmetrisedDistances(published), 'ces', 'ces')).toBeCloseTo(0.06, 2);
});

test('the triangle test on the published matrix', () => {
  const [inverse, log, dprime] = ['inverse', 'log', 'dprime'].map((name) =>
    triangleTest(errorsToDistances(published, name), 1),
  );
  expect(inverse).toMatchObject({ triads: 1330, broken: 568, brokenInRowOrder: 226, sampled: false });
  expect(inverse.histogram.slice(0, 10).reduce((a, b) => a + b)).toBe(568);
  expect([log.broken, dprime.broken]).toEqual([0, 0]);
});

test('points on a line break no triangle, and a large set is sampled', () => {
  const labels = Array.from({ length: 300 }, (_, k) => `l${k}`);
  expect(
    triangleTest(
      distanceMatrix(labels, (i, j) => 0.1 * (j - i)),
      1,
    ),
  ).toMatchObject({ broken: 0, sampled: true });
  expect(triangleTest(fromUpper('abc', [0, 0, 0]), 1)).toMatchObject({ triads: 1, broken: 0 });
});
