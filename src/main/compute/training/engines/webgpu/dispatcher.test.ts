import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../../../../../shared/arrays.ts';
import { cutIntoSubmissions } from './dispatcher.ts';

test('submissions keep to the budget, and do every network of every sweep once and in order', async () => {
  const sweep = fc.record({
    first: fc.nat(9),
    sample: fc.nat(),
    work: fc.array(fc.integer({ min: 1, max: 50 })),
  });
  const steps = (sweeps) =>
    sweeps.flatMap(({ first, sample, work }) => work.map((amount, k) => [sample, first + k, amount]));
  await fc.assert(
    fc.property(fc.array(sweep), fc.integer({ min: 1, max: 300 }), (sweeps, budget) => {
      const submissions = cutIntoSubmissions(sweeps, budget);
      expect(steps(submissions.flat())).toEqual(steps(sweeps));
      for (const work of submissions.map((parts) => parts.flatMap((part) => part.work))) {
        expect(work.length === 1 || sum(work) <= budget).toBe(true);
      }
    }),
  );
});
