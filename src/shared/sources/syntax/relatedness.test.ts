import { expect, test } from 'vitest';
import { data, noData } from '../../../../test/data.ts';
import { tableAt } from '../../../../test/tables.ts';
import { groupsOf } from '../../analysis/relatedness/groups.ts';
import { holm, relate } from '../../analysis/relatedness/relatedness.ts';
import { range } from '../../arrays.ts';
import { Random } from '../../random.ts';
import { SYNTAX_DISTANCES, syntaxDistances } from './distances.ts';
import { findViolations } from './implications.ts';
import { drawLanguages, drawnFeatures } from './possible-languages.ts';
import { possibleLanguageModel } from './relatedness.ts';
import { BATCH, rulerOf } from './ruler.ts';
import { chosenSubset } from './table.ts';

function related(table, distance, grouping = 'families') {
  const languages = table.languages.map(({ label, facts }) => ({
    label,
    name: label,
    family: facts?.family ?? null,
  }));
  const { groups } = groupsOf(languages, grouping);
  const model = possibleLanguageModel({ table, pivot: null }, distance, { languages, groups, seed: 1 });
  return relate(syntaxDistances(table, distance), groups, model);
}

const alone = ({ languages }) => languages.map((_, row) => [row]);

function possible(table, families, count) {
  const { features } = drawnFeatures(table, families);
  const states = drawLanguages(features, count, new Random(1));
  return range(count).map((row) => {
    const values = [];
    features.forEach(({ columns, cells }, f) =>
      columns.forEach((column, k) => (values[column] = cells[states[f * count + row]][k])),
    );
    return { label: `L${row}`, values };
  });
}
const shareOf = (rows, column, value) =>
  rows.filter(({ values }) => values[column] === value).length / rows.length;

const tableOf = (rows, parameters = []) => ({
  languages: rows.map((values, row) => ({ label: `L${row}`, values })),
  parameters: rows[0].map((_, k) => ({ label: `P${k}`, name: '', condition: '', ...parameters[k] })),
});

test.skipIf(noData())(
  'Ceolin et al. (2021) is reproduced, and no possible language breaks an implication',
  async () => {
    const table = await tableAt(data('syntax/ceolin2021/table.txt'), {
      parameters: data('syntax/derived/ceolin2021_parameters.tsv'),
      languages: data('syntax/ceolin2021/TableS1.csv'),
    });
    const found = related(table, 'jaccard');
    expect([found.groups.length, found.pairs.length, found.size, found.notes]).toEqual([15, 105, 5000, []]);
    expect(found.null.median).toBeCloseTo(0.476, 2);
    expect(found.null.quantile5).toBeCloseTo(0.3, 2);
    const pairOf = (...lists) => related(table, 'jaccard', lists).pairs[0];
    const altaic = pairOf(['Turkic'], ['Tungusic']);
    expect(altaic.median).toBeCloseTo(0.15, 3);
    expect(altaic.p).toBeCloseTo(0.001, 3);
    const uralic = pairOf(['Uralic'], ['Turkic', 'Tungusic', 'Mongolic']);
    expect(uralic.median).toBeCloseTo(0.316, 3);
    expect(Math.abs(uralic.p - 0.07)).toBeLessThan(0.01);
    const far = pairOf(['Indo-European'], ['Uralic']);
    expect(far.median).toBeCloseTo(0.5, 3);
    expect(Math.abs(far.p - 0.63)).toBeLessThan(0.02);
    expect(findViolations({ ...table, languages: possible(table, alone(table), 300) })).toEqual([]);
  },
);

test('a rate is the mean of the families that define it, and a half if none does', () => {
  // The second parameter's condition comes later in the table. The fourth is defined nowhere.
  const table = tableOf(
    [
      [1, 1, 1, 0.5],
      [1, 0, 1, 0.5],
      [1, 1, 1, 0.5],
      [null, 1, 1, 0.5],
      [0, 0.5, 0, 0.5],
    ],
    [{}, { condition: '+P2' }, {}, { condition: '+P0, -P2' }],
  );
  const drawn = possible(table, [[0, 1, 2, 3], [4]], 20_000);
  expect(shareOf(drawn, 0, 1)).toBeCloseTo(1 / 2, 1.7);
  expect(shareOf(drawn, 1, 1)).toBeCloseTo((1 / 2) * (3 / 4), 1.7);
  expect(shareOf(drawn, 3, 1)).toBeCloseTo(1 / 8, 1.7);
  expect(shareOf(drawn, 3, 0)).toBeCloseTo(1 / 8, 1.7);
  expect(findViolations({ ...table, languages: drawn })).toEqual([]);

  const subset = chosenSubset({
    ...table,
    parameters: table.parameters.with(2, { ...table.parameters[2], excluded: true }),
  });
  expect(drawnFeatures(subset, alone(table)).lost).toEqual(['P1', 'P3']);
  expect(shareOf(possible(subset, [[0, 1, 2, 3], [4]], 20_000), 1, 0.5)).toBeCloseTo(1 / 2, 1.7);
});

