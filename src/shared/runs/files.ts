import { sourceOf } from '../sources/index.ts';
import type { Result } from './result.ts';
import { lacksDocument, type Stored } from './run.ts';

interface FileFacts {
  title: string;
  /** `--out` receives it unless other files are asked for. */
  standard?: boolean;
  /** If not every result has it. */
  has?(result: Result, method: Stored): boolean;
}

const hasErrors = ({ measurement }: Result): boolean => 'errors' in measurement;
export const hasCharacters = (method: Stored): boolean =>
  Boolean(sourceOf(method).characters) && !lacksDocument(method);
const isTested = ({ tests }: Result): boolean => tests.length > 0;

const FILES = {
  'dendrogram.svg': { title: 'Tree (SVG)', standard: true },
  'heatmap.svg': { title: 'Distance heatmap (SVG)', standard: true },
  'tree.nwk': { title: 'Tree (Newick)', standard: true },
  'distances.tsv': { title: 'Distances (TSV)', standard: true },
  'errors.tsv': { title: 'Errors in percent (TSV)', standard: true, has: hasErrors },
  'support.tsv': { title: "Each clade's support (TSV)", standard: true, has: isTested },
  'pivots.tsv': {
    title: "Each pivot's class and distance (TSV)",
    standard: true,
    has: ({ tests }) => tests.includes('pivots'),
  },
  'consensus.nwk': { title: 'Majority consensus (Newick)', standard: true, has: isTested },
  'result.json': { title: 'Settings and results (JSON)', standard: true },
  'map.svg': { title: 'Map (SVG)' },
  'mds.svg': { title: 'MDS plot (SVG)' },
  'network.svg': { title: 'Split network (SVG)' },
  'splits.nex': { title: 'Splits (NEXUS)' },
  'characters.nex': {
    title: 'Characters (NEXUS, for BEAST 2, MrBayes and IQ-TREE)',
    has: (_, method) => hasCharacters(method),
  },
  'characters.phy': { title: 'Characters (PHYLIP)', has: (_, method) => hasCharacters(method) },
  'tree.nex': { title: 'Tree (NEXUS)' },
  'tree.tex': { title: 'Tree (LaTeX forest)' },
  'distances.csv': { title: 'Distances (CSV)' },
  'distances.xlsx': { title: 'Distances (xlsx)' },
  'distances.tex': { title: 'Distances (LaTeX table)' },
  'errors.csv': { title: 'Errors in percent (CSV)', has: hasErrors },
  'errors.xlsx': { title: 'Errors in percent (xlsx)', has: hasErrors },
  'errors.tex': { title: 'Errors in percent (LaTeX table)', has: hasErrors },
  'distances.nex': { title: 'Distances (NEXUS)' },
  'distances.phy': { title: 'Distances (PHYLIP)' },
  'distances-lower.phy': { title: 'Distances (PHYLIP, lower triangle)' },
  'distances-strict.phy': { title: 'Distances (PHYLIP, ten-letter names)' },
  'strict-names.tsv': { title: 'The key to the ten-letter names (TSV)' },
} satisfies Record<string, FileFacts>;

export type RunFile = keyof typeof FILES;
/** What a run with a tree exports. */
export const RUN_FILES: Record<RunFile, FileFacts> = FILES;
export const RUN_FILE_NAMES = Object.keys(RUN_FILES) as RunFile[];
export const STANDARD_FILES = RUN_FILE_NAMES.filter((name) => RUN_FILES[name].standard);

export const filesOf = (result: Result, method: Stored): RunFile[] =>
  RUN_FILE_NAMES.filter((name) => RUN_FILES[name].has?.(result, method) ?? true);

/** What an experiment exports. */
export const EXPERIMENT_FILES = {
  'experiment.svg': 'Figure (SVG)',
  'experiment-log.svg': 'Figure, on logarithmic axes (SVG)',
  'experiment.tsv': 'Its numbers (TSV)',
  'result.json': 'Settings and results (JSON)',
} as const;
export type ExperimentFile = keyof typeof EXPERIMENT_FILES;
