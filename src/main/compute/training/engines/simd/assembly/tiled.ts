// Any number of hidden units, in tiles of 8. A tile (33 KB for the paper's inputs) fits the first-level
// cache, so it is updated and then at once run on the next batch: each step fetches it only once.
// A tile's rows: one for each input and the spare row, padded to an even number; the biases; the weights
// to the output; a mask of the units in use; the activations of each sample of a batch.
import { batch, gradients, inputs, keep, partials, pull, scores, WEIGHTS, width } from './layout';
import { addAt, exponentiate, penalise, powerOf, splat, sumLanes, tanhOf } from './math';
import { learnOutput, mistakeWord } from './output';

const ROW: usize = 32;
const OUT: usize = ROW;
const MASK: usize = 2 * ROW;
const HIDDEN: usize = 3 * ROW;

function biasOffset(): usize {
  return ROW * ((inputs + 2) & ~1);
}

/** Adds the tile's share of each sample's score to `partials`. */
function forward(tile: usize, letters: usize, count: usize): void {
  const tail = tile + biasOffset();
  const stride = width * 4;
  for (let s: usize = 0, p = letters; s < count; s++) {
    let low = v128.load(tail),
      high = v128.load(tail, 16);
    const end = p + stride;
    do {
      const a = tile + load<u32>(p),
        b = tile + load<u32>(p, 4);
      const c = tile + load<u32>(p, 8),
        d = tile + load<u32>(p, 12);
      low = f32x4.add(
        low,
        f32x4.add(f32x4.add(v128.load(a), v128.load(b)), f32x4.add(v128.load(c), v128.load(d))),
      );
      high = f32x4.add(
        high,
        f32x4.add(
          f32x4.add(v128.load(a, 16), v128.load(b, 16)),
          f32x4.add(v128.load(c, 16), v128.load(d, 16)),
        ),
      );
      p += 16;
    } while (p < end);
    low = powerOf(low);
    high = powerOf(high);
    v128.store(tail + ROW * s, high, HIDDEN + 16);
    v128.store(tail + ROW * s, low, HIDDEN);
  }
  exponentiate(tail + HIDDEN, tail + HIDDEN + ROW * count);
  const sums = partials;
  for (let s: usize = 0; s < count; s++) {
    const row = tail + ROW * s;
    const low = v128.and(tanhOf(v128.load(row, HIDDEN)), v128.load(tail, MASK));
    const high = v128.and(tanhOf(v128.load(row, HIDDEN + 16)), v128.load(tail, MASK + 16));
    v128.store(row, high, HIDDEN + 16);
    v128.store(row, low, HIDDEN);
    addAt(
      sums + 16 * s,
      f32x4.add(f32x4.mul(low, v128.load(tail, OUT)), f32x4.mul(high, v128.load(tail, OUT + 16))),
    );
  }
}

/** Updates the biases and output weights of four units, and replaces their activations by their deltas. */
function learnUnits(tail: usize, count: usize): void {
  const out = v128.load(tail, OUT);
  const steps = gradients;
  let biasChange = splat(0);
  let outChange = splat(0);
  for (let s: usize = 0; s < count; s++) {
    const activation = v128.load(tail + ROW * s, HIDDEN);
    const step = v128.load32_splat(steps + 4 * s);
    const slope = f32x4.sub(splat(1), f32x4.mul(activation, activation));
    const delta = f32x4.mul(f32x4.mul(step, f32x4.add(out, out)), slope);
    v128.store(tail + ROW * s, delta, HIDDEN);
    biasChange = f32x4.add(biasChange, delta);
    outChange = f32x4.add(outChange, f32x4.mul(step, activation));
  }
  addAt(tail, biasChange);
  v128.store(tail, f32x4.add(penalise(out), outChange), OUT);
}

/** As `penalise`, in fewer operations: these weights start at random, so none that counts is exactly 0. */
function shrink(w: v128, signBit: v128, pulls: v128, keeps: v128): v128 {
  return f32x4.sub(f32x4.mul(w, keeps), v128.or(v128.and(w, signBit), pulls));
}

function nudge(row: usize, low: v128, high: v128): void {
  const a = f32x4.add(v128.load(row), low),
    b = f32x4.add(v128.load(row, 16), high);
  v128.store(row, b, 16);
  v128.store(row, a);
}

function backward(tile: usize, letters: usize, count: usize): void {
  const tail = tile + biasOffset();
  learnUnits(tail, count);
  learnUnits(tail + 16, count);
  const pulls = splat(pull),
    keeps = splat(keep);
  // Derived from a variable so that it stays in a register; a constant is rebuilt in the loop.
  const signBit = v128.xor(pulls, f32x4.neg(pulls));
  for (let p = tile; p < tail; p += 2 * ROW) {
    const a = shrink(v128.load(p), signBit, pulls, keeps),
      b = shrink(v128.load(p, 16), signBit, pulls, keeps);
    const c = shrink(v128.load(p, 32), signBit, pulls, keeps),
      d = shrink(v128.load(p, 48), signBit, pulls, keeps);
    v128.store(p, b, 16);
    v128.store(p, a);
    v128.store(p, d, 48);
    v128.store(p, c, 32);
  }
  const stride = width * 4;
  for (let s: usize = 0, p = letters; s < count; s++) {
    const low = v128.load(tail + ROW * s, HIDDEN),
      high = v128.load(tail + ROW * s, HIDDEN + 16);
    const end = p + stride;
    do {
      nudge(tile + load<u32>(p), low, high);
      nudge(tile + load<u32>(p, 4), low, high);
      nudge(tile + load<u32>(p, 8), low, high);
      nudge(tile + load<u32>(p, 12), low, high);
      p += 16;
    } while (p < end);
  }
  v128.store(tile + ROW * inputs, splat(0));
  v128.store(tile + ROW * inputs, splat(0), 16);
}

function collectScores(count: usize): void {
  for (let s: usize = 0; s < count; s++) {
    store<f32>(scores + 4 * s, sumLanes(v128.load(partials + 16 * s)));
    v128.store(partials + 16 * s, splat(0));
  }
}

function forwardAll(tiles: usize, tileBytes: usize, letters: usize, count: usize): void {
  for (let t: usize = 0; t < tiles; t++) forward(WEIGHTS + t * tileBytes, letters, count);
}

export function trainTiled(
  letters: usize,
  targets: usize,
  samples: usize,
  tiles: usize,
  tileBytes: usize,
): void {
  forwardAll(tiles, tileBytes, letters, min(batch, samples));
  for (let first: usize = 0; first < samples; first += batch) {
    const count = min(batch, samples - first);
    const next = first + count;
    collectScores(count);
    learnOutput(targets + 4 * first, count);
    for (let t: usize = 0; t < tiles; t++) {
      backward(WEIGHTS + t * tileBytes, letters + 4 * width * first, count);
      forward(WEIGHTS + t * tileBytes, letters + 4 * width * next, min(batch, samples - next));
    }
  }
}

export function validateTiled(
  letters: usize,
  samples: usize,
  second: bool,
  mistakes: usize,
  tiles: usize,
  tileBytes: usize,
): void {
  for (let first: usize = 0; first < samples; first += 32) {
    const count = min<usize>(32, samples - first);
    forwardAll(tiles, tileBytes, letters + 4 * width * first, count);
    collectScores(count);
    store<u32>(mistakes + (first >> 3), mistakeWord(count, second));
  }
}
