import { expect, test } from 'vitest';
import { readTrees } from '../formats/tree-files.ts';
import { passage } from './carry.ts';

function run(newick, facts = {}) {
  const [tree] = readTrees(newick);
  const languages = tree.labels.map((label) => ({
    label,
    name: label,
    iso: null,
    glottocode: null,
    family: null,
    ...facts[label],
  }));
  return { tree, languages };
}
const OLD = '(((spa,por),fra),(eng,deu));';
const carried = (to, members, from = run(OLD), name = '') =>
  passage(from, typeof to === 'string' ? run(to) : to)
    .members(members.split(' '), name)
    .labels.sort()
    .join(' ');

test.each([
  ['under their ancestor joins', '(((spa,(por,glg)),fra),(eng,deu));', 'fra glg por spa'],
  ['beside their ancestor does not', '((((spa,por),fra),lat),(eng,deu));', 'fra por spa'],
  ['in another clade does not', '(((spa,por),fra),((eng,nld),deu));', 'fra por spa'],
  ['joins though a member has gone', '(((por,glg),fra),(eng,deu));', 'fra glg por'],
  [
    'joins a piece of a clade that is broken up, and the intruder does not',
    '(((spa,(por,glg)),(fra,(eng,nld))),deu);',
    'fra glg por spa',
  ],
])('a new language %s', (_, tree, members) => expect(carried(tree, 'spa por fra')).toBe(members));

test('a group that was no clade keeps to its members', () => {
  expect(carried('(((spa,(por,glg)),fra),(eng,deu));', 'spa por eng')).toBe('eng por spa');
});

test('a family takes in what the records put in it, wherever the tree does', () => {
  const uralic = { family: 'Uralic' };
  const facts = { fin: uralic, est: uralic, hun: uralic, ykg: { family: 'Yukaghir' } };
  const to = run('(((fin,ykg),est),(hun,eng));', facts);
  expect(carried(to, 'fin est', run('((fin,est),eng);', facts), 'Uralic')).toBe('est fin hun');
});

test('members are found under other labels, and one that a run lacks returns with the next', () => {
  const first = run(OLD, { spa: { iso: 'spa' } });
  const second = run('((Sp,por),(eng,deu));', { Sp: { iso: 'spa' } });
  const romance = [{ name: 'Romance', colour: 1, members: ['spa', 'por', 'fra'] }];
  const there = passage(first, second).groups(romance);
  expect([there.groups[0].members, there.notes]).toEqual([expect.arrayContaining(['Sp', 'por']), []]);
  const back = passage(second, run('((Sp,por),((eng,fra),deu));')).groups(there.groups);
  expect(back.groups[0].members).toContain('fra');
});
