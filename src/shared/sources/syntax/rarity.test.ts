import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { data, noData } from '../../../../test/data.ts';
import { distanceToGlottolog, readCsv } from '../../../../test/glottolog.ts';
import { TABLE_SETS } from '../../../../test/table-sets.ts';
import { arbitraryTable, tableAt, toyTable } from '../../../../test/tables.ts';
import { copheneticCorrelation } from '../../analysis/trees/cophenetic.ts';
import { buildTree } from '../../analysis/trees/linkage.ts';
import { leavesUnder, toTree } from '../../analysis/trees/tree.ts';
import { range, sum } from '../../arrays.ts';
import { Random } from '../../random.ts';
import { incomparables, rowsOf, syntaxDistances } from './distances.ts';
import { featureMeasurer } from './feature-sums.ts';

/** As the definition reads. */
function byDefinition(rows, i, j, pivot) {
  const defined = (x) => x !== null && x !== 0.5;
  let [apart, toPivot, compared] = [0, 0, 0];
  rows[0].forEach((_, k) => {
    if (!defined(rows[i][k]) || !defined(rows[j][k])) return;
    const column = rows.map((row) => row[k]).filter(defined);
    const p = (sum(column) + 0.5) / (column.length + 1);
    const [x, y, z] = [rows[i][k], rows[j][k], pivot?.[k] ?? 0.5].map(
      (value) => (2 * value - 1) * -Math.log(value > 0.5 ? p : 1 - p),
    );
    apart += Math.abs(x - y);
    toPivot += Math.abs(x - z) + Math.abs(y - z);
    compared++;
  });
  return compared ? apart && (2 * apart) / (apart + toPivot) : NaN;
}

function expectDefinition(rows, pivot, pairs) {
  const values = new Float64Array(rows.length ** 2);
  featureMeasurer(
    rows,
    rows[0].map((_, k) => [k]),
    'rarity',
    pivot,
  ).fill(values);
  for (const [i, j] of pairs) {
    const expected = byDefinition(rows, i, j, pivot);
    expect(values[i * rows.length + j]).toEqual(expected > 0 ? expect.closeTo(expected, 7) : expected);
  }
}

test('rarity follows its definition on crisp and fuzzy tables, with unknowns and any pivot', async () => {
  const tables = fc.oneof(
    arbitraryTable(fc.constantFrom(0, 1, 0.5, null), 40),
    arbitraryTable(fc.constantFrom(0, 1, 0.5, 0.2, 0.9, null)),
  );
  await fc.assert(
    fc.property(tables, fc.integer({ min: 0, max: 2 }), (table, kind) => {
      const rows = rowsOf(table);
      const pivot = [null, rows[0].map((_, k) => (k % 5) / 4), rows[0].map((x) => x ?? 0.5)][kind];
      expectDefinition(
        rows,
        pivot,
        rows.flatMap((_, j) => range(j).map((i) => [i, j])),
      );
    }),
  );
});

test('so it does where some features have too many values to tabulate', () => {
  const random = new Random(1);
  const rows = range(40).map(() =>
    range(3000).map((k) => (k % 100 ? random.below(3) / 2 : random.fraction())),
  );
  expectDefinition(rows, null, [
    [0, 1],
    [3, 39],
    [38, 39],
  ]);
});

test('a shared rare value counts for more than a shared common one', () => {
  const { values } = syntaxDistances(
    toyTable({ a: '++', b: '+-', c: '-+', d: '--', e: '-0', f: '-0' }),
    'rarity',
  );
  expect(values[0 * 6 + 1]).toBeLessThan(values[2 * 6 + 3]);
});

test('undefined and unknown are alike, and neither is a reason to be near', () => {
  const rows = { a: '+-00+', b: '-+00+', c: '+-+-+', d: '0+-+-' };
  const unknown = toyTable(rows);
  for (const row of unknown.languages) row.values = row.values.map((value) => (value === 0.5 ? null : value));
  const { values } = syntaxDistances(toyTable(rows), 'rarity');
  expect(syntaxDistances(unknown, 'rarity').values).toEqual(values);
  expect(values[2]).toBe(0);
  expect(incomparables(toyTable({ a: '+-0', b: '++0', lone: '00+' }), 'rarity').culprits).toEqual(['lone']);
});

describe.skipIf(noData())('on published tables', () => {
  test('ceolin2020 has the known distances, and eight families and branches as clades', async () => {
    const distances = syntaxDistances(await tableAt(data('syntax/ceolin2020/table.txt')), 'rarity');
    const { labels, values } = distances;
    const between = (a, b) => values[labels.indexOf(a) * 69 + labels.indexOf(b)].toFixed(6);
    expect([between('Italian', 'English'), between('Bulgarian', 'Russian')]).toEqual([
      '0.546170',
      '0.309120',
    ]);
    const dendrogram = buildTree(distances, 'average');
    expect(copheneticCorrelation(distances, dendrogram).toFixed(4)).toBe('0.9348');
    const tree = toTree(dendrogram);
    const clades = tree.nodes.map((_, node) =>
      leavesUnder(tree, node)
        .map((row) => labels[row])
        .sort(),
    );
    const listed = readCsv('syntax/ceolin2020/TableS1.csv');
    for (const name of ['IE', 'Slavic', 'Germanic', 'Romance', 'Greek', 'Uralic', 'Turkic', 'Tungusic']) {
      const members = listed.filter((row) =>
        [row['Top-level family'], row.Family].some((cell) => cell.trim() === name),
      );
      expect(members.length, name).toBeGreaterThan(2);
      expect(clades, name).toContainEqual(members.map(({ Language }) => Language.trim()).sort());
    }
  });

  test('a 1 0 ? table of cognates does not cluster by its missing data', async () => {
    const { table, lineages } = await TABLE_SETS['IE-CoR']();
    const score = (name) =>
      distanceToGlottolog(toTree(buildTree(syntaxDistances(table, name), 'average')), lineages);
    expect(score('steinhaus')).toBeCloseTo(0.233, 2);
    expect(score('rarity')).toBeLessThan(0.03);
  });
});
