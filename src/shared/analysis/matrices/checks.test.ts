import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { data, noData } from '../../../../test/data.ts';
import { arbitraryMatrix, fromUpper, published, readWritten } from '../../../../test/matrices.ts';
import { sum } from '../../arrays.ts';
import { centralLongitude } from '../../figures/map-view.ts';
import { equalAngleLayout } from '../split-networks/equal-angle.ts';
import { neighborNet } from '../split-networks/neighbor-net.ts';
import { treelikeness } from './delta.ts';
import { errorsToDistances } from './error-distance.ts';
import { geographicMantel, kilometres } from './geography.ts';
import { mantel } from './mantel.ts';
import { distanceMatrix } from './matrix.ts';
import { classicalScaling } from './mds.ts';

const [log, inverse] = ['log', 'inverse'].map((formula) => errorsToDistances(published, formula));

test("Mantel's r and p are scikit-bio 0.7's", () => {
  expect(mantel(log, inverse, 1)).toMatchObject({ r: expect.closeTo(0.87012949960501, 12), p: 0.001 });
  const [x, y] = [(i, j) => j - i, (i, j) => ((i * j) % 5) + (j - i) / 4].map((between) =>
    distanceMatrix([...'abcdefgh'], between),
  );
  expect(mantel(x, y, 1, 99_999)).toMatchObject({
    r: expect.closeTo(0.22378169554578375, 12),
    p: expect.closeTo(0.1475, 2),
  });
});

test('geography goes by great circles, across the date line too, and passes over languages with no place', () => {
  const places = [[170, 0], [-170, 0], null, [-120, 0]];
  expect(geographicMantel(fromUpper('abcd', [20, 1, 70, 1, 50, 1]), places, 1)).toMatchObject({
    languages: 3,
    r: expect.closeTo(1, 12),
  });
  expect(centralLongitude(places.filter(Boolean))).toBe(-155);
});

test("MDS is R's cmdscale, and recovers a square, whose two eigenvalues are equal", () => {
  const { points, shares } = classicalScaling(log);
  const expected = [0.3182887, 0.2586056, 0.6349825, 0.6414578];
  expect([...shares, ...points[log.labels.indexOf('ell')].map(Math.abs)]).toEqual(
    expected.map((value) => expect.closeTo(value, 6)),
  );
  const [a, b, c] = classicalScaling(fromUpper('abcd', [1, Math.SQRT2, 1, 1, Math.SQRT2, 1])).points;
  expect([b, c].map(([x, y]) => Math.hypot(x - a[0], y - a[1]))).toEqual([
    expect.closeTo(1, 9),
    expect.closeTo(Math.SQRT2, 9),
  ]);
  expect(
    classicalScaling(fromUpper('ab', [0]))
      .points.flat()
      .map(Math.abs),
  ).toEqual([0, 0, 0, 0]);
});

test("NeighborNet has the splits and weights of phangorn 2.11, and of SciPy's nnls", () => {
  const { splits } = neighborNet(log);
  expect([splits.length, sum(splits.map(({ weight }) => weight))]).toEqual([
    67,
    expect.closeTo(16.923387, 6),
  ]);
});

test('in the drawn network, the shortest path between two languages is the weight of the splits that part them', async () => {
  await fc.assert(
    fc.property(arbitraryMatrix(fc.integer({ min: 0, max: 9 }), 8), (matrix) => {
      const network = neighborNet(matrix);
      const { leaves, edges } = equalAngleLayout(network);
      const key = (point) => point.map((value) => Math.round(value * 1e6) + 0).join();
      const reach = new Map([[key(leaves[network.cycle[0]]), 0]]);
      for (let round = 0; round < 30; round++) {
        for (const { from, to } of edges) {
          const length = Math.hypot(from[0] - to[0], from[1] - to[1]);
          for (const [a, b] of [
            [from, to],
            [to, from],
          ])
            reach.set(
              key(b),
              Math.min(reach.get(key(b)) ?? Infinity, (reach.get(key(a)) ?? Infinity) + length),
            );
        }
      }
      network.cycle.forEach((row, place) => {
        const parting = network.splits.filter(({ from, to }) => from <= place && place <= to);
        expect(reach.get(key(leaves[row]))).toBeCloseTo(sum(parting.map(({ weight }) => weight)), 5);
      });
    }),
  );
});

test.skipIf(noData())(
  "delta scores and Q-residuals are SplitsTree's, for every language of ceolin2020",
  () => {
    const hamming = readWritten(data('syntax/derived/ceolin2020_hamming.tsv'));
    const scores = treelikeness(hamming, 1);
    expect([scores.delta.toFixed(4), scores.qResidual.toFixed(5)]).toEqual(['0.3024', '0.05749']);
    const rows = [
      ...readFileSync(data('syntax/ceolin2020/delta_scores.txt'), 'utf8').matchAll(
        /^(\d+)\s+\S+\s+([\d.]+)\s+([\d.]+)/gm,
      ),
    ];
    const sorted = (values) => values.map(Number).sort((a, b) => a - b);
    expect(sorted(scores.deltas)).toEqual(
      sorted(rows.map((row) => row[2])).map((value) => expect.closeTo(value, 4)),
    );
    expect(sorted(scores.qResiduals)).toEqual(
      sorted(rows.map((row) => row[3])).map((value) => expect.closeTo(value, 5)),
    );
  },
);

test('a map of over 1,000 languages is shuffled less often, and says so', () => {
  const places = Array.from({ length: 1001 }, (_, k) => [k / 10, k % 50]);
  const distances = kilometres(
    places.map((_, k) => `L${k}`),
    places,
  );
  expect(geographicMantel(distances, places, 1)).toMatchObject({
    r: expect.closeTo(1, 9),
    p: 0.01,
    permutations: 99,
  });
});
