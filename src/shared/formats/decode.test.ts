import { expect, test } from 'vitest';
import { decodeText, textDecoder } from './decode.ts';

const TEXT = 'Hyvää päivää, Åsa.\n';

test.each(['windows-1252', 'koi8-r', 'utf-16le', 'shift_jis'])('naming %s never garbles UTF-8', (name) => {
  for (const text of [TEXT, 'Plain ASCII.\n', 'One \ufffd mark'])
    expect(decodeText(Buffer.from(text), name)).toBe(text);
});

test.each([
  ['windows-1252', 'latin1'],
  ['utf-8', 'utf8'],
])('a beginning in ASCII leaves it open that the rest is in %s', (encoding, written) => {
  const decode = textDecoder('latin1');
  expect(decode(Buffer.from('Hej. ')) + decode(Buffer.from(TEXT, written)) + decode()).toBe(`Hej. ${TEXT}`);
  expect(decode.encoding).toBe(encoding);
});

test('UTF-16 without its mark is read when it is named', () => {
  expect(decodeText(Buffer.from('Привет, мир\n', 'utf16le'), 'utf-16le')).toBe('Привет, мир\n');
});

test.each([undefined, 'windows-1252'])('UTF-8 with one bad byte is called that, under %s', (encoding) => {
  const bytes = Buffer.concat([Buffer.from(TEXT), Buffer.from('café au lait', 'latin1')]);
  expect(() => decodeText(bytes, encoding)).toThrow(/^Line 2, .* though the rest is/);
});

test("R's escapes are read as their characters, and never as a mark between cells", () =>
  expect(decodeText(Buffer.from('K<U+0259>t <U+00010330> <U+002C> <U+D800>'))).toBe(
    'Kət 𐌰 <U+002C> <U+D800>',
  ));