const STATES = [{ feature: 'order' }, { feature: 'order' }, { feature: 'order' }];
const MIXED = tableOf(
  [
    [1, 0, 0, 1, 0.5, 0.8],
    [0, 1, 0, 1, 1, null],
    [0, 0, 1, 0, 0, 0],
    [1, 0, 0, 0, 1, 1],
    [null, null, null, 1, 1, 0],
  ],
  STATES,
);

test('a possible language takes one state of a feature', () => {
  const drawn = possible(MIXED, alone(MIXED), 5000);
  expect(drawn.every(({ values: [a, b, c] }) => a + b + c === 1)).toBe(true);
  expect(shareOf(drawn, 0, 1)).toBeCloseTo(1 / 2, 1);
});

test.each(SYNTAX_DISTANCES)("possible languages are measured by the table's own %s distance", (distance) => {
  const { features } = drawnFeatures(MIXED, alone(MIXED));
  const states = Uint16Array.from(
    features.flatMap((feature) => range(BATCH).map((row) => feature.states[row % 5])),
  );
  for (const pivot of [null, [1, 0, 0, 0, 0.5, 1]]) {
    const ruler = rulerOf(features, states, distance, pivot);
    const { values } = syntaxDistances(MIXED, distance, pivot);
    for (const b of range(5))
      for (const a of range(b)) expect(ruler.measure(a, 0)[b]).toBeCloseTo(values[5 * a + b], 8);
  }
});

/** Families that share nothing but the rates. A third of the parameters depend on the one before. */
function unrelated(seed, { families = 150, members = 1, gaps = 0 }) {
  const random = new Random('unrelated', seed);
  const rates = range(90).map(() => 0.1 + 0.8 * random.fraction());
  const rows = range(families).flatMap((family) => {
    const ancestor = rates.map((rate) => Number(random.fraction() < rate));
    return range(members).map(() => {
      const values = ancestor.map((value, k) =>
        random.fraction() < 0.03 ? Number(random.fraction() < rates[k]) : value,
      );
      return values
        .map((value, k) => (k % 3 === 1 && !values[k - 1] ? 0.5 : value))
        .map((value) => (family % 2 && random.fraction() < gaps ? null : value));
    });
  });
  const table = tableOf(
    rows,
    rates.map((_, k) => (k % 3 === 1 ? { condition: `+P${k - 1}` } : {})),
  );
  table.languages.forEach((language, row) => (language.facts = { family: `F${Math.floor(row / members)}` }));
  return table;
}

test.each([
  ['jaccard', {}],
  ['rarity', {}],
  ['steinhaus', { members: 4 }],
  ['rarity', { gaps: 0.5 }],
])('about one unrelated pair in twenty comes out under 0.05: %s, %o', (distance, options) => {
  const pairs = range(options.gaps ? 2 : 4).flatMap(
    (seed) => related(unrelated(seed, options), distance).pairs,
  );
  const share = pairs.filter(({ p }) => p < 0.05).length / pairs.length;
  expect(share).toBeGreaterThan(0.02);
  expect(share).toBeLessThan(0.065);
  expect(pairs.filter(({ adjusted }) => adjusted < 0.05)).toEqual([]);
});

test('with few families, whose own values weigh in the rates, the test errs towards caution', () => {
  const pairs = range(6).flatMap((seed) => related(unrelated(seed, { families: 15 }), 'rarity').pairs);
  expect(pairs.filter(({ p }) => p < 0.05).length / pairs.length).toBeLessThan(0.03);
});

test("Holm's adjustment multiplies by the pairs that are left, and never falls", () => {
  expect(holm([0.01, 0.02, 0.03, 0.04, 0.6]).map((p) => +p.toFixed(9))).toEqual([
    0.05, 0.08, 0.09, 0.09, 0.6,
  ]);
});
