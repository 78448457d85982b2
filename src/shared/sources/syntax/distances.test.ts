import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { data, noData } from '../../../../test/data.ts';
import { readWritten } from '../../../../test/matrices.ts';
import { arbitraryTable, tableAt, toyTable } from '../../../../test/tables.ts';
import { triangleTest } from '../../analysis/matrices/triangles.ts';
import {
  incomparables,
  measureOf,
  pairValues,
  rowsOf,
  syntaxDistances,
  SYNTAX_DISTANCES,
} from './distances.ts';
import { explainClade, explainPair } from './explain.ts';
import { sideBySide } from './side-by-side.ts';

/** Each distance as its definition reads. */
function byDefinition(name, xs, ys, zs) {
  const known = xs.map((x, k) => [x, ys[k], zs[k]]).filter(([x, y]) => x !== null && y !== null);
  const total = (cells, term) => cells.reduce((sum, cell) => sum + term(...cell), 0);
  const gap = (x, y) => Math.abs(x - y);
  const defined = known.filter(([x, y]) => x !== 0.5 && y !== 0.5);
  const present = defined.filter(([x, y]) => x + y > 0);
  return {
    taxicab: (total(known, gap) * xs.length) / known.length,
    muljacic:
      (total(known, (x, y) => Math.max(Math.min(x, 1 - y), Math.min(1 - x, y))) * xs.length) / known.length,
    hamming: total(defined, gap) / defined.length,
    jaccard: total(present, gap) / present.length,
    steinhaus: known.length
      ? (2 * total(known, gap)) / total(known, (x, y, z) => gap(x, y) + gap(x, z) + gap(y, z)) || 0
      : NaN,
  }[name];
}

test.each(SYNTAX_DISTANCES.filter((name) => name !== 'rarity'))(
  '%s follows its definition on crisp and fuzzy tables, with unknowns and any pivot',
  async (name) => {
    const tables = fc.oneof(
      arbitraryTable(fc.constantFrom(0, 1, 0.5, null), 150),
      arbitraryTable(fc.constantFrom(0, 1, 0.5, 0.2, 0.9, null)),
    );
    await fc.assert(
      fc.property(tables, fc.boolean(), (table, ownPivot) => {
        const rows = rowsOf(table);
        const pivot = rows[0].map((_, k) => (ownPivot ? (k % 5) / 4 : 0.5));
        const values = pairValues(rows, measureOf(name, rows, ownPivot ? pivot : null));
        rows.forEach((xs, i) =>
          rows.slice(i + 1).forEach((ys, k) => {
            const expected = byDefinition(name, xs, ys, pivot);
            expect(values[i * rows.length + i + 1 + k]).toEqual(
              Number.isNaN(expected) ? NaN : expect.closeTo(expected, 10),
            );
          }),
        );
      }),
    );
  },
);

test('a pair with nothing to compare has no distance, and the message says whom to leave out', () => {
  const table = toyTable({ a: '+-0', b: '++0', lone: '00+' });
  expect(() => syntaxDistances(table, 'hamming')).toThrow('"a" and "lone" have nothing to compare');
  expect(incomparables(table, 'hamming').culprits).toEqual(['lone']);
});

test("a clade's traits are what it has and the rest lack", () => {
  const traits = explainClade(toyTable({ a: '++-', b: '+--', c: '-+-', d: '-?-' }), 'rarity', [0, 1]);
  expect(traits).toEqual([{ title: 'A', value: 1, inside: [2, 2], outside: [0, 2] }]);
});

test('an undefined value explains nothing under a distance that leaves it out', () => {
  const table = toyTable({ a: '0+', b: '0+', c: '+-', d: '-+' });
  const titles = (list) =>
    list
      .map(({ title }) => title)
      .sort()
      .join('');
  expect(['rarity', 'steinhaus'].map((name) => titles(explainClade(table, name, [0, 1])))).toEqual([
    'B',
    'AB',
  ]);
  expect(['rarity', 'steinhaus'].map((name) => titles(explainPair(table, name, 0, 2)))).toEqual(['B', 'AB']);
});

describe.skipIf(noData())('on the tables of Ceolin et al.', () => {
  test.each([
    ['2020', 'jaccard', 'ceolin2020/jaccard_distances.txt', 5.0001e-4],
    ['2021', 'jaccard', 'ceolin2021/TableS3.txt', 5.0001e-4],
    ...['2020', '2021'].flatMap((year) =>
      ['hamming', 'steinhaus'].map((name) => [year, name, `derived/ceolin${year}_${name}.tsv`, 1e-9]),
    ),
  ])('%s, %s equals %s', async (year, name, file, tolerance) => {
    const ours = syntaxDistances(await tableAt(data(`syntax/ceolin${year}/table.txt`)), name);
    const theirs = readWritten(data(`syntax/${file}`));
    expect(ours.labels).toEqual(theirs.labels);
    expect(Math.max(...ours.values.map((value, k) => Math.abs(value - theirs.values[k])))).toBeLessThan(
      tolerance,
    );
    if (name === 'steinhaus') expect(triangleTest(ours, 1).broken).toBe(0);
  });

  test('the four trees of 2020, and what parts Italian from English', async () => {
    const table = await tableAt(data('syntax/ceolin2020/table.txt'));
    const four = sideBySide({ table, pivot: null }, 'average');
    expect(four.map(({ cophenetic }) => cophenetic.toFixed(4))).toEqual([
      '0.9377',
      '0.8904',
      '0.9146',
      '0.9348',
    ]);
    expect(four[0].followsUndefined).toBeCloseTo(0.9, 1);
    const rows = ['Italian', 'English'].map((name) =>
      table.languages.findIndex(({ label }) => label === name),
    );
    expect(
      explainPair(table, 'steinhaus', ...rows)
        .map(({ opposed }) => Number(opposed))
        .join(''),
    ).toBe('1'.repeat(6) + '0'.repeat(12));
    const between = (name) => syntaxDistances(table, name).values[rows[0] * 69 + rows[1]].toFixed(6);
    expect(['jaccard', 'hamming', 'steinhaus'].map(between)).toEqual(['0.250000', '0.107143', '0.324324']);
  });
});
