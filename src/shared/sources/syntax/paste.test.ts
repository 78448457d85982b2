import { expect, test } from 'vitest';
import { toyTable } from '../../../../test/tables.ts';
import { describeChanges } from './edits.ts';
import { guessPaste, pasteCells, splitRuns } from './paste.ts';
import { symbolOf } from './table.ts';

const TABLE = toyTable({ Welsh: '+????', Irish: '?????', Manx: '?????' });

function paste(text, top = 0, left = 0) {
  const [cells, area] = [
    text.split('\n').map((line) => line.split(',')),
    { top, left, bottom: top, right: left },
  ];
  const layout = guessPaste(TABLE, area, cells);
  const table = pasteCells(TABLE, area, cells, layout);
  const rows = table.languages.map(({ values }) => values.map(symbolOf).join(''));
  return { table, found: `${layout.sure ? '' : 'asks: '}${rows.join(' ')}` };
}

test.each([
  ['a block', '+,-\n0,+', 1, 1, '+???? ?+-?? ?0+??'],
  ['a column for a parameter', '1\n0\n1', 0, 2, '+?+?? ??-?? ??+??'],
  ["a language's values in a column", '+\n-\n0\n+\n-', 1, 0, 'asks: +???? +-0+- ?????'],
  ['the same, in the middle of the row', '+\n-\n0\n+\n-', 1, 3, 'asks: +???? +-0+- ?????'],
  ['the same, under its name', 'manx\n+\n-\n0\n+\n-', 0, 0, 'asks: +???? ????? +-0+-'],
  ["a parameter's values in a row", '+,-,0', 0, 4, 'asks: +???+ ????- ????0'],
  ['headings in any order', ',C,A\nManx,+,-\nWelsh,0,-', 1, 1, 'asks: -?0?? ????? -?+??'],
  ['headings transposed', 'Label,Manx,Irish\nE,+,-\nB,0,+', 0, 0, 'asks: +???? ?+??- ?0??+'],
  ['labels beside a column', 'D,1\nB,0', 2, 0, 'asks: +???? ????? ?-?+?'],
])('pastes %s', (_, text, top, left, expected) => expect(paste(text, top, left).found).toBe(expected));

test('new headings are added under their names, and all is counted', () => {
  expect(describeChanges(TABLE, paste(',A,VSO\nWelsh,-,+\nBreton,+,+').table)).toBe(
    '4 cells changed, and 1 typed value replaced. 1 new language: Breton. 1 new parameter: VSO.',
  );
});

test.each([
  [',A,B\nManx,+,-\nmanx,-,-', '"Manx" is pasted twice'],
  [',A,B\nManx,+,-\nIrish,x,-', '"x" (row 3, column 2'],
])('refuses %j', (text, message) => expect(() => paste(text)).toThrow(message));

test('1 among signs is +, unless there is a 0 too', () => {
  expect(paste('-,1', 1).found).toBe('+???? -+??? ?????');
  expect(() => paste('-,1,0', 1)).toThrow('Use one notation');
});

test.each([
  ['+ - + 0 -', '+|-|+|0|-'],
  ['-+0?', '-|+|0|?'],
  ['+, -, 0', '+|-|0'],
  ['1 0 1', '1|0|1'],
  ['Old Irish + − 0', 'Old Irish|+|−|0'],
  ['0,5', '0,5'],
  ['10', '10'],
  ['+?', '+?'],
  ['Old Irish', 'Old Irish'],
])('the pasted line %j has the cells %s', (line, cells) =>
  expect(splitRuns([[line]])[0].join('|')).toBe(cells),
);
