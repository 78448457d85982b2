import { expect, test } from 'vitest';
import { justNamed } from '../languages.ts';
import type { Run } from './run.ts';
import { searchOf } from './search.ts';

const search = searchOf(
  [
    ['kv', 'Kven Finnish', 'fkv', 'kven1236', 'Uralic'],
    ['Fi', 'Finnish', 'fin', 'finn1318', 'Uralic'],
    ['vro', 'Võro', 'vro', null, 'Uralic'],
    ['rif', 'Tarifint', 'rif', null, 'Afro-Asiatic'],
    ['fo', 'Føroyskt', 'fao', null, null],
    ['quc', 'Kʼicheʼ', 'quc', null, 'Mayan'],
  ].map(([label, name, iso, glottocode, family]) => ({
    ...justNamed(name!),
    label,
    iso,
    glottocode,
    family,
  })) as Run['languages'],
);

test.each([
  ['fin', ['Finnish', 'Kven Finnish', 'Tarifint']],
  [' VORO ', ['Võro']],
  ['foroy', ['Føroyskt']],
  ["k'iche", ['Kʼicheʼ']],
  ['kven1236', ['Kven Finnish']],
  ['fao', ['Føroyskt']],
  ['finnish kven', ['Kven Finnish']],
  ['uralic', ['Uralic', 'Võro', 'Finnish', 'Kven Finnish']],
  ['mayan', ['Kʼicheʼ']],
  ['.*', []],
  [' ', []],
])('a search for "%s" finds %j', (query, names) => {
  expect(search(query).map(({ name }) => name)).toEqual(names);
});

test('a family stands for all its members', () => {
  expect(search('ural')[0].labels).toEqual(['kv', 'Fi', 'vro']);
});
