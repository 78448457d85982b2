import { expect, test } from 'vitest';
import { knownGroups } from './known.ts';

const IE = ['Indo-European', 'Classical Indo-European'];
const ROMANCE = [...IE, 'Italic', 'Latino-Faliscan', 'Latinic', 'Romance'];
const LINEAGES = {
  French: [...ROMANCE, 'Western Romance', 'French'],
  Spanish: [...ROMANCE, 'Western Romance', 'Spanish'],
  Romanian: [...ROMANCE, 'Eastern Romance', 'Romanian'],
  Dutch: [...IE, 'Germanic', 'Northwest Germanic', 'Dutch'],
  Danish: [...IE, 'Germanic', 'Northwest Germanic', 'Danish'],
  Finnish: ['Uralic', 'Finnic', 'Coastal Finnic', 'Neva', 'Finnish'],
  Estonian: ['Uralic', 'Finnic', 'Coastal Finnic', 'Neva', 'Estonian'],
  Hungarian: ['Uralic', 'Hungaric', 'Hungarian'],
  Esperanto: [],
};

function known(lineages = LINEAGES, families = {}) {
  const names = Object.keys(lineages);
  const found = knownGroups(
    names.map((name) => ({ label: name, name, family: families[name] ?? null })),
    Object.values(lineages),
  );
  const spelled = (groups) =>
    groups.map(({ name, rows }) => `${name}: ${rows.map((row) => names[row]).join(' ')}`);
  return {
    nameOf: (text) => found.nameOf(text.split(' ').map((name) => names.indexOf(name))),
    families: spelled(found.families),
    subgroups: (level) => spelled(found.subgroups(level)),
  };
}

test.each([
  ['French Spanish Romanian', 'Romance'],
  ['Spanish French', 'Western Romance'],
  ['Dutch Danish', 'Germanic'],
  ['Finnish Estonian', 'Finnic'],
  ['Dutch Danish French Spanish Romanian', 'Indo-European'],
  ['French Romanian', undefined],
  ['French Spanish Dutch', undefined],
  ['French Spanish Romanian Esperanto', undefined],
  ['Hungarian', undefined],
])('the clade of %s is called %s', (members, name) => expect(known().nameOf(members)).toBe(name));

test('a family is not named where a language that only its record puts there is left out', () => {
  const { nameOf, subgroups } = known({ ...LINEAGES, Mine: [] }, { Mine: 'Uralic' });
  expect(nameOf('Finnish Estonian Hungarian')).toBeUndefined();
  expect(nameOf('Finnish Estonian Hungarian Mine')).toBe('Uralic');
  expect(subgroups(1)).toContain('Other Uralic: Mine');
});

test('families are divided level by level', () => {
  const { families, subgroups } = known();
  expect(families).toEqual([
    'Indo-European: French Spanish Romanian Dutch Danish',
    'Uralic: Finnish Estonian Hungarian',
  ]);
  expect(subgroups(1).map((text) => text.split(':')[0])).toEqual([
    'Romance',
    'Germanic',
    'Finnic',
    'Hungarian',
  ]);
  expect(subgroups(2)[0]).toBe('Western Romance: French Spanish');
});

test('a family that records spell two ways is one, with Glottolog or without', () => {
  const families = { French: 'IE', Spanish: 'Indo-European', Dutch: 'IE' };
  const one = ['Indo-European: French Spanish Dutch'];
  expect(known({ French: [], Spanish: [], Dutch: [] }, families).families).toEqual(one);
  const { French, Spanish, Dutch } = LINEAGES;
  expect(known({ French, Spanish, Dutch }, { French: 'Indogermanisch' }).families).toEqual(one);
  expect(known({ French, Dutch }, { French: 'Romance', Dutch: 'Germanic' }).families).toHaveLength(2);
});
