// Four networks of one hidden unit, a lane each, on the same samples: one look-up serves them all.
// Rows: one for each input and the spare row, padded to 8; the bias; the weight to the output; the output's bias.
import { batch, inputs, keep, partials, pull, rate, scores, WEIGHTS, width } from './layout';
import { addAt, exponentiate, penalise, powerOf, splat, tanhOf } from './math';

const ROW: usize = 16;
const OUT: usize = ROW;
const OUTPUT_BIAS: usize = 2 * ROW;

function biasAddress(): usize {
  return WEIGHTS + ROW * ((inputs + 8) & ~7);
}

/** Copies a network, which is one number for each row, into a lane. */
export function seat(lane: usize, network: usize): void {
  const end = biasAddress() + 3 * ROW;
  for (let p = WEIGHTS + 4 * lane; p < end; p += ROW, network += 4) store<u32>(p, load<u32>(network));
}

export function unseat(lane: usize, network: usize): void {
  const end = biasAddress() + 3 * ROW;
  for (let p = WEIGHTS + 4 * lane; p < end; p += ROW, network += 4) store<u32>(network, load<u32>(p));
}

function rowAt(letter: u32): v128 {
  return v128.load(letter, WEIGHTS);
}

/** Two letters in one load leave more of the loads to the weights. */
function twoRows(letters: u64): v128 {
  return f32x4.add(rowAt(<u32>letters), rowAt(<u32>(letters >> 32)));
}

/** Leaves each sample's sum of rows in `partials`. */
function sumRows(letters: usize, count: usize): void {
  const stride = width * 4;
  const sums = partials;
  for (let s: usize = 0, p = letters; s < count; s++) {
    let sum = splat(0);
    const end = p + stride;
    do {
      const first = f32x4.add(twoRows(load<u64>(p)), twoRows(load<u64>(p, 8)));
      const second = f32x4.add(twoRows(load<u64>(p, 16)), twoRows(load<u64>(p, 24)));
      sum = f32x4.add(sum, f32x4.add(first, second));
      p += 32;
    } while (p < end);
    v128.store(sums + ROW * s, sum);
  }
}

/** tanh(x × factor + bias) of each sample's x. */
function squash(from: usize, to: usize, count: usize, factor: v128, bias: v128): void {
  const end = to + ROW * count;
  for (let p = to; p < end; p += ROW, from += ROW)
    v128.store(p, powerOf(f32x4.add(f32x4.mul(v128.load(from), factor), bias)));
  exponentiate(to, end);
  for (let p = to; p < end; p += ROW) v128.store(p, tanhOf(v128.load(p)));
}

function activate(count: usize): void {
  squash(partials, partials, count, splat(1), v128.load(biasAddress()));
}

/** Moves the biases and the output weight, and replaces each sample's activation by its delta. */
function learnUnit(targets: usize, count: usize): void {
  const tail = biasAddress();
  const out = v128.load(tail, OUT);
  squash(partials, scores, count, out, v128.load(tail, OUTPUT_BIAS));
  const scale = splat((0.5 * rate) / <f32>count);
  const hidden = partials;
  let biasChange = splat(0),
    outChange = splat(0),
    outputChange = splat(0);
  for (let s: usize = 0; s < count; s++) {
    const activation = v128.load(hidden + ROW * s);
    const answer = v128.load(scores + ROW * s);
    const step = f32x4.mul(f32x4.sub(v128.load32_splat(targets + 4 * s), answer), scale);
    const slope = f32x4.sub(splat(1), f32x4.mul(activation, activation));
    const delta = f32x4.mul(f32x4.mul(step, f32x4.add(out, out)), slope);
    v128.store(hidden + ROW * s, delta);
    biasChange = f32x4.add(biasChange, delta);
    outChange = f32x4.add(outChange, f32x4.mul(step, activation));
    outputChange = f32x4.add(outputChange, step);
  }
  addAt(tail, biasChange);
  v128.store(tail, f32x4.add(penalise(out), outChange), OUT);
  addAt(tail + OUTPUT_BIAS, outputChange);
}

/** L1 stops at zero. The step is clamped as integers, which more of a core's ports can do. */
function shrink(w: v128, least: v128, most: v128, keeps: v128): v128 {
  const kept = f32x4.mul(w, keeps);
  return f32x4.sub(kept, i32x4.min_u(i32x4.min_s(kept, most), least));
}

function penaliseRows(): void {
  const most = splat(pull),
    least = splat(-pull),
    keeps = splat(keep);
  const end = biasAddress();
  for (let p = WEIGHTS; p < end; p += 4 * ROW) {
    const a = shrink(v128.load(p), least, most, keeps),
      b = shrink(v128.load(p, 16), least, most, keeps);
    const c = shrink(v128.load(p, 32), least, most, keeps),
      d = shrink(v128.load(p, 48), least, most, keeps);
    v128.store(p, b, 16);
    v128.store(p, a);
    v128.store(p, d, 48);
    v128.store(p, c, 32);
  }
}

function nudge(letter: u32, change: v128): void {
  v128.store(letter, f32x4.add(rowAt(letter), change), WEIGHTS);
}

function nudgeRows(letters: usize, count: usize): void {
  const stride = width * 4;
  const deltas = partials;
  for (let s: usize = 0, p = letters; s < count; s++) {
    const delta = v128.load(deltas + ROW * s);
    const end = p + stride;
    do {
      nudge(load<u32>(p), delta);
      nudge(load<u32>(p, 4), delta);
      nudge(load<u32>(p, 8), delta);
      nudge(load<u32>(p, 12), delta);
      nudge(load<u32>(p, 16), delta);
      nudge(load<u32>(p, 20), delta);
      nudge(load<u32>(p, 24), delta);
      nudge(load<u32>(p, 28), delta);
      p += 32;
    } while (p < end);
  }
  v128.store(ROW * inputs, splat(0), WEIGHTS);
}

export function trainAbreast(letters: usize, targets: usize, samples: usize): void {
  for (let first: usize = 0; first < samples; first += batch) {
    const count = min(batch, samples - first);
    sumRows(letters + 4 * width * first, count);
    activate(count);
    learnUnit(targets + 4 * first, count);
    penaliseRows();
    nudgeRows(letters + 4 * width * first, count);
  }
}

/** Each lane's mistakes go `apart` bytes after those of the lane before. */
export function validateAbreast(
  letters: usize,
  samples: usize,
  second: bool,
  mistakes: usize,
  apart: usize,
): void {
  const out = v128.load(biasAddress(), OUT);
  const outputBias = v128.load(biasAddress(), OUTPUT_BIAS);
  const wanted = i32x4.splat(second ? -1 : 0);
  for (let first: usize = 0; first < samples; first += 32, mistakes += 4) {
    const count = min<usize>(32, samples - first);
    sumRows(letters + 4 * width * first, count);
    activate(count);
    let words = i32x4.splat(0);
    for (let p = partials + ROW * count; p > partials; p -= ROW) {
      const answer = f32x4.gt(f32x4.add(f32x4.mul(v128.load(p - ROW), out), outputBias), splat(0));
      // A comparison gives -1 for true.
      words = i32x4.sub(i32x4.add(words, words), v128.xor(answer, wanted));
    }
    v128.store32_lane(mistakes, words, 0);
    v128.store32_lane(mistakes + apart, words, 1);
    v128.store32_lane(mistakes + 2 * apart, words, 2);
    v128.store32_lane(mistakes + 3 * apart, words, 3);
  }
}
