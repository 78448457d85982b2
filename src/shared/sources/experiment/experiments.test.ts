import { expect, test } from 'vitest';
import { fitPowerLaw } from './experiments.ts';

test('the power law and its standard error are those of SciPy', () => {
  const means = [0.078, 0.073, 0.066, 0.061, 0.054];
  const fit = fitPowerLaw(means.map((mean, k) => ({ x: 30 + 5 * k, mean, deviation: 0 })));
  expect(fit.gamma).toBeCloseTo(-0.7103383306526908, 8);
  expect(fit.gammaError).toBeCloseTo(0.06838395293439924, 8);
  expect(fit.factor).toBeCloseTo(0.8945157300930371, 8);
});
