import { expect, test } from 'vitest';
import { cost, gradient, oneHot, toDoubles } from '../../../../test/reference-network.ts';
import { buildNetwork, toyAssignment, trainAll } from '../../../../test/training.ts';
import { Random } from '../../../shared/random.ts';

const id = (replicate) => ({ first: 0, second: 1, replicate });

test.each([{}, { activation: 'relu', secondLayer: 3 }])(
  "the reference's gradient matches finite differences, with %j",
  (changes) => {
    const assignment = toyAssignment('paper', {
      samples: 20,
      length: 3,
      hidden: 4,
      l1: 0.01,
      l2: 0.02,
      ...changes,
    });
    const layers = toDoubles(buildNetwork(assignment, id(0)).layers);
    const random = new Random(1);
    for (const values of layers.flatMap(Object.values))
      values.forEach((_, k) => (values[k] = random.fraction() - 0.5));
    const batch = [0, 1, 2, 3, 4].map((k) => ({ input: oneHot(assignment, k % 2, k), output: k % 2 }));
    gradient(layers, batch, assignment.settings).forEach((slopes, depth) => {
      for (const [part, values] of Object.entries(layers[depth])) {
        values.forEach((value, k) => {
          const [above, below] = [1e-6, -1e-6, 0].map((nudge) => {
            values[k] = value + nudge;
            return cost(layers, batch, assignment.settings);
          });
          expect(slopes[part][k]).toBeCloseTo((above - below) / 2e-6, 7);
        });
      }
    });
  },
);

test('a network trains on every sample outside its fold, once, in an order of its own', () => {
  const assignment = toyAssignment('paper', { samples: 50, hidden: 200 });
  const [plain, exchanged] = [2, 7].map((replicate) => buildNetwork(assignment, id(replicate)));
  const outside = [...Array(100).keys()].filter((item) => item < 40 || item >= 60);
  for (const { order, firstHeldOut } of [plain, exchanged]) {
    expect(firstHeldOut).toBe(20);
    expect([...order.toSorted()]).toEqual(outside);
  }
  expect([plain.languages, exchanged.languages]).toEqual([
    [0, 1],
    [1, 0],
  ]);
  expect(plain.order).not.toEqual(exchanged.order);
  const sorted = plain.layers[0].weights.toSorted();
  expect(sorted.at(-1)).toBeCloseTo(Math.sqrt(6 / 1240), 4);
  expect(sorted[0]).toBeCloseTo(-Math.sqrt(6 / 1240), 4);
});

test.each([{ samples: 50 }, { samples: 45, batch: 7 }, { samples: 30, folds: 3, batch: 50 }])(
  'in a shared order too it trains on every sample outside its fold, once, and ends on a fold of its own: %j',
  (changes) => {
    const assignment = toyAssignment('quick', changes);
    const { samples, folds } = assignment.settings;
    const foldOf = (item) => Math.floor(((item >> 1) * folds) / samples);
    for (let fold = 0; fold < folds; fold++) {
      const [plain, exchanged] = [fold, fold + folds].map((k) => buildNetwork(assignment, id(k)).order);
      const outside = [...Array(2 * samples).keys()].filter((item) => foldOf(item) !== fold);
      for (const order of [plain, exchanged]) expect([...order.toSorted()]).toEqual(outside);
      expect(foldOf(plain.at(-1))).toBe((fold + folds - 1) % folds);
      expect(plain).not.toEqual(exchanged);
    }
  },
);

/** A stack whose one network makes the scripted mistakes, an epoch at a time. */
function scripted(epochs) {
  let occupied = false;
  const script = epochs.values();
  return {
    hasRoom: () => !occupied,
    add: () => ((occupied = true), 0),
    advance: async () => () => Uint32Array.from(script.next().value),
    remove: () => (occupied = false),
    close() {},
  };
}

test.each([
  ['best', 0, { epoch: 2, mistakes: [1, 2] }],
  ['best', 5, { epoch: 2, mistakes: [2, 1] }],
  ['last', 0, { epoch: 4, mistakes: [4, 0] }],
])(
  'the %s epoch is reported, and exchanged labels are turned back (replicate %i)',
  async (report, replicate, expected) => {
    const stack = scripted([
      [0b111, 0b11],
      [0b1, 0b11 << 18],
      [0b11, 0b1],
      [0b1111, 0],
    ]);
    const [result] = await trainAll(
      stack,
      toyAssignment('paper', { samples: 100, hidden: 1, epochs: 4, report }),
      [id(replicate)],
    );
    expect(result).toMatchObject(expected);
    expect([...result.curve]).toEqual(replicate ? [2, 3, 2, 1, 1, 2, 0, 4] : [3, 2, 1, 2, 2, 1, 4, 0]);
    if (report === 'best' && !replicate) expect([...result.blocks]).toEqual([1, ...Array(18).fill(0), 2]);
  },
);
