import { z } from 'zod';
import type { Comparison } from '../analysis/comparison/compare.ts';
import type { Correction } from '../analysis/comparison/matching.ts';
import { file, id, lasting, nothing, runView } from './fields.ts';

export const treeFile = z.object({ file, languages: file.optional(), number: z.int().min(1).optional() });
export type TreeFileReference = z.infer<typeof treeFile>;
export const comparand = z.union([runView, z.object({ tree: id }), treeFile, z.literal('glottolog')]);
export type Comparand = z.infer<typeof comparand>;
const correction = z.tuple([z.string().nullable(), z.string().nullable()]);
const pair = z.object({ first: comparand, second: comparand });
const comparison = pair.extend({
  corrections: z.array(correction).default([]),
  correctionsFile: file.optional(),
  seed: z.int().min(0).default(1),
});

export const COMPARISON_REQUESTS = {
  'trees.list': nothing,
  'trees.add': lasting(treeFile),
  'trees.setDeleted': z.object({ id, deleted: z.boolean() }),
  'comparisons.get': comparison,
  'comparisons.figures': comparison,
  'comparisons.correct': pair.extend({ correction }),
  'comparisons.corrections': pair,
  'comparisons.forget': pair.extend({ correction }),
} as const;

export interface ComparisonReplies {
  'trees.list': { id: string; name: string; leaves: number }[];
  'trees.add': { id: string; notes: string[] };
  'trees.setDeleted': undefined;
  'comparisons.get': Comparison & { notes: string[] };
  /** SVG, by file name. */
  'comparisons.figures': Record<string, string>;
  'comparisons.correct': undefined;
  /** The hand matches that are kept for the two, with the names to show. It answers even if the comparison would fail. */
  'comparisons.corrections': { correction: Correction; names: Correction }[];
  'comparisons.forget': undefined;
}
