// One suite for every engine, against the plain double-precision reference.
import { hash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { testGpu, testTensorFlow } from '../../../../../test/engines.ts';
import { referenceStack } from '../../../../../test/reference-network.ts';
import { buildNetwork, toyAssignment, trainAll } from '../../../../../test/training.ts';
import { range, sum } from '../../../../shared/arrays.ts';
import { simdStack } from './simd/stack.ts';
import { tensorflowStack } from './tensorflow/stack.ts';
import { WebGpuStack } from './webgpu/stack.ts';

const gpu = await testGpu();
const tf = testTensorFlow();
const onTensorFlow = (course) => tensorflowStack(tf, course, 2 ** 21);
const ENGINES = [
  { name: 'simd', skip: false, open: simdStack },
  {
    name: 'webgpu',
    skip: !gpu,
    open: (course) => WebGpuStack.create(gpu, { ...course, networks: 3 }, 2 ** 25),
  },
  { name: 'tensorflow', skip: !tf, open: onTensorFlow },
];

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
      ['quick', { samples: 50, order: 'own' }],
      ['paper', ODD],
      ['paper', { ...ODD, order: 'shared' }],
      ['paper', { ...ODD, order: 'shared', hidden: 1, rate: 0.3 }],
      ['quick', { ...ODD, hidden: 1 }],
      ['paper', { ...ODD, hidden: 1, rate: 0.3 }],
      ['paper', { ...ODD, l1: 0, l2: 0.02, rate: 0.3 }],
      ['quick', { samples: 50, l1: 0, rate: 0.3 }],
      ['paper', { samples: 100, hidden: 70, batch: 150, length: 3, l1: 0, rate: 1 }],
      ['paper', { samples: 20, hidden: 3, batch: 1, length: 1, l1: 0, rate: 0.3 }],
      ['paper', { ...ODD, l1: 0, rate: 0.3 }, GREEK_TOO],
      ['paper', { ...ODD, length: 200, batch: 40, l1: 0, rate: 0.1 }],
      ['paper', { length: 5, hidden: 6, samples: 280, batch: 2, l1: 0, l2: 0.01 }],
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

test.each([
  ['paper', { ...ODD, rate: 0.1 }, '8fd788ca51228cb9'],
  ['quick', { samples: 50, order: 'own' }, '8808d4ad09728d3f'],
])('simd gives the very bits of 0.2.0, so that stored runs repeat: %s', async (preset, changes, expected) => {
  const assignment = toyAssignment(preset, changes);
  const [, [{ weights }]] = await weightsAfter(simdStack(assignment), assignment, 3);
  expect(hash('sha256', weights).slice(0, 16)).toBe(expected);
});

describe('networks abreast, on simd', () => {
  const wholePairs = ({ settings }) =>
    [1, 2].flatMap((second) =>
      range(2 * settings.folds).map((replicate) => ({ first: 0, second, replicate })),
    );

  test.each([
    { samples: 200, epochs: 23 },
    { samples: 205, batch: 7, epochs: 3, report: 'best' },
    { samples: 210, folds: 7, batch: 9, epochs: 5, start: 'random' },
    { samples: 200, folds: 2, batch: 300, epochs: 1 },
    { samples: 200, batch: 2, epochs: 6, l1: 0.2 },
  ])("make the reference's errors, and exactly the same in any company: %j", async (changes) => {
    const assignment = toyAssignment('quick', { length: 5, rate: 0.05, ...changes });
    const ids = wholePairs(assignment);
    const together = await trainAll(simdStack(assignment), assignment, ids);
    const expected = await trainAll(referenceStack(assignment), assignment, ids.slice(0, ids.length / 2));
    expected.forEach(({ curve }, k) =>
      curve.forEach((count, at) => expect(Math.abs(together[k].curve[at] - count)).toBeLessThanOrEqual(1)),
    );
    // As after a pause, which leaves any of a pair's networks to do.
    for (const every of [2, 3, 7]) {
      const some = (_, k) => k % every === 1;
      expect(await trainAll(simdStack(assignment), assignment, ids.filter(some))).toEqual(
        together.filter(some),
      );
    }
  });
});

describe.skipIf(!tf)('only on tensorflow', () => {
  test.each([{ activation: 'relu' }, { secondLayer: 5 }, { optimiser: 'adam', rate: 0.001 }])(
    "%j has the reference's weights, and leaves no tensor behind",
    async (changes) => {
      const before = tf.memory().numTensors;
      const assignment = toyAssignment('paper', { ...ODD, l1: 0, rate: 0.3, ...changes });
      expect(await largestDifference(onTensorFlow, assignment, 2)).toBeLessThan(2e-5);
      expect(tf.memory().numTensors).toBe(before);
    },
  );

  test('narrowing the stack leaves no tensor behind', async () => {
    const assignment = toyAssignment('paper', {
      length: 4,
      hidden: 5,
      samples: 200,
      batch: 4,
      l1: 0.08,
      epochs: 8,
    });
    await trainAll(onTensorFlow(assignment), assignment, IDS);
    expect(tf.memory().numTensors).toBe(0);
  });
});

describe.skipIf(!gpu)('only on webgpu', () => {
  const assignment = toyAssignment('paper', {
    length: 12,
    hidden: 40,
    samples: 500,
    epochs: 14,
    rate: 0.1,
    l1: 0.004,
  });

  test('with memory for little more than one network, the others take the pages that it frees', async () => {
    const page = 16 * 4 * (12 * 26 + 3 + 20) + 128;
    const [cramped, roomy] = [4 * page, 2 ** 22].map((bytes) => WebGpuStack.create(gpu, assignment, bytes));
    expect(await trainAll(await cramped, assignment, IDS)).toEqual(
      await trainAll(await roomy, assignment, IDS),
    );
    await expect(WebGpuStack.create(gpu, assignment, 2 * page)).rejects.toThrow('too little memory');
  });

  test('a lost device is an error, never a result', async () => {
    const doomed = await testGpu();
    const stack = await WebGpuStack.create(doomed, assignment, 2 ** 22);
    stack.add(buildNetwork(assignment, IDS[0]));
    await stack.advance();
    doomed.destroy();
    await expect(stack.advance()).rejects.toThrow('The graphics card failed');
  });
});
