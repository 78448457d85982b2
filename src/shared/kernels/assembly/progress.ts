/** Tells whoever called a kernel what share of its work is done. */
export declare function tell(share: f64): void;

/** For a tree of n, whose joins take time in proportion to the clusters that are still `live`. */
export function tellJoins(live: usize, n: usize): void {
  if (live % 128 === 0) tell(1 - <f64>(live * live) / <f64>(n * n));
}
