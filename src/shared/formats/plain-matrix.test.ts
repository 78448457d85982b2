import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../arrays.ts';
import { Random } from '../random.ts';
import { readDelimited } from './delimited.ts';
import { layOutMatrix } from './matrix-layout.ts';
import { readMatrixSheet } from './matrix-sheet.ts';
import { readPlainMatrix } from './plain-matrix.ts';

const NUMBERS = {
  short: (value) => value.toFixed(4),
  full: String,
  whole: (value) => String(Math.round(2000 * value)),
  thousands: (value) => (1 + 9 * value).toFixed(3),
  exponent: (value) => value.toExponential(5),
};
const styles = fc.record({
  size: fc.integer({ min: 41, max: 50 }),
  seed: fc.nat(),
  delimiter: fc.constantFrom('\t', ',', ';'),
  comma: fc.boolean(),
  number: fc.constantFrom(...Object.keys(NUMBERS)),
  shape: fc.constantFrom('square', 'lower', 'lower with NA', 'upper', 'flush'),
  name: fc.constantFrom('L#', '"Old, #"', 'Ærø #', '#'),
  corner: fc.constantFrom([''], ['Language'], []),
  end: fc.constantFrom('\n', '\r\n'),
});

function gridOf({ size, seed, delimiter, comma, number, shape, name, corner }) {
  const random = new Random(seed, 'cells');
  const names = range(size).map((k) => name.replace('#', k + 1));
  const written = () =>
    NUMBERS[number](random.fraction()).replace('.', comma && delimiter !== ',' ? ',' : '.');
  const rows = names.map((label, i) => {
    const cells = names.map((_, j) => (i === j ? '0' : written()));
    if (shape === 'lower') cells.length = i + 1;
    if (shape === 'lower with NA') cells.fill('NA', i + 1);
    if (shape === 'upper') cells.fill('', 0, i);
    return [label, ...cells.slice(shape === 'flush' ? i : 0)];
  });
  return [[...corner, ...names], ...rows];
}

const textOf = (grid, { delimiter, end }) => grid.map((cells) => cells.join(delimiter) + end).join('');
const plainly = (text) => readPlainMatrix(Buffer.from(text), {});

test('a matrix that is read from its bytes is what its sheet gives, whatever is wrong with one cell', async () => {
  const oddity = fc.constantFrom(
    '',
    ' 0.5',
    '1,250',
    '1.250',
    '5%',
    'x',
    '-0.5',
    '.5',
    '5.',
    '.',
    '"1"',
    '1.2.3',
    '0x1',
    'Total',
    'L2',
  );
  let read = 0;
  await fc.assert(
    fc.property(styles, fc.option(fc.tuple(oddity, fc.nat(), fc.nat(52)), { freq: 2 }), (style, odd) => {
      const grid = gridOf(style);
      if (odd) grid[odd[1] % grid.length][odd[2]] = odd[0];
      const text = textOf(grid, style);
      const plain = plainly(text);
      if (!plain) return;
      read++;
      const rows = readDelimited(text);
      expect(plain.matrix).toEqual(readMatrixSheet(rows));
      const unsampled = (layout) =>
        JSON.stringify(layout, (key, value) => (key === 'sample' ? undefined : value));
      expect(unsampled(plain.layout)).toBe(unsampled(layOutMatrix(rows)));
    }),
    { numRuns: 150, seed: 1 },
  );
  expect(read).toBeGreaterThan(25);
});

test('a 5,001st language is refused before any number is read', () => {
  const names = range(5001).map((k) => `L${k}`);
  const text = `\t${names.join('\t')}\n${names.map((name) => `${name}${'\t1'.repeat(45)}\n`).join('')}`;
  expect(() => plainly(text)).toThrow('5,001 languages; the limit is 5,000');
});
