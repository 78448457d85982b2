// The fixtures were saved by 0.3.0, and are never made again.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { workspace } from '../../../test/cli.ts';
import trees from '../../../test/libraries/format-3.json' with { type: 'json' };

const fixture = (name) => join(import.meta.dirname, '../../../test', name);

test('a library of format 3 opens whole, with the trees and the figure that it had', async () => {
  const { library, serve } = workspace();
  writeFileSync(library, gunzipSync(readFileSync(fixture('libraries/format-3.sqlite.gz'))));
  const { api } = serve();
  const runs = await api('runs.list');
  expect(runs.map(({ name }) => name).sort()).toEqual(Object.keys(trees).sort());
  for (const { run, name } of runs)
    expect((await api('runs.export', { run, files: ['tree.nwk'] }))['tree.nwk'], name).toBe(trees[name]);
  const { design } = await api('figures.get', { figure: 'Groups' });
  expect(await api('figures.export', { design, format: 'svg', widen: true })).toHaveProperty('bytes');
  await api('library.check');
});

test.each(['text', 'ngram', 'syntax', 'words'])(
  'a supplement of format 2 repeats exactly: %s',
  async (source) => {
    const found = await workspace().json('rerun', fixture(`supplements/${source}-format-2.zip`));
    expect(found.outcome).toBe('identical');
  },
);
