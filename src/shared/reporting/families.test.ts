import { expect, test } from 'vitest';
import { describeFamilies } from './families.ts';

const FAMILIES = { U: 'Uralic', T: 'Turkic', M: 'Mongolic' };

test.each([
  ['UUUU', 'Part of Uralic'],
  ['TUUU?', 'Mostly Uralic (3 of 5)'],
  ['UUTT', 'From 2 families'],
  ['UTM??', 'From at least 3 families'],
  ['U???', undefined],
  ['UUU', undefined],
])('a clade of %s is described as %s', (letters, words) => {
  expect(describeFamilies([...letters].map((letter) => FAMILIES[letter]))).toBe(words);
});
