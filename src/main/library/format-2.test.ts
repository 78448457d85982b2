import { expect, test } from 'vitest';
import { workspace } from '../../../test/cli.ts';
import { expectExports } from '../../../test/libraries/exports.ts';
import { rowsOf, writeFormat } from '../../../test/libraries/format-1.ts';
import before from '../../../test/libraries/format-2.json' with { type: 'json' };

test('a library of format 2 opens whole, and its paused runs end as they would have', async () => {
  const { library, serve } = workspace();
  writeFormat(2, library);
  const rows = rowsOf(library);
  const { api, outcome } = serve();
  for (const [method, request, reply] of before.replies)
    expect(await api(method, request ?? undefined), method).toMatchObject(reply);
  expect(rowsOf(`${library}.format-2.backup`)).toEqual(rows);
  expect(await api('languages.list')).toEqual(
    expect.arrayContaining(before.languages.map((language) => expect.objectContaining(language))),
  );
  expect(await api('figures.journals')).toContainEqual(expect.objectContaining(before.journal));
  const deleted = (await api('deleted.list', {})).map(({ id }) => id);
  expect(deleted.sort()).toEqual(before.deleted);

  for (const { run, status } of await api('runs.list')) {
    if (status === 'paused') await api('runs.resume', { run, threads: 1 });
    expect((await outcome({ run })).status).toBe('finished');
  }
  for (const [[run, flag, value], files] of before.shown) {
    const view = flag ? { [flag === '--tree' ? 'linkage' : 'distance']: value } : {};
    await expectExports(api, { run, ...view }, files);
  }

  // A panel that named no view keeps the tree that it had, whatever is chosen for the run now.
  const { design } = await api('figures.get', { figure: 'No view' });
  expect(design.panels[0]).toMatchObject({ distance: 'steinhaus', linkage: 'average' });

  await api('deleted.restore', { ids: deleted });
  for (const { design } of await api('figures.list'))
    expect(await api('figures.export', { design, format: 'svg', widen: true })).toHaveProperty('bytes');
  await api('library.check');
});

test('languages added to a run of format 2 are trained in its order, beside its stored networks', async () => {
  const { library, serve, ask } = workspace();
  writeFormat(2, library);
  const { api, outcome } = serve();
  const { run, size } = (await api('runs.list')).find(
    ({ method, status }) => method.source === 'text' && status === 'finished',
  );
  const counts = () => ['protocols', 'pairs'].map((table) => ask(`SELECT count(*) FROM ${table}`));
  const [protocols, pairs] = counts();
  const extended = await outcome(await api('runs.startText', { parent: run, sources: [{ udhr: ['tur'] }] }));
  expect(extended).toMatchObject({
    status: 'finished',
    method: { preset: 'quick', network: { order: 'own' } },
  });
  expect(counts()).toEqual([protocols, pairs + size]);
});
