import type { Merge } from './dendrogram.ts';

/** Hears what share of a tree is built. */
export type Progress = (share: number) => void;

/** Builds one tree after another over the same rows, in the same memory. Ties go to the earlier rows. */
export interface TreeBuilder {
  /** To be filled before each run: the distance of i < j, counted along the rows, at `i * n + j`. A run overwrites it. */
  distances: Float64Array;
  run(): Merge[];
}
