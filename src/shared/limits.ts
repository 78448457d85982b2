import { formatSize, MEGABYTE } from './sizes.ts';

/** Set well above real use; docs/formats.md lists them. */
export const LIMITS = {
  /** Of one input file, after unpacking. */
  fileBytes: 400 * MEGABYTE,
  /** A Word document without its pictures, unpacked. */
  documentBytes: 15 * MEGABYTE,
  /** All that is in one tar file. */
  archiveBytes: 4096 * MEGABYTE,
  archiveMembers: 20_000,
  /** How many times its own size a file may unpack to. Text packs to about a third, and tables to a thirtieth. */
  expansion: 100,
  /** Up to this size, any expansion is fine. */
  freeExpansionBytes: 32 * MEGABYTE,
  /** In a CSV, TSV or xlsx file, before it is known what they hold. */
  sheetRows: 6_000_000,
  sheetCells: 60_000_000,
  /** In a matrix or a table. */
  languages: 5000,
  parameters: 20_000,
  cells: 5_000_000,
  /** Languages times cognate sets, as characters. */
  cognateCells: 30_000_000,
  /** In a word list, which also has the limits on languages and cells. */
  concepts: 5000,
  forms: 1_000_000,
  /** Forms of one language for one concept. */
  synonyms: 100,
  formCharacters: 250,
  /** Random pivots, or bootstrap replicates. */
  replicates: 1_000_000,
  /** In a run that trains networks for every pair. */
  trainedLanguages: 1000,
  treeLeaves: 20_000,
  /** Pairs of brackets in a tree, however they are nested. */
  treeBrackets: 40_000,
  conditionDepth: 50,
  networkLanguages: 500,
  leaveOneOutLanguages: 1000,
  /** Families or other groups in one test of relatedness. */
  relatedGroups: 40,
  /** A text needs at least this many letters. */
  leastLetters: 2000,
} as const;

export const TOO_LARGE = `It holds more than the limit of ${formatSize(LIMITS.fileBytes)}.`;
