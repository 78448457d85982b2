import { expect, test } from 'vitest';
import { relate } from '../../analysis/relatedness/relatedness.ts';
import { range } from '../../arrays.ts';
import { Random } from '../../random.ts';
import { permutationModel } from './relatedness.ts';

const LDN = { distance: 'ldn', sounds: 'segments', loans: 'in' };

const listOf = (rows) => ({
  notation: 'spelling',
  concepts: rows[0].map((_, k) => ({ label: `c${k}` })),
  languages: rows.map((words, row) => ({
    label: `L${row}`,
    cells: words.map((cell) => (cell ? cell.split('/').map((text) => ({ text })) : [])),
  })),
});

function related(rows, sides, settings = LDN) {
  const groups = sides.map((members, k) => ({ name: `G${k}`, rows: members }));
  const distances = { labels: rows.map(String), values: new Float64Array(rows.length ** 2) };
  return relate(distances, groups, permutationModel(listOf(rows), settings, { groups, seed: 1 }));
}

test('p is the share of all orders that match as well', () => {
  // Of the 24 orders of the four shared concepts, only the real one pairs every word with its like.
  const [pair] = related(
    [
      ['aa', 'bb', 'cc', 'dd/dx', 'ee'],
      ['aa', 'bx', 'cc', 'dd', ''],
    ],
    [[0], [1]],
  ).pairs;
  expect(pair.value).toBeCloseTo((0 + 1 / 2 + 0 + 1 / 4) / 4, 9);
  expect(pair.p).toBeCloseTo(1 / 24, 2);
});

test('a group counts once, however many copies of a language it has', () => {
  const rows = [
    ['aa', 'bb', 'cc'],
    ['aa', 'bb', 'cc'],
  ];
  const [pair] = related(
    [...rows, ...rows, ...rows],
    [
      [0, 1, 2, 3],
      [4, 5],
    ],
  ).pairs;
  expect(pair.p).toBeCloseTo(1 / 6, 1.6);
});

test.each([1, 3])('about one pair in twenty of unrelated groups of %i comes out under 0.05', (members) => {
  const random = new Random('unrelated', members);
  // As in real lists, some concepts have short words everywhere.
  const word = (concept) =>
    range(1 + (concept % 3) + random.below(2))
      .map(() => 'ptkmns'[random.below(6)] + 'aiu'[random.below(3)])
      .join('');
  const rows = range(40).flatMap(() => {
    const ancestor = range(90).map(word);
    return range(members).map(() =>
      ancestor.map((old, concept) => [word(concept), ''][random.below(10)] ?? old),
    );
  });
  const sides = range(40).map((group) => range(members).map((k) => group * members + k));
  const { pairs } = related(rows, sides, { ...LDN, distance: 'ldnd' });
  const share = pairs.filter(({ p }) => p < 0.05).length / pairs.length;
  expect(share).toBeGreaterThan(0.03);
  expect(share).toBeLessThan(0.07);
});

test('a group with no forms is named', () => {
  expect(() =>
    related(
      [
        ['a', 'b'],
        ['', ''],
      ],
      [[0], [1]],
    ),
  ).toThrow('no transcribed forms for G1');
});
