import { foldSize, inputCount, mistakeWords, trainingSize, type Course } from '../../engine.ts';
import { TUNING } from './tuning.ts';

/**
 * The sizes that the shaders are compiled for, under their names there.
 *
 * Weights lie in pages of one size, which a network takes and gives back as its units die. A page holds
 * 4 × STRIDE units, a vec4 to a lane. Its rows: one for each input; the biases; the weights to the second
 * output; each unit's number from 1, or 0 for none; the activations of each sample of a batch.
 *
 * A network's record: the second output's bias; its count of units; its pages; its samples (training in
 * order, then each output's held-out ones), each as 2 × the place of its first symbol + its output.
 */
export type Layout = Record<
  | 'LENGTH'
  | 'ALPHABET'
  | 'INPUTS'
  | 'BATCH'
  | 'TRAINING'
  | 'HELD_OUT'
  | 'WORDS'
  | 'STRIDE'
  | 'PAGE'
  | 'MOST_PAGES'
  | 'RECORD'
  | 'SEGMENT'
  | 'MASK_WORDS',
  number
>;

export const RECORD_HEADER = 2;
/** A row's age is kept in 8 bits, and each age has an entry in the decay table. */
export const LONGEST_SEGMENT = 200;
/** Look-ups of a weight in one segment of one network: 50 of the paper's steps, a few milliseconds. */
const SEGMENT_LOOKUPS = 2e7;

export function layoutOf(course: Course): Layout {
  const { settings } = course;
  const { hidden, length } = settings;
  const batch = Math.min(settings.batch, trainingSize(settings));
  const stride = hidden > 4 ? 4 : 1;
  const mostPages = Math.ceil(hidden / (4 * stride));
  const segment = Math.floor(SEGMENT_LOOKUPS / (Math.max(hidden, 64) * batch * length));
  return {
    LENGTH: length,
    ALPHABET: course.alphabetSize,
    INPUTS: inputCount(course),
    BATCH: batch,
    TRAINING: trainingSize(settings),
    HELD_OUT: foldSize(settings),
    WORDS: mistakeWords(settings),
    STRIDE: stride,
    // Whole cache lines.
    PAGE: Math.ceil(((inputCount(course) + 3 + batch) * stride) / 8) * 8,
    MOST_PAGES: mostPages,
    RECORD: RECORD_HEADER + mostPages + 2 * settings.samples,
    // From the settings alone, never from timings: where segments end affects the rounding.
    SEGMENT: Math.max(1, Math.min(LONGEST_SEGMENT, segment)),
    MASK_WORDS: Math.ceil(batch / 32),
  };
}

/** A workgroup of the training kernel. */
export const WIDE = { LANES: 4, THREADS: TUNING.wideThreads, AHEAD: TUNING.ahead };
export const NARROW = { LANES: 1, THREADS: TUNING.narrowThreads, AHEAD: TUNING.ahead };

/** The lengths of a workgroup's three working arrays (train.wgsl), and their size in all. */
export function scratchOf(
  { INPUTS, BATCH, LENGTH, MASK_WORDS }: Layout,
  lanes: number,
): Record<'CELLS' | 'LISTS' | 'VECTORS' | 'bytes', number> {
  const CELLS = 1 + INPUTS * (1 + MASK_WORDS);
  const LISTS = BATCH * LENGTH + INPUTS;
  const VECTORS = BATCH * (1 + 3 * lanes);
  return { CELLS, LISTS, VECTORS, bytes: 4 * (CELLS + LISTS) + 16 * VECTORS + 32 };
}

/** k steps of the penalties multiply a weight's size by `x` and take `y` from it. `z` is two steps of L1, `w` its inverse. */
export function decayTable({ settings: { rate, l1, l2 } }: Course): Float32Array<ArrayBuffer> {
  const table = new Float32Array(4 * (LONGEST_SEGMENT + 1));
  const keep = 1 - 2 * rate * l2;
  for (let steps = 1, pull = 0; steps <= LONGEST_SEGMENT; steps++) {
    pull = pull * keep + rate * l1;
    table.set([keep ** steps, pull, 2 * rate * l1, Math.min(1e30, 1 / (2 * rate * l1))], 4 * steps);
  }
  return table;
}
