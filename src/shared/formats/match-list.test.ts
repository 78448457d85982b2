import { expect, test } from 'vitest';
import { readDelimited } from './delimited.ts';
import { belowHeader, readMatchList } from './match-list.ts';

const TIPS = ['Irish', 'Welsh'].map((label) => ({ label, name: label, iso: null, glottocode: null }));

test.each([
  ['a header', 'Ours,Theirs\nIrish,gle\nWelsh,', 1],
  ["R's row numbers", '"Ours" "Theirs"\n"1" "Irish" "gle"\n"2" "Welsh" ""', 1],
  ["pandas' row numbers", ',Ours,Theirs\n0,Irish,gle\n1,Welsh,', 1],
  ['no header', 'Irish,gle\nWelsh,', 0],
  ['a title and a margin', ',Matches,\n,Ours,Theirs\n,Irish,gle\n,Welsh,', 1],
])('a list of matches with %s loses none', (_, text, notes) => {
  const { listed, skipped } = belowHeader(readMatchList(readDelimited(text)), [TIPS]);
  expect(listed).toEqual([
    ['Irish', 'gle'],
    ['Welsh', null],
  ]);
  expect(skipped).toHaveLength(notes);
});

test('a first match with one name misspelt is not taken for a heading', () => {
  const rows = readMatchList(readDelimited('Ours,Theirs\nEirish,Irish\ncym,Welsh'));
  expect(belowHeader(rows, [[{ ...TIPS[0], label: 'cym' }], TIPS]).listed).toHaveLength(2);
});
