import { expect, test } from 'vitest';
import { range } from '../../arrays.ts';
import { writeNewick } from '../../formats/newick.ts';
import { rootLike, treeOfClades } from './from-clades.ts';

const labels = [...'abcdef'];
const treeOf = (clades) =>
  treeOfClades(
    labels,
    Object.entries(clades).map(([names, label]) => ({
      members: [...names].map((name) => labels.indexOf(name)),
      label,
    })),
    range(labels.length),
  );
const model = treeOf({ ab: '', abc: '', ef: '', def: '' });

test.each([
  [
    'on the branch, if it has that split',
    { cdef: '91', def: '80', ef: '70' },
    '(((a,b)91,c)80,(d,(e,f)70)80);',
  ],
  ['at the fork that leaves it open', { cdef: '91', ef: '70' }, '((a,b)91,c,d,(e,f)70);'],
  ['as near as a conflicting split allows', { cdef: '91', cd: '60', ef: '70' }, '((a,b)91,(c,d)60,(e,f)70);'],
])("splits take another tree's root %s", (_, splits, newick) => {
  expect(writeNewick(rootLike(treeOf(splits), model)).trim()).toBe(newick);
});
