// One suite for every engine, against the plain double-precision reference.
import { describe, expect, test } from 'vitest';
import { referenceStack } from '../../../../../test/reference-network.ts';
import { toyAssignment, trainAll } from '../../../../../test/training.ts';
import { sum } from '../../../../shared/arrays.ts';
import { buildNetwork } from '../networks.ts';
import { simdStack } from './simd/stack.ts';

const ENGINES = [{ name: 'simd', skip: false, open: simdStack }];

const IDS = [
  { first: 0, second: 1, replicate: 0 },
  { first: 2, second: 0, replicate: 7 },
  { first: 1, second: 2, replicate: 4 },
];
const ODD = { length: 37, hidden: 13, batch: 7, samples: 45 };
const GREEK_TOO = 'αβγδεζηθικλμνξοπρστυφχψωabcdefghijklmnopqrstuvwxyz';

/** Each network's layers after some epochs, with as many in the stack at once as it takes. */
async function weightsAfter(stack, assignment, epochs) {
  const all = [];
  for (const waiting = [...IDS]; waiting.length;) {
    const slots = [];
    while (waiting.length && stack.hasRoom())
      slots.push(stack.add(buildNetwork(assignment, waiting.shift())));
    for (let epoch = 0; epoch < epochs; epoch++) await stack.advance();
    for (const slot of slots) all.push(await stack.layers(slot));
    for (const slot of slots) stack.remove(slot);
  }
  stack.close();
  return all;
}

async function largestDifference(open, assignment, epochs) {
  const flat = (networks) => networks.flat().flatMap(({ weights, biases }) => [...weights, ...biases]);
  const actual = flat(await weightsAfter(await open(assignment), assignment, epochs));
  const expected = flat(await weightsAfter(referenceStack(assignment), assignment, epochs));
  expect(actual).toHaveLength(expected.length);
  return expected.reduce((largest, value, k) => Math.max(largest, Math.abs(value - actual[k])), 0);
}

for (const { name, skip, open } of ENGINES) {
  describe.skipIf(skip)(name, () => {
    test.each([
      ['paper', { samples: 25 }],
      ['quick', { samples: 50 }],
      ['paper', ODD],
      ['quick', { ...ODD, hidden: 1 }],
      ['paper', { ...ODD, hidden: 1, rate: 0.3 }],
      ['paper', { ...ODD, l1: 0, l2: 0.02, rate: 0.3 }],
      ['quick', { samples: 50, l1: 0, rate: 0.3 }],
      ['paper', { samples: 100, hidden: 70, batch: 150, length: 3, l1: 0, rate: 1 }],
      ['paper', { samples: 20, hidden: 3, batch: 1, length: 1, l1: 0, rate: 0.3 }],
      ['paper', { ...ODD, l1: 0, rate: 0.3 }, GREEK_TOO],
    ])("has the reference's weights after a few steps: %s with %j", async (preset, changes, alphabet) => {
      const assignment = toyAssignment(preset, changes, alphabet);
      const { rate, l1 } = assignment.settings;
      // Under L1 a weight at zero hops about by one step of the penalty, and rounding decides to which side.
      expect(await largestDifference(open, assignment, 2)).toBeLessThan(3e-6 + 2.5 * rate * l1);
    });

    test('a penalty acts on every weight, also in rows that no batch touches', async () => {
      // After 144 steps it has taken 0.014 from each: over 50 times what is allowed here.
      const assignment = toyAssignment('paper', { ...ODD, batch: 1, l1: 0.01, l2: 0.02 }, GREEK_TOO);
      expect(await largestDifference(open, assignment, 2)).toBeLessThan(2.5e-4);
    });

    test.each([
      ['quick', { samples: 500, epochs: 6, length: 12, rate: 0.05 }],
      ['paper', { ...ODD, samples: 505, epochs: 4, rate: 0.05 }],
      ['paper', { ...ODD, samples: 505, epochs: 4, rate: 0.05, l1: 0 }],
      ['paper', { length: 12, hidden: 40, samples: 500, epochs: 16, rate: 0.1, l1: 0.004 }],
    ])("makes the reference's errors after training: %s with %j", async (preset, changes) => {
      const assignment = toyAssignment(preset, changes);
      const actual = await trainAll(await open(assignment), assignment, IDS);
      const expected = await trainAll(referenceStack(assignment), assignment, IDS);
      expected.forEach(({ curve, mistakes }, k) => {
        // Of 200 answers; guessing would get 100 wrong.
        expect(sum(mistakes)).toBeLessThan(80);
        curve.forEach((count, at) => expect(Math.abs(actual[k].curve[at] - count)).toBeLessThanOrEqual(2));
      });
    });

    test('dead units are dropped, the living are left as they were, and none at all is fine', async () => {
      const assignment = toyAssignment('paper', {
        length: 12,
        hidden: 40,
        samples: 500,
        rate: 0.1,
        l1: 0.004,
      });
      const [[hidden, output]] = await weightsAfter(await open(assignment), assignment, 16);
      const alive = hidden.biases.filter((_, unit) => output.weights[2 * unit] !== 0).length;
      expect(alive).toBeGreaterThan(0);
      expect(alive).toBeLessThan(33);
      const [[, expected]] = await weightsAfter(referenceStack(assignment), assignment, 16);
      expected.weights.forEach((weight, k) =>
        expect(Math.abs(output.weights[k] - weight)).toBeLessThan(0.02),
      );

      const doomed = toyAssignment('paper', {
        length: 4,
        hidden: 5,
        samples: 500,
        batch: 4,
        l1: 0.08,
        epochs: 5,
        report: 'last',
      });
      const [{ mistakes }] = await trainAll(await open(doomed), doomed, IDS.slice(0, 1));
      expect(mistakes.toSorted((a, b) => a - b)).toEqual([0, 100]);
    });

    test("a network's result is the same alone, among others, and every time", async () => {
      const assignment = toyAssignment('paper', {
        length: 12,
        hidden: 40,
        samples: 500,
        epochs: 14,
        rate: 0.1,
        l1: 0.004,
      });
      const together = await trainAll(await open(assignment), assignment, IDS);
      expect(await trainAll(await open(assignment), assignment, IDS.slice(2))).toEqual(together.slice(2));
    });
  });
}
