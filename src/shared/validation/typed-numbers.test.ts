import { expect, test } from 'vitest';
import { readTypedLengths, readTypedNumber } from './typed-numbers.ts';

const lengths = (text) => readTypedLengths(text, 'mm', 'widths');

test('a list of lengths is read however it is set off', () => {
  for (const text of ['85,180', '85, 180', '85;180', '85 180', '85 mm or 180 mm', '85/180', '85mm,180mm'])
    expect(lengths(text), text).toEqual([85, 180]);
  for (const text of ['66,8; 190,5', '66,8, 190,5', '66.8,190.5', '66,8,190,5'])
    expect(lengths(text), text).toEqual([66.8, 190.5]);
  expect(lengths('60,90,180')).toEqual([60, 90, 180]);
  expect(lengths(' ')).toEqual([]);
  expect(() => lengths('82,55')).toThrow('Write 82.55 for one, or 82; 55 for two.');
});

test('a comma before three digits is never taken for a decimal comma, unless nothing else can be meant', () => {
  expect(['120,5', '0,001', '85.180'].map((text) => readTypedNumber(text))).toEqual([120.5, 0.001, 85.18]);
  expect(readTypedNumber('1,200', true)).toBe(1200);
  for (const text of ['85,180', '1,200']) expect(() => readTypedNumber(text)).toThrow('several ways');
});
