/** Choices that can change how fast a card trains, and never what it gives. `bench/gpu-tuning.ts` tries others. */
const USUAL = {
  /** In a workgroup of the training kernel. Networks of up to four units get small ones, so that more run at once. */
  wideThreads: 256,
  narrowThreads: 64,
  /** So many loads go out before the first is used, which hides their latency. */
  ahead: 4,
  /** For weights. WebGPU doesn't tell how much memory a card has, and this much keeps the largest busy. */
  megabytes: 1024,
  /** Whether Dawn clamps every index to its array. */
  clamps: true,
};

export type Tuning = typeof USUAL;
export const TUNING: Tuning = { ...USUAL, ...JSON.parse(process.env.STAMMBAUM_GPU_TUNING ?? '{}') };
