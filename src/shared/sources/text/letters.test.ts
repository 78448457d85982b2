import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { transliterate } from './letters.ts';

test.each([
  ['Alice thought she might as well wait, as she had no', 'alicethoughtshemightaswellwaitasshehadno'],
  ['Straße, 12 €; façade', 'strassefacade'],
  ['Η γη', 'ege'],
  ['Azərbaycan България', 'azerbaycanbalgariia'],
  ['ᏣᎳᎩ', 'tsalagi'],
])('%s', (text, letters) => expect(transliterate(text).lines).toBe(`${letters}\n`));

test('counts sentences, letters and what is lost', () => {
  expect(transliterate('ab\r\n\r\n12\rcⵣⵣⵣ\n')).toEqual({
    lines: 'ab\nc\n',
    letters: 3,
    sentences: 2,
    seen: 6,
    lost: 3,
  });
});

test('any text gives only a-z, whatever its normal form', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 200 }), (text) => {
      const { lines } = transliterate(text);
      expect(lines).toMatch(/^([a-z]+\n)*$/);
      expect(transliterate(text.normalize('NFD')).lines).toBe(lines);
    }),
  );
});

test('a script that grows when spelled out loses nothing', () => {
  expect(transliterate('中'.repeat(500)).lines).toBe(`${'zhong'.repeat(500)}\n`);
});
