import type { Comparison } from '../../shared/analysis/comparison/compare.ts';
import type { DistanceMatrix, Matrix } from '../../shared/analysis/matrices/matrix.ts';
import { neighborNet } from '../../shared/analysis/split-networks/neighbor-net.ts';
import type { Tree } from '../../shared/analysis/trees/tree.ts';
import type { Replies } from '../../shared/api/contract.ts';
import type { PanelRequest } from '../../shared/figures/print/design.ts';
import type { Projection } from '../../shared/figures/projections.ts';
import { drawnTree } from '../../shared/figures/run-figures.ts';
import { writeDelimited } from '../../shared/formats/cells.ts';
import { CHARACTER_WRITERS } from '../../shared/formats/character-files.ts';
import { writeForest, writeLatexMatrix } from '../../shared/formats/latex.ts';
import { matrixSheet, writeMatrixTable } from '../../shared/formats/matrix-table.ts';
import { writeNewick } from '../../shared/formats/newick.ts';
import { writeNexusDistances, writeNexusSplits } from '../../shared/formats/nexus-distances.ts';
import { strictNames, writePhylip } from '../../shared/formats/phylip.ts';
import { writeNexusTree } from '../../shared/formats/tree-files.ts';
import type { Colouring } from '../../shared/groups/colouring.ts';
import type { Lineage } from '../../shared/groups/known.ts';
import { displayNames } from '../../shared/languages.ts';
import { applying } from '../../shared/reporting/prose.ts';
import { report, type Report } from '../../shared/reporting/report.ts';
import { creditLine } from '../../shared/reporting/run.ts';
import { summary } from '../../shared/reporting/summary.ts';
import { describeUnresolved, describeValues } from '../../shared/reporting/tree.ts';
import { filesOf, type ExperimentFile, type RunFile } from '../../shared/runs/files.ts';
import { shownDistances, type Result } from '../../shared/runs/result.ts';
import type { Run } from '../../shared/runs/run.ts';
import { rootedConsensus, rootedTree } from '../../shared/runs/shown-tree.ts';
import { pivotTable, supportTable } from '../../shared/runs/support.ts';
import type { ExperimentResult } from '../../shared/sources/experiment/experiments.ts';
import { sourceOf } from '../../shared/sources/index.ts';
import type { standardSvg } from './figure-files.ts';
import type { FontFile } from './fonts.ts';

export interface ExportJob {
  run: Run;
  result: Result;
  files: RunFile[];
  /** The run's table or word list, for the files of its characters. */
  json?: string;
  /** Whether data files have the languages' names in place of their labels. result.json has both. */
  names?: boolean;
  /** Whether to give what the command line prints, too. */
  summary?: boolean;
  projection?: Projection;
  colouring?: Colouring;
  lineages?: Lineage[];
  fonts?: FontFile[];
}

type Content = string | Uint8Array;

/** ECharts and the fonts are loaded only for a figure. */
const svg: typeof standardSvg = async (...request) =>
  (await import('./figure-files.ts')).standardSvg(...request);

/** Past this, a heatmap's names would make it over a metre wide. */
const MOST_NAMED_ROWS = 600;

/** Fifteen digits: all that a double holds, without the noise of multiplying by 100. */
const percent = (share: number): number => Number((100 * share).toPrecision(15));

