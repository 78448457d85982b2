import { expect, test } from 'vitest';
import { range } from '../../arrays.ts';
import { groupsOf } from './groups.ts';

const notesOn = (sizes) =>
  groupsOf(
    sizes.flatMap((size, family) =>
      range(size).map((k) => ({ label: `L${family} ${k}`, name: `L${family} ${k}`, family: `f${family}` })),
    ),
    'families',
  ).notes;

test('where too many families are of one size, it is said which were taken', () => {
  expect(notesOn([1, ...range(40).map(() => 2)])).toEqual(['Of 41 families, the 40 largest were tested.']);
  expect(notesOn([...range(40).map(() => 1), 2])).toEqual([
    expect.stringContaining('Of those with 1 language, the first in the run'),
  ]);
});
