import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTable } from '../src/main/compute/reading/tables.ts';
import { groupsOf } from '../src/shared/analysis/relatedness/groups.ts';
import { relate, type Relatedness } from '../src/shared/analysis/relatedness/relatedness.ts';
import { rowsOf, syntaxDistances, type SyntaxDistance } from '../src/shared/sources/syntax/distances.ts';
import { drawnFeatures } from '../src/shared/sources/syntax/possible-languages.ts';
import { possibleLanguageModel } from '../src/shared/sources/syntax/relatedness.ts';
import { compare, data, limit, peer, scratchFolder } from './harness.ts';

export default async function benchRelatedness(): Promise<void> {
  const [file, parameters, places] = [
    'ceolin2021/table.txt',
    'derived/ceolin2021_parameters.tsv',
    'ceolin2021/TableS1.csv',
  ].map((name) => ({ name, path: data(`syntax/${name}`) }));
  const { table } = await readTable({ files: [file], parameters, languages: places, choices: {} });
  const languages = table.languages.map(({ label, facts }) => ({ label, ...facts! }));
  const { groups } = groupsOf(languages, 'families');

  /** The processor time of each of three tries. */
  function timed(distance: SyntaxDistance): { seconds: number; found: Relatedness }[] {
    return [1, 2, 3].map(() => {
      const start = process.cpuUsage();
      const model = possibleLanguageModel({ table, pivot: null }, distance, { languages, groups, seed: 1 });
      const found = relate(syntaxDistances(table, distance), groups, model);
      const { user, system } = process.cpuUsage(start);
      return { seconds: (user + system) / 1e6, found };
    });
  }

  const families = groups.map(({ rows }) => rows);
  const order = drawnFeatures(table, families).features.map(({ columns, condition }) => ({
    column: columns[0],
    condition,
  }));
  const job = join(scratchFolder(), 'possible.json');
  writeFileSync(job, JSON.stringify({ rows: rowsOf(table), families, order }));
  const [ours, theirs] = [timed('jaccard'), peer('possible.py', job)];
  limit('5,000 possible languages, first time (CPU)', ours[0].seconds, 's', { under: 1 });
  compare('The same, best of three (CPU)', Math.min(...ours.map(({ seconds }) => seconds)), theirs?.numpy, 1);
  limit('The same under rarity (CPU)', timed('rarity')[0].seconds, 's', { under: 1 });
  for (const key of theirs ? (['median', 'quantile5'] as const) : [])
    limit(`The null's ${key}, from NumPy's`, Math.abs(ours[0].found.null[key] - theirs![key]), '', {
      under: 0.01,
    });
}