/** Each file that was asked for; undefined where the run has no such file. */
export async function runFiles(job: ExportJob): Promise<Replies['runs.export']> {
  const { run, result, projection, fonts, colouring, lineages } = job;
  const { measurement, support, tests } = result;
  const names = displayNames(run.languages);
  const labels = job.names ? names : result.tree.labels;

  const distances = (): DistanceMatrix => ({ ...shownDistances(result), labels });
  const errors = (): Matrix => ({
    labels,
    values: (measurement as { errors: Matrix }).errors.values.map(percent),
  });
  const tree = (): Tree => ({ ...rootedTree(result), labels });
  let reported: { json: Report; lines?: string[] } | undefined;
  function findings(): NonNullable<typeof reported> {
    if (reported) return reported;
    const own = sourceOf(run.method).findings?.(result);
    return (reported = { json: report(run, result, own?.json), lines: own?.lines });
  }
  // Without the byte-order mark, Excel garbles any accented name.
  const csv = (matrix: Matrix): string => `\ufeff${writeMatrixTable(matrix, ',')}`;
  const xlsx = async (sheet: string, matrix: Matrix): Promise<Content> =>
    (await import('./table-files.ts')).workbook({ [sheet]: matrixSheet(matrix) });
  const figure = (panel: Omit<PanelRequest, 'run'>, style?: object): Promise<string> =>
    svg({ run: run.run, colouring, ...panel }, { run, result, lineages }, fonts, style);
  const characters = (format: keyof typeof CHARACTER_WRITERS): string =>
    CHARACTER_WRITERS[format](
      labels,
      sourceOf(run.method).characters!(run.method, job.json!).characters,
      creditLine(run.method) || undefined,
    );
  const writers: Record<RunFile, () => Content | Promise<Content>> = {
    'distances.tsv': () => writeMatrixTable(distances()),
    'distances.csv': () => csv(distances()),
    'distances.xlsx': () => xlsx('Distances', distances()),
    'distances.tex': () => writeLatexMatrix(distances(), names),
    'distances.nex': () => writeNexusDistances(distances()),
    'distances.phy': () => writePhylip(distances()),
    'distances-lower.phy': () => writePhylip(distances(), { lower: true }),
    'distances-strict.phy': () => writePhylip(distances(), { strict: true }),
    'strict-names.tsv': () =>
      writeDelimited(
        strictNames(labels).map((name, row) => [name, labels[row]]),
        '\t',
      ),
    'errors.tsv': () => writeMatrixTable(errors()),
    'errors.csv': () => csv(errors()),
    'errors.xlsx': () => xlsx('Errors (%)', errors()),
    'errors.tex': () => writeLatexMatrix(errors(), names),
    'tree.tex': () =>
      writeForest(
        drawnTree(result),
        names,
        applying([describeValues(run.method, result), describeUnresolved(result)]),
      ),
    'characters.nex': () => characters('nex'),
    'characters.phy': () => characters('phy'),
    'tree.nwk': () => writeNewick(tree()),
    'tree.nex': () => writeNexusTree(tree()),
    'splits.nex': () => writeNexusSplits(neighborNet(distances())),
    'support.tsv': () => supportTable(result, labels),
    'pivots.tsv': () => pivotTable(support!.pivots!),
    'consensus.nwk'() {
      const { nodes } = rootedConsensus(result, tests[0]);
      // Other programs take any inner label for support.
      const shown = result.supportTest ? nodes : nodes.map((node) => ({ ...node, label: undefined }));
      return writeNewick({ nodes: shown, labels });
    },
    'result.json': () => `${JSON.stringify(findings().json, null, 2)}\n`,
    'dendrogram.svg': () => figure({ kind: 'dendrogram' }),
    'heatmap.svg': () =>
      figure(
        { kind: 'heatmap', caption: false },
        { fontSize: run.size > 40 ? 6 : 8, labels: run.size > MOST_NAMED_ROWS ? 'none' : 'names' },
      ),
    'mds.svg': () => figure({ kind: 'mds' }),
    'network.svg': () => figure({ kind: 'network' }),
    'map.svg': () => figure({ kind: 'map', projection }),
  };
  const contents: Partial<Record<RunFile, Content>> = {};
  for (const file of job.files)
    contents[file] = filesOf(result, run.method).includes(file) ? await writers[file]() : undefined;
  return job.summary
    ? { ...contents, summary: summary(run, result, findings().json, findings().lines) }
    : contents;
}

/** By file name. */
export async function comparisonFiles({
  comparison,
  fonts,
}: {
  comparison: Comparison;
  fonts: FontFile[];
}): Promise<Record<string, string>> {
  const { agreement } = comparison;
  if (!agreement) return {};
  const run = 'first';
  return {
    'tanglegram.svg': await svg({ run, kind: 'tanglegram' }, { comparison }, fonts),
    ...(agreement.scatter.length > 0 && {
      'scatter.svg': await svg({ run, kind: 'scatter', caption: false }, { comparison }, fonts, {
        widthMm: 90,
      }),
    }),
  };
}

export async function experimentFiles({
  run,
  result,
  fonts,
}: {
  run: Run;
  result: ExperimentResult;
  fonts?: FontFile[];
}): Promise<Record<ExperimentFile, string>> {
  const plot = (logarithmic: boolean): Promise<string> =>
    svg({ run: run.run, kind: 'experiment', logarithmic }, { run, experiment: result }, fonts);
  const headline = Object.values(result.headline ?? {}).map((value) => Number(value.toPrecision(15)));
  const rows = result.series.flatMap(({ name, points }) =>
    points.map(({ x, mean, deviation }) => [name, x, percent(mean), percent(deviation), ...headline]),
  );
  const { name, created, version, seed, method, trainers, notes } = run;
  const languages = run.languages.map(({ label }) => label);
  return {
    'experiment.svg': await plot(false),
    'experiment-log.svg': await plot(true),
    'experiment.tsv': writeDelimited(
      [
        ['series', result.xTitle, 'error (%)', 'standard deviation', ...Object.keys(result.headline ?? {})],
        ...rows,
      ],
      '\t',
    ),
    'result.json': `${JSON.stringify({ run: run.run, name, created, version, languages, seed, method, trainers, notes, ...result }, null, 2)}\n`,
  };
}
