import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from '../../../test/cli.ts';
import { data, noData } from '../../../test/data.ts';

test.skipIf(noData())("Ceolin et al.'s table on their tree has phangorn's steps and indices", async () => {
  const { json } = workspace();
  const { run } = await json('syntax', data('syntax/ceolin2020/table_labels.txt'), '--bootstrap', 0);
  const found = await json('characters', run, '--on', data('syntax/ceolin2020/consensus_tree_jaccard.nwk'));
  expect(found.steps).toBe(169);
  expect(found.consistency).toBeCloseTo(0.443787, 6);
  expect(found.retention).toBeCloseTo(0.785877, 6);
});

test('a feature with several states is one character, on a tree under the exported names', async () => {
  const { json, run, write, path } = workspace();
  const rows = [
    'Language,order,case,head',
    'Čech,SOV,erg,left',
    'Tu a,SOV,erg,right',
    'C,SVO,acc,left',
    'D,SVO,acc,left',
    'E,VSO,erg,right',
  ];
  const started = await json(
    'syntax',
    write('t.csv', rows.join('\n')),
    '--out',
    'out',
    '--files',
    'characters.phy',
  );
  expect(readFileSync(path('out/characters.phy'), 'utf8')).toMatch(/^5 3\nCech {7}\d{3}\nTu_a /);
  const tree = write('t.nwk', '((Cech,Tu_a),(C,D),E,Other);');
  const found = await json('characters', started.run, '--on', tree);
  expect(found.characters.map(({ label, steps }) => [label, steps])).toEqual([
    ['order', 2],
    ['case', 1],
    ['head', 2],
  ]);
  expect(
    found.branches
      .find(({ members }) => members.join() === 'C,D')
      .changes.map(({ character, ambiguous }) => [character, ambiguous]),
  ).toEqual([
    ['case', false],
    ['order', true],
    ['head', true],
  ]);
  expect((await run('characters', started.run, '--character', 'tone')).stderr).toContain('no feature "tone"');
});
