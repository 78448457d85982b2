import { expect, test } from 'vitest';
import { workspace } from '../../../test/cli.ts';
import { fillArea, setNote } from '../../shared/sources/syntax/edits.ts';
import { diffTables } from '../../shared/sources/syntax/patch.ts';

const CORNER = { top: 0, left: 0, bottom: 0, right: 0 };

test('a save can come twice or late, and a table counts as edited only while it differs', async () => {
  const { serve, run, path } = workspace();
  const { api, upload } = serve();
  const { id } = await api('tables.add', { source: 'example' });
  const { table } = await api('tables.get', { id });
  const noted = setNote(table, 0, 0, { source: 'p. 1', comment: '' });
  const versions = [table, noted, fillArea(noted, CORNER, 0.25), noted];
  const edits = versions.slice(1).map((after, k) => ({ patch: diffTables(versions[k], after) }));
  const save = (count, editor = 'one') =>
    api('tables.save', { id, editor, revision: 0, edits: edits.slice(0, count) });
  async function isEdited(source) {
    const started = await api('runs.startSyntax', { source, pivots: 0, bootstrap: 0 });
    return (await api('runs.wait', { ...started, milliseconds: 0 })).method.table.edited ?? false;
  }
  const exported = async () => ({
    files: [await upload('t.csv', await api('tables.export', { id, format: 'csv' }))],
    choices: {},
  });

  await save(1);
  expect([await isEdited({ id }), await isEdited(await exported())]).toEqual([false, false]);
  for (const count of [2, 1, 2]) await save(count);
  expect(await api('tables.get', { id })).toMatchObject({ revision: 2, table: versions[2] });
  expect([await isEdited({ id }), await isEdited(await exported())]).toEqual([true, true]);
  await expect(save(3, 'other')).rejects.toThrow('changed in another window');
  await save(3);
  expect(await isEdited({ id })).toBe(false);
  const used = await api('tables.versions', { id });
  expect(used.map(({ runs }) => runs.length)).toEqual([2, 1]);
  expect((await api('tables.version', { id, hash: used[1].hash })).languages[0].values[0]).toBe(0.25);

  const copy = (await api('tables.list')).find(({ name }) => name === 't.csv');
  const matched = await api('tables.match', { ids: [id, copy.id] });
  const [languages, parameters] = [matched.languages, matched.parameters].map(({ matches }) =>
    matches.map(({ place }) => place),
  );
  const merged = await api('tables.merge', {
    ids: [id, copy.id],
    plan: { languages, parameters, keep: 'all' },
  });
  const { stdout, stderr } = await run('table', merged.id, '--to', path('m.nex'));
  expect(stdout).toMatch(/1 conflict from merging.*\n {2}.* in Textbook.*, 0.25 in t.csv/);
  expect(stderr).toMatch(/The NEXUS file lacks .*the conflicts/);
});

test('a table that was edited is still known to be so in its supplement', async () => {
  const { api } = workspace().serve();
  const { id } = await api('tables.add', { source: 'example' });
  const { table } = await api('tables.get', { id });
  const edits = [{ patch: diffTables(table, fillArea(table, CORNER, 0)) }];
  await api('tables.save', { id, editor: 'one', revision: 0, edits });
  const started = await api('runs.startSyntax', { source: { id }, pivots: 0, bootstrap: 0 });
  await api('runs.wait', { ...started, milliseconds: 10_000 });
  const { bytes, methods } = await api('supplements.save', { ...started, inputs: true });
  expect(methods).toContain('which we edited');

  const reader = workspace();
  await reader.run('open', reader.write('s.zip', bytes));
  const theirs = reader.serve().api;
  const [copy] = await theirs('tables.list');
  const again = await theirs('runs.startSyntax', {
    source: { id: copy.id },
    pivots: 0,
    bootstrap: 0,
    seed: 2,
  });
  for (const run of [started, again])
    expect((await theirs('runs.wait', { ...run, milliseconds: 0 })).method.table.edited).toBe(true);
});
