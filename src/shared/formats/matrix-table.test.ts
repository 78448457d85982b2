import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromUpper } from '../../../test/matrices.ts';
import { interpretMatrix } from '../sources/matrix/interpret.ts';
import { readDelimited } from './delimited.ts';
import { layOutMatrix } from './matrix-layout.ts';
import { readMatrixSheet } from './matrix-sheet.ts';
import { writeMatrixTable } from './matrix-table.ts';

const read = (text, kind = 'distances', unit) =>
  interpretMatrix(readMatrixSheet(readDelimited(text)), { kind, unit }).measurement;

test.each([
  ['tabs', '\ta\tb\tc\na\t0\t1.5\t4\nb\t1.5\t0\t3\nc\t4\t3\t0\n'],
  ['semicolons and decimal commas', 'x;a;b;c\r\na;0;1,5;4\r\nb;1,5;0;3\r\nc;4;3;0'],
  ['a title, empty rows and a note', 'Table 1\n\n,a,b,c\na,0,1.5,4\n,,,\nb,1.5,0,3\nc,4,3,0\nSource: ours'],
  ['no corner cell', '"a","b","c"\n"a",0,1.5,4\n"b",1.5,0,3\n"c",4,3,0'],
  ['columns in another order and case', ',C,A,B\na,4,0,1.5\nb,3,1.5,0\nc,0,4,3'],
  ['the lower triangle', ',a,b,c\na\nb,1.5\nc,4,3'],
  ['the upper triangle', ',a,b,c\na,-,1.5,4\nb,,-,3\nc,,,-'],
  ["pandas' stacked pairs", ',,0\na,b,1.5\na,c,4\nb,c,3'],
  ["pandas' stacked pairs, numbered", ',level_0,level_1,0\n0,a,a,0\n1,a,b,1.5\n2,a,c,4\n3,b,c,3'],
  ['families over and beside the names', ',,G,G,C\n,,a,b,c\nG,a,0,1.5,4\nG,b,1.5,0,3\nC,c,4,3,0'],
  ['an empty first column', ',,a,b,c\n,a,0,1.5,4\n,b,1.5,0,3\n,c,4,3,0'],
])('reads a matrix with %s', (_, text) =>
  expect(read(text).distances).toEqual(fromUpper('abc', [1.5, 4, 3])),
);

test.each([
  [',a,b,c\na,0,1,2\n\nb,1\nc,2,3,0', 'Line 4: the row "b" has 1 value, but there are 3 columns'],
  [',a,b\na,0,1,7\nb,1,0', 'Line 2: the row "a" has 3 values'],
  [',a,b\na,0,n/a\nb,1,0', 'Line 2, column "b": "n/a" is not a number'],
  [',a,b\na,0,-1\nb,-1,0', 'between "a" and "b" is -1'],
  [',a,b\na,0,1\nb,2,0', 'the other way round it is 2'],
  [',a,b\na,1,0.2\nb,0.2,1', 'look like similarities'],
  [',a,b,c\na,0,,1\nb,,0,1\nc,1,1,0', 'Line 2, column "b" is empty'],
  [',a,a\na,0,1\na,1,0', 'both called "a"'],
  [',a,b,c\na,0,1,2\nb,1,0,2', 'the column "c" has no row'],
  [',a\na,0', 'at least two languages'],
  ['0,1\n2,3', 'names are missing'],
])('refuses %j', (text, message) => expect(() => read(text)).toThrow(message));

test('a pair whose distance is NA is not taken for the header', () => {
  const { rows } = layOutMatrix(readDelimited('Var1,Var2,Freq\na,a,NA\nb,a,1\nc,a,2\na,b,NA\nc,b,3'));
  expect(rows.slice(0, 2).map(({ role }) => role)).toEqual(['labels', 'values']);
});

test('sites may be numbered, with an X before each heading', () =>
  expect(read(',X101,X7,X33\n101,0,1.5,4\n7,1.5,0,3\n33,4,3,0').distances).toEqual(
    fromUpper(['101', '7', '33'], [1.5, 4, 3]),
  ));

test("errors are percentages or fractions as the file shows, and otherwise it's asked", () => {
  const error = (text, unit) => read(text, 'errors', unit).errors.values[1];
  expect(error(',a,b\na,99.5,0.5\nb,0.2,99.8')).toBe(0.005);
  expect(error(',a,b\na,,0.5%\nb,0.2%,')).toBe(0.005);
  expect(error(',a,b\na,0.9,0.1\nb,0.2,0.8')).toBe(0.1);
  expect(() => error(',a,b\na,0,0.5\nb,0.2,0')).toThrow('percentages or fractions');
  expect(error(',a,b\na,0,0.5\nb,0.2,0', 'percent')).toBe(0.005);
  expect(() => error(',a,b\na,0,150\nb,2,0')).toThrow('between 0 and 100');
});

test('what is written reads back exactly, and no label is a formula', async () => {
  const label = fc.stringMatching(/^[=+@'"a-cé中-][ ;,'"a-c\t]{0,4}[a-c]$/);
  const value = fc.double({ min: 1e-8, max: 1e15, noNaN: true });
  await fc.assert(
    fc.property(
      fc.uniqueArray(label, { minLength: 3, maxLength: 3 }),
      fc.tuple(value, value, value),
      (labels, upper) => {
        const written = writeMatrixTable(fromUpper(labels, upper));
        expect(written).not.toMatch(/^"?[=+@-]/m);
        expect(read(written).distances).toEqual(fromUpper(labels, upper));
      },
    ),
  );
});
