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
