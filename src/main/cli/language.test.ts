import { mkdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from '../../../test/cli.ts';
import { matrixOf } from '../../../test/languages.ts';

test('a record is renamed, identified, parted and merged on the command line', async () => {
  const { json, run, write, path } = workspace();
  mkdirSync(path('other'));
  await json('matrix', write('m.csv', matrixOf(['Dutch', 'Hu', 'L1'])));
  await json('matrix', write('other/m.csv', matrixOf(['Dutch', 'L2', 'L3'], 2)), '--name', 'Second');

  expect((await run('language', 'Hu')).stdout).toContain('If it is Hungarian');
  expect(await json('language', 'Hu', '--identify', 'hun')).toMatchObject([
    { name: 'Hungarian', iso: 'hun' },
  ]);

  expect(await run('language', 'Dutch', '--to-new', 'Swedish')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('run "Dutch" in Second'),
  });
  expect(await json('language', 'Dutch', '--move', 'Second', '--to-new', 'Swedish')).toMatchObject([
    { name: 'Swedish', iso: 'swe', runs: 1 },
  ]);
  expect((await run('language', 'Dutch', '--name', 'Danish')).stderr).toContain('nld is that of Dutch');

  const refused = await run('language', 'Danish', '--merge-into', 'Swedish');
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringMatching(/ISO code nld.*--force/s) });
  expect(await json('language', 'Danish', '--merge-into', 'Swedish', '--force')).toMatchObject([
    { name: 'Swedish', runs: 2 },
  ]);
});

test('namesakes are listed with what uses each, and the start of an id chooses one', async () => {
  const { json, run, write } = workspace();
  await json('matrix', write('a.csv', matrixOf(['L1', 'L2', 'L3'])));
  await json('matrix', write('b.csv', matrixOf(['L1', 'L4', 'L5'], 2)));
  const { status, stderr } = await run('language', 'L1');
  expect(status).toBe(2);
  const [, id] = /^(\w{8}) +L1\n.* in b\.csv/m.exec(stderr);
  expect((await run('language', id.slice(0, 6))).stdout).toContain('in b.csv');
  expect((await run('language', 'L9')).stderr).toContain('No language is called "L9"');
});
