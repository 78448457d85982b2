import { expect, test } from 'vitest';
import { workspace } from '../../../test/cli.ts';
import { expectExports } from '../../../test/libraries/exports.ts';
import before from '../../../test/libraries/format-1.json' with { type: 'json' };
import { rowsOf, writeFormat1 } from '../../../test/libraries/format-1.ts';
import { MIGRATIONS } from './migrations.ts';

test('a library of format 1 opens whole, and its interrupted run ends as it would have', async () => {
  const { library, serve, ask, json } = workspace();
  writeFormat1(library);
  const rows = rowsOf(library);
  expect(Object.keys(rows).filter((table) => rows[table].length === 0)).toEqual([]);

  // Two processes meet the old library at once.
  const { api, outcome } = serve();
  await Promise.all([api('library.about'), json('corpora')]);
  expect(ask('PRAGMA user_version')).toBe(MIGRATIONS.length);
  expect(rowsOf(`${library}.format-1.backup`)).toEqual(rows);

  for (const [method, request, reply] of before.replies)
    expect(await api(method, request ?? undefined)).toMatchObject(reply);
  const { run } = (await api('runs.list')).find(({ status }) => status === 'paused');
  await api('runs.resume', { run });
  await outcome({ run });
  for (const [run, files] of Object.entries(before.files)) await expectExports(api, { run }, files);
  await api('library.check');
});
