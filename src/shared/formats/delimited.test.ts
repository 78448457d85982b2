import { expect, test } from 'vitest';
import { decodeText, textDecoder } from './decode.ts';
import { readDelimited } from './delimited.ts';

test('bytes are decoded as announced or as chosen, and never by a guess', () => {
  expect(decodeText(Buffer.from('\ufeffžluť', 'utf16le'))).toBe('žluť');
  expect(decodeText(Buffer.from('\ufeffžluť'), 'windows-1252')).toBe('žluť');
  expect(decodeText(Buffer.from('žluť'), 'windows-1252')).toBe('žluť');
  expect(() => decodeText(Buffer.from([...Buffer.from('ž'.repeat(50)), 0xff, 10]), 'koi8-r')).toThrow(
    'UTF-8',
  );
  expect(decodeText(Buffer.from('café', 'latin1'), 'latin1')).toBe('café');
  expect(decodeText(Buffer.from([0x80, 0xe9]), 'windows-1252')).toBe('€é');
  expect(() => decodeText(Buffer.from('a\nin Français, b', 'latin1'))).toThrow(
    'Line 2, at "Fran�ais,", is not in UTF-8. Choose its encoding',
  );
  expect(() => decodeText(Buffer.from('ab', 'utf16le'))).toThrow('UTF-16 with no byte-order mark');
  expect(() => decodeText(Buffer.from('a'), 'klingon')).toThrow('no encoding called');
  expect(() => decodeText(Buffer.from(' \n'))).toThrow('empty');
  expect(decodeText(Buffer.from(`${'a'.repeat(200)}\0`))).toHaveLength(201);
});

test('a chunk may end inside a character, and lines are counted across chunks', () => {
  const bytes = Buffer.from('a\nž\nbcd\n');
  const decode = textDecoder();
  expect(decode(bytes.subarray(0, 3))).toBe('a\n');
  expect(() => decode(Buffer.from([...bytes.subarray(3), 0xff, 10]))).toThrow('Line 4');
});

test.each([
  ['commas, with semicolons in every note', 'a,b,note\nx,0.5,p; q\ny,1,r; s', ['x', '0.5', 'p; q']],
  ['semicolons and decimal commas', 'One, two, three\n;a;b\nx;0,5;1,5\ny;0,1;2,5', ['x', '0,5', '1,5']],
  ['tabs, with commas in sentences', 'a\tb\nx\tYes, and, no\ny\tSo, then', ['x', 'Yes, and, no']],
  ["R's write.table", '"a" "b c"\n"x" 0.5 "d, \\"e\\""', ['x', '0.5', 'd, "e"']],
  ["Excel's sep= line", 'sep=;\r\na,b;c\r\nx;1,2,3', ['x', '1,2,3']],
  ['one column', 'a b\nx', ['x']],
])('a grid with %s', (_, text, cells) => {
  expect(readDelimited(text).find((row) => row.cells[0] === 'x')!.cells).toEqual(cells);
});

test('rows keep the numbers of their lines, past empty lines and cells of several', () => {
  expect(readDelimited('a,b\n\n"c\nd",e\nf,g').map(({ line }) => line)).toEqual([1, 3, 5]);
  expect(() => readDelimited('a,b\n"c\nd",e\n"f"x,g')).toThrow('Line 4 has a misplaced quotation mark');
  expect(readDelimited('"a" b\tc', { quote: null, firstLine: 7 })).toMatchObject([
    { line: 7, cells: ['"a" b', 'c'] },
  ]);
});
