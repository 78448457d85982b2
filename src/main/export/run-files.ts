import type { Projection } from '../../shared/figures/projections.ts';
import { writeDelimited } from '../../shared/formats/cells.ts';
import { matrixSheet, writeMatrixTable } from '../../shared/formats/matrix-table.ts';
import { writeNewick } from '../../shared/formats/newick.ts';
import { writeNexusDistances, writeNexusSplits } from '../../shared/formats/nexus-distances.ts';
import { strictNames, writePhylip } from '../../shared/formats/phylip.ts';
import { writeNexusTree } from '../../shared/formats/tree-files.ts';
import type { DistanceMatrix, Matrix } from '../../shared/matrices/matrix.ts';
import { neighborNet } from '../../shared/networks/neighbor-net.ts';
import { describeMethod } from '../../shared/runs/describe.ts';
import { filesOf, type ExperimentFile, type RunFile } from '../../shared/runs/files.ts';
import { distancesOf } from '../../shared/runs/measurement.ts';
import { exportedTree, report } from '../../shared/runs/report.ts';
import { shownMerges, type Result } from '../../shared/runs/result.ts';
import type { Run } from '../../shared/runs/run.ts';
import { pivotTable, supportTable, testsIn } from '../../shared/runs/support.ts';
import type { ExperimentResult } from '../../shared/text/experiments.ts';
import { defaultCut } from '../../shared/trees/entropy-cut.ts';

export interface ExportJob {
  run: Run;
  result: Result;
  files: RunFile[];
  cut?: number;
  projection?: Projection;
}

type Content = string | Uint8Array;

/** Fifteen digits: all that a double holds, without the noise of multiplying by 100. */
const percent = (share: number): number => Number((100 * share).toPrecision(15));

/** Each file that was asked for; undefined where the run has no such file. */
export async function runFiles({
  run,
  result,
  files,
  cut,
  projection,
}: ExportJob): Promise<Partial<Record<RunFile, Content>>> {
  const { measurement, view, tree, support } = result;
  const scene = { run, result, cut: cut ?? defaultCut(tree) };
  let derived: DistanceMatrix | undefined;
  const distances = (): DistanceMatrix => (derived ??= distancesOf(measurement, view));
  const figures = (): Promise<typeof import('./run-figures.ts')> => import('./run-figures.ts');
  const writers: Record<RunFile, () => Content | Promise<Content>> = {
    'distances.tsv': () => writeMatrixTable(distances()),
    'distances.csv': () => `\ufeff${writeMatrixTable(distances(), ',')}`,
    'distances.xlsx': async () =>
      (await import('./table-files.ts')).workbook({ Distances: matrixSheet(distances()) }),
    'distances.nex': () => writeNexusDistances(distances()),
    'distances.phy': () => writePhylip(distances()),
    'distances-lower.phy': () => writePhylip(distances(), { lower: true }),
    'distances-strict.phy': () => writePhylip(distances(), { strict: true }),
    'strict-names.tsv': () =>
      writeDelimited(
        strictNames(tree.labels).map((name, row) => [name, tree.labels[row]]),
        '\t',
      ),
    'errors.tsv': () =>
      writeMatrixTable({
        labels: tree.labels,
        values: (measurement as { errors: Matrix }).errors.values.map(percent),
      }),
    'tree.nwk': () => writeNewick(exportedTree(result)),
    'tree.nex': () => writeNexusTree(exportedTree(result)),
    'splits.nex': () => writeNexusSplits(neighborNet(distances())),
    'support.tsv': () => supportTable(shownMerges(result), support!),
    'pivots.tsv': () => pivotTable(support!.pivots!),
    'consensus.nwk': () => writeNewick(support![testsIn(support)[0]]!.consensus),
    'result.json': () => `${JSON.stringify(report(run, result), null, 2)}\n`,
    'dendrogram.svg': async () => (await figures()).treeSvg(scene),
    'heatmap.svg': async () => (await figures()).heatmapSvg(scene, distances()),
    'mds.svg': async () => (await figures()).scalingSvg(scene, distances()),
    'network.svg': async () => (await figures()).networkSvg(scene, distances()),
    'map.svg': async () => (await figures()).mapSvg(scene, projection),
  };
  const contents: Partial<Record<RunFile, Content>> = {};
  for (const file of files)
    contents[file] = filesOf(result).includes(file) ? await writers[file]() : undefined;
  return contents;
}

export async function experimentFiles({
  run,
  result,
}: {
  run: Run;
  result: ExperimentResult;
}): Promise<Record<ExperimentFile, string>> {
  const { errorPlotSvg } = await import('./run-figures.ts');
  const words = `${describeMethod(run.method)}.`;
  const rows = result.series.flatMap(({ name, points }) =>
    points.map(({ x, mean, deviation }) => [name, x, percent(mean), percent(deviation)]),
  );
  const { name, created, version, seed, method, trainers, notes } = run;
  const languages = run.languages.map(({ label }) => label);
  return {
    'experiment.svg': errorPlotSvg(result, false, words),
    'experiment-log.svg': errorPlotSvg(result, true, words),
    'experiment.tsv': writeDelimited(
      [['series', result.xTitle, 'error (%)', 'standard deviation'], ...rows],
      '\t',
    ),
    'result.json': `${JSON.stringify({ run: run.run, name, created, version, languages, seed, method, trainers, notes, ...result }, null, 2)}\n`,
  };
}
