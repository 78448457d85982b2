import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from '../../../test/cli.ts';
import { data, noData } from '../../../test/data.ts';

test.skipIf(noData())("Ceolin's 69 languages fit 180 mm at 8 pt, with no key", async () => {
  const { json, path } = workspace();
  const [table, places] = ['FigS1.tsv', 'TableS1.csv'].map((name) => data(`syntax/ceolin2020/${name}`));
  const { run } = await json('syntax', table, '--languages', places, '--bootstrap', 20);
  const kinds = ['map', 'mds', 'network', 'circular', 'heatmap', 'tree-heatmap'];
  const { caption, widthMm } = await json('figure', run, ...kinds, '--columns', 1, '--to', 'a.svg');
  expect(widthMm).toBe(180);
  expect(caption).toContain('enlarged in an inset');
  expect(caption).not.toContain('in the key');
  const svg = readFileSync(path('a.svg'), 'utf8');
  for (const name of ['Dutch', 'Casalasco', 'Kirghiz'])
    expect(svg.split(`>${name}<`)).toHaveLength(kinds.length + 1);
});
