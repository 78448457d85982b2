import { expect, test } from 'vitest';
import { readDelimited } from './delimited.ts';
import { belowHeader, readMatchList } from './match-list.ts';

const TIPS = ['Irish', 'Welsh'].map((label) => ({ label, name: label, iso: null, glottocode: null }));

test.each([
  ['a header', 'Ours,Theirs\nIrish,gle\nWelsh,', 1],
  ['no header', 'Irish,gle\nWelsh,', 0],
  ['a title and a margin', ',Matches,\n,Ours,Theirs\n,Irish,gle\n,Welsh,', 1],
])('a list of matches with %s loses none', (_, text, notes) => {
  const { listed, skipped } = belowHeader(readMatchList(readDelimited(text)), TIPS);
  expect(listed).toEqual([
    ['Irish', 'gle'],
    ['Welsh', null],
  ]);
  expect(skipped).toHaveLength(notes);
});
