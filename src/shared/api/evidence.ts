import { z } from 'zod';
import type { Verdict } from '../analysis/comparison/evidence.ts';
import type { DistanceDecay } from '../analysis/matrices/distance-decay.ts';
import type { MantelTest } from '../analysis/matrices/mantel.ts';
import type { Tree } from '../analysis/trees/tree.ts';
import { comparand } from './comparisons.ts';
import { runView } from './fields.ts';

export const MOST_WITNESSES = 8;

/** What a run's distances can be set against. */
const matrix = z.union([z.enum(['geography', 'family']), runView]);
export type MantelTerm = z.infer<typeof matrix>;

export const EVIDENCE_REQUESTS = {
  'evidence.get': runView.extend({ others: z.array(comparand).min(1).max(MOST_WITNESSES) }),
  'evidence.mantel': runView.extend({ against: matrix, given: matrix.optional() }),
  /** `between` are families whose pairs with each other get a line of their own. */
  'evidence.geography': runView.extend({ between: z.array(z.string()).default([]) }),
} as const;

export interface Evidence {
  /** The run's tree, as it is shown. */
  tree: Tree;
  witnesses: {
    title: string;
    shared: number;
    /** Which of its joins can contradict: those with support, all of a tree that is simply asserted, or none of a run without support. */
    counted: 'supported' | 'all' | 'none';
    /** By node of the tree. */
    verdicts: Verdict[];
  }[];
}

export interface MantelReport {
  run: string;
  against: string;
  given: string | null;
  languages: number;
  /** Null where a matrix is constant. */
  plain: MantelTest | null;
  partial: MantelTest | null;
}

export interface EvidenceReplies {
  'evidence.get': Evidence;
  'evidence.mantel': MantelReport;
  'evidence.geography': DistanceDecay | null;
}
