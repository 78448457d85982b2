// Sizes and addresses, set by workspace.ts.

/** The letters of a sample, padded to a multiple of 8. Padding points at a spare row after the last. */
export let width: usize = 0;
export let inputs: usize = 0;
export let batch: usize = 0;
export let rate: f32 = 0;
/** What the L1 penalty takes from a weight at each step, and the share of it that L2 leaves. */
export let pull: f32 = 0;
export let keep: f32 = 0;

/** For each sample of a batch: its second output (before the bias), and the error's gradient there. */
export let scores: usize = 0;
export let gradients: usize = 0;
/** Working space, a vector for each sample of a batch. */
export let partials: usize = 0;

/** The second output's bias, then the weights, at fixed addresses. */
export const OUTPUT_BIAS: usize = 64;
export const WEIGHTS: usize = 128;

export function configure(
  width_: usize,
  inputs_: usize,
  batch_: usize,
  rate_: f32,
  pull_: f32,
  keep_: f32,
  scores_: usize,
  gradients_: usize,
  partials_: usize,
): void {
  width = width_;
  inputs = inputs_;
  batch = batch_;
  rate = rate_;
  pull = pull_;
  keep = keep_;
  scores = scores_;
  gradients = gradients_;
  partials = partials_;
}
