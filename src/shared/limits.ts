/** Set well above real use; docs/formats.md lists them. */
export const LIMITS = {
  /** Of one input file, after unpacking. */
  fileBytes: 400 * 2 ** 20,
  /** In a matrix or a table. */
  languages: 5000,
  parameters: 20_000,
  cells: 5_000_000,
  /** Random pivots, or bootstrap replicates. */
  replicates: 1_000_000,
  /** In a run that trains networks for every pair. */
  trainedLanguages: 1000,
  treeLeaves: 20_000,
  networkLanguages: 500,
  leaveOneOutLanguages: 1000,
  /** A text needs at least this many letters. */
  leastLetters: 2000,
} as const;

export const TOO_LARGE = `It holds more than the limit of ${LIMITS.fileBytes / 2 ** 20} MB.`;
