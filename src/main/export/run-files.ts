import { writeMatrixTable } from '../../shared/formats/matrix-table.ts';
import { writeNewick } from '../../shared/formats/newick.ts';
import type { Matrix } from '../../shared/matrices/matrix.ts';
import { filesOf, type RunFile } from '../../shared/runs/files.ts';
import { distancesOf } from '../../shared/runs/measurement.ts';
import { newickOf, report } from '../../shared/runs/report.ts';
import type { Result } from '../../shared/runs/result.ts';
import type { Run } from '../../shared/runs/run.ts';
import { pivotTable, supportTable, testsIn } from '../../shared/runs/support.ts';

export interface ExportJob {
  run: Run;
  result: Result;
  files: RunFile[];
  cut?: number;
}

/** Fifteen digits: all that a double holds, without the noise of multiplying by 100. */
const percent = (share: number): number => Number((100 * share).toPrecision(15));

/** The text of each file that was asked for and that the run has. */
export async function runFiles({
  run,
  result,
  files,
  cut,
}: ExportJob): Promise<Partial<Record<RunFile, string>>> {
  const { measurement, view, tree, support } = result;

  const writers: Record<RunFile, () => string | Promise<string>> = {
    'distances.tsv': () => writeMatrixTable(distancesOf(measurement, view)),
    'errors.tsv': () =>
      writeMatrixTable({
        labels: tree.labels,
        values: (measurement as { errors: Matrix }).errors.values.map(percent),
      }),
    'tree.nwk': () => newickOf(result),
    'support.tsv': () => supportTable(tree, support!),
    'pivots.tsv': () => pivotTable(support!.pivots!),
    'consensus.nwk': () => writeNewick(support![testsIn(support)[0]]!.consensus),
    'result.json': () => `${JSON.stringify(report(run, result), null, 2)}\n`,
    'dendrogram.svg': async () => (await import('./run-figures.ts')).dendrogramSvg(run, result, cut),
    'heatmap.svg': async () => (await import('./run-figures.ts')).heatmapSvg(run, result),
  };
  const texts: Partial<Record<RunFile, string>> = {};
  for (const file of files) texts[file] = filesOf(result).includes(file) ? await writers[file]() : undefined;
  return texts;
}
