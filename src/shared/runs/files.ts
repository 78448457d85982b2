import type { Result } from './result.ts';

/** What a run exports. */
export const RUN_FILES = {
  'dendrogram.svg': 'Dendrogram (SVG)',
  'heatmap.svg': 'Distance heatmap (SVG)',
  'tree.nwk': 'Tree (Newick)',
  'distances.tsv': 'Distances (TSV)',
  'errors.tsv': 'Errors in percent (TSV)',
  'support.tsv': "Each clade's support (TSV)",
  'pivots.tsv': "Each pivot's class and distance (TSV)",
  'consensus.nwk': 'Majority consensus (Newick)',
  'result.json': 'Settings and results (JSON)',
} as const;

export type RunFile = keyof typeof RUN_FILES;
export const RUN_FILE_NAMES = Object.keys(RUN_FILES) as RunFile[];

export function filesOf({ measurement, support }: Result): RunFile[] {
  const has: Partial<Record<RunFile, boolean>> = {
    'errors.tsv': 'errors' in measurement,
    'support.tsv': support !== undefined,
    'consensus.nwk': support !== undefined,
    'pivots.tsv': support?.pivots !== undefined,
  };
  return RUN_FILE_NAMES.filter((name) => has[name] ?? true);
}
