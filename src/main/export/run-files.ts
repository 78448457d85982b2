import { writeMatrixTable } from '../../shared/formats/matrix-table.ts';
import { writeNewick } from '../../shared/formats/newick.ts';
import type { RunFile } from '../../shared/runs/files.ts';
import { report } from '../../shared/runs/report.ts';
import { distancesOf, type Result } from '../../shared/runs/result.ts';
import type { Run } from '../../shared/runs/run.ts';
import { toTree } from '../../shared/trees/tree.ts';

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
  const { measurement, view, tree } = result;
  const writers: Record<RunFile, () => string | undefined | Promise<string>> = {
    'distances.tsv': () => writeMatrixTable(distancesOf(measurement, view)),
    'errors.tsv': () =>
      'errors' in measurement
        ? writeMatrixTable({ labels: tree.labels, values: measurement.errors.values.map(percent) })
        : undefined,
    'tree.nwk': () => writeNewick(toTree(tree)),
    'result.json': () => `${JSON.stringify(report(run, result), null, 2)}\n`,
    'dendrogram.svg': async () => (await import('./run-figures.ts')).dendrogramSvg(run, result, cut),
    'heatmap.svg': async () => (await import('./run-figures.ts')).heatmapSvg(run, result),
  };
  const texts: Partial<Record<RunFile, string>> = {};
  for (const file of files) texts[file] = await writers[file]();
  return texts;
}
