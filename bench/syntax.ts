import { readTable } from '../src/main/compute/reading/tables.ts';
import { cluster } from '../src/shared/analysis/trees/clustering.ts';
import type { Dendrogram } from '../src/shared/analysis/trees/dendrogram.ts';
import { syntaxDistances } from '../src/shared/sources/syntax/distances.ts';
import { resample, usualBootstrap } from '../src/shared/sources/syntax/resampling.ts';
import type { SyntaxTable } from '../src/shared/sources/syntax/table.ts';
import { TABLE_SETS } from '../test/table-sets.ts';
import { bestSeconds, compare, data, limit, peer, stammbaum } from './harness.ts';

const VIEW = { distance: 'steinhaus', linkage: 'average' } as const;
const read = async (path: string): Promise<SyntaxTable> =>
  (await readTable({ files: [{ path, name: path }], choices: {} })).table;
const treeOf = (table: SyntaxTable): Dendrogram =>
  cluster(syntaxDistances(table, VIEW.distance), VIEW.linkage).tree;

export default async function benchSyntax(): Promise<void> {
  const ceolin = data('syntax/ceolin2020/table.txt');
  const plan = { table: await read(ceolin), ...VIEW, pivot: null, seed: 1, pivots: 10_000, bootstrap: 0 };
  compare(
    '10,000 pivots, with consensus and baseline',
    await bestSeconds(1, () => resample(plan, treeOf(plan.table))),
    peer('pivots.py', ceolin, 10_000)?.scipy,
    2,
  );

  const grambank = data('cldf/grambank-wide/grambank_data.csv');
  const ours = await bestSeconds(3, async () => treeOf(await read(grambank)));
  compare('Grambank, from file to tree', ours, peer('table.py', grambank)?.scipy, 2);
  const table = await read(grambank);
  const [rarity, steinhaus] = [
    await bestSeconds(3, () => syntaxDistances(table, 'rarity')),
    await bestSeconds(3, () => syntaxDistances(table, 'steinhaus')),
  ];
  limit(`Grambank, rarity (${rarity.toFixed(2)} s) over Steinhaus`, rarity / steinhaus, 'x', { under: 1.5 });
  for (const name of ['Grambank', 'IE-CoR']) {
    const { languages, parameters } = (await TABLE_SETS[name]()).table;
    const part = { languages: languages.slice(0, 100), parameters };
    const tree = cluster(syntaxDistances(part, 'rarity'), VIEW.linkage).tree;
    const usual = {
      ...plan,
      table: part,
      distance: 'rarity',
      pivots: 0,
      bootstrap: usualBootstrap(part),
    } as const;
    limit(`Support of 100 languages of ${name}`, await bestSeconds(1, () => resample(usual, tree)), 's', {
      under: 1,
    });
  }
  const whole = stammbaum('syntax', grambank);
  limit(`Grambank, the whole command (${whole.seconds.toFixed(2)} s), memory`, whole.megabytes, 'MB', {
    under: 1024,
  });
}
