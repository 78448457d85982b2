/** What a run exports. */
export const RUN_FILES = {
  'dendrogram.svg': 'Dendrogram (SVG)',
  'heatmap.svg': 'Distance heatmap (SVG)',
  'tree.nwk': 'Tree (Newick)',
  'distances.tsv': 'Distances (TSV)',
  'errors.tsv': 'Errors in percent (TSV)',
  'result.json': 'Settings and results (JSON)',
} as const;

export type RunFile = keyof typeof RUN_FILES;
export const RUN_FILE_NAMES = Object.keys(RUN_FILES) as RunFile[];
