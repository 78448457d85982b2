import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { arbitraryTable } from '../../../../test/tables.ts';
import { buildTree } from '../../analysis/trees/linkage.ts';
import { range } from '../../arrays.ts';
import { audit } from './audit.ts';
import { measureOf, pairValues, rowsOf, syntaxDistances } from './distances.ts';
import { explainPair } from './explain.ts';
import { featureMeasurer } from './feature-sums.ts';
import { featureCount } from './features.ts';
import { resample } from './resampling.ts';

const PUBLISHED = ['steinhaus', 'hamming', 'jaccard', 'taxicab', 'muljacic'];

/** Each feature's state is a letter, or several; 0 is undefined and ? unknown. */
function split(rows, states = 'abc') {
  const cells = Object.values(rows).map((row) => row.split(' '));
  const value = (cell, state) => (cell === '?' ? null : cell === '0' ? 0.5 : Number(cell.includes(state)));
  return {
    languages: Object.keys(rows).map((label, row) => ({
      label,
      values: cells[row].flatMap((cell) => [...states].map((state) => value(cell, state))),
    })),
    parameters: cells[0].flatMap((_, k) =>
      [...states].map((state) => ({
        label: `F${k}=${state}`,
        name: `Order: ${state.toUpperCase()}`,
        condition: '',
        feature: `F${k}`,
      })),
    ),
  };
}

test.each(PUBLISHED)(
  '%s is the same by features as by columns, and to the last bit on plain values',
  async (name) => {
    const values = (fuzzy) => fc.constantFrom(0, 1, 0.5, null, ...(fuzzy ? [0.2, 0.9] : []));
    const cases = fc
      .boolean()
      .chain((fuzzy) => fc.tuple(fc.constant(fuzzy), arbitraryTable(values(fuzzy), 12)));
    await fc.assert(
      fc.property(cases, fc.boolean(), ([fuzzy, table], ownPivot) => {
        const rows = rowsOf(table);
        const pivot = ownPivot ? rows[0].map((_, k) => (k % 3) / 2) : null;
        const found = new Float64Array(rows.length ** 2);
        featureMeasurer(
          rows,
          rows[0].map((_, k) => [k]),
          name,
          pivot,
        ).fill(found);
        const expected = [...pairValues(rows, measureOf(name, rows, pivot))];
        expect([...found]).toEqual(
          expected.map((value) => (fuzzy && value > 0 ? expect.closeTo(value, 7) : value)),
        );
      }),
    );
  },
);

test('two languages in different states differ by one character', () => {
  const table = split({ x: 'a a b 0 ?', y: 'b a b c a' });
  expect(featureCount(table.parameters)).toBe(5);
  expect(PUBLISHED.map((name) => syntaxDistances(table, name).values[1])).toEqual([
    3 / 5,
    1 / 3,
    1 / 3,
    (1.5 * 5) / 4,
    (1.5 * 5) / 4,
  ]);
});

test('such a difference is explained once, by its states', () => {
  expect(explainPair(split({ x: 'a ab c', y: 'b a c' }), 'hamming', 0, 1)).toEqual([
    { title: 'F0 Order', values: ['A', 'B'], opposed: true, share: 2 / 3 },
    { title: 'F1 Order', values: ['A, B', 'A'], opposed: true, share: 1 / 3 },
  ]);
});

test('a language in two states is half-way to each', () => {
  expect([...syntaxDistances(split({ x: 'ab', y: 'a', z: 'c' }), 'hamming').values.slice(0, 3)]).toEqual([
    0, 0.5, 1,
  ]);
});

test('under rarity each state weighs as it is rare', () => {
  const { values } = syntaxDistances(split({ w: 'a a', x: 'a b', y: 'b b', z: 'c b' }), 'rarity');
  const [shared, rare, common] = [2.5 / 5.5, 1.5 / 5, 3.5 / 5].map((p) => -Math.log(p));
  expect(values[1]).toBeCloseTo((rare + common) / (rare + common + shared), 8);
});

test.each(['rarity', 'steinhaus', 'hamming'])(
  'under %s, features of two states give the distances and support of yes-or-no parameters',
  (distance) => {
    const rows = {
      v: 'a a b b a 0 a',
      w: 'a a b a a b ?',
      x: 'b a a b 0 b a',
      y: 'b b a a b a b',
      z: 'b b a b b a a',
    };
    const [plain, twofold] = ['a', 'ab'].map((states) => {
      const table = split(rows, states);
      const distances = syntaxDistances(table, distance);
      const plan = {
        table,
        distance,
        pivot: null,
        linkage: 'average',
        seed: 1,
        pivots: 0,
        bootstrap: 60,
        sixColumns: 20,
      };
      return { distances, support: resample(plan, buildTree(distances, 'average')) };
    });
    expect(twofold).toEqual(plain);
  },
);

test('random pivots go by feature too', () => {
  const row = (shift) =>
    range(48)
      .map((k) => 'abc'[(k * shift) % 3])
      .join(' ');
  const table = split({ w: row(0), x: row(1), y: row(1).replace('a', 'b'), z: row(2) });
  const plan = {
    table,
    distance: 'rarity',
    pivot: null,
    linkage: 'average',
    seed: 1,
    pivots: 2000,
    bootstrap: 0,
  };
  const { pivots } = resample(plan, buildTree(syntaxDistances(table, 'rarity'), 'average'));
  expect(pivots.classes[0].count / 2000).toBeCloseTo(0.683, 1);
  expect(pivots.shares[0]).toBe(1);
});

test('the audit counts a feature once, however many states it has', () => {
  const table = split({ x: 'a b c a b ab', y: 'b b ? 0 a c', z: 'a ? ? ? 0 0' });
  expect(audit(table)).toMatchObject({
    consistency: [3, 2, 0.5],
    unknown: [0, 1, 3],
    few: 2,
    sparse: [
      { rows: [0, 2], defined: 1 },
      { rows: [1, 2], defined: 1 },
    ],
    identical: [],
  });
});
