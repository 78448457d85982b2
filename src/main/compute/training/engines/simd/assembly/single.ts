// One hidden unit: look-ups are scalar, and the arithmetic runs over four samples at a time.
// Memory: a weight for each input and the spare row, padded to 16; the bias; the weight to the output.
import { batch, gradients, inputs, partials, scores, WEIGHTS, width } from './layout';
import { penalise, splat, sumLanes, tanh } from './math';
import { learnOutput, mistakeWord } from './output';

function biasAddress(): usize {
  return WEIGHTS + 4 * ((inputs + 16) & ~15);
}

function weightAt(letter: usize): f32 {
  return load<f32>(letter, WEIGHTS);
}

function nudge(letter: usize, change: f32): void {
  store<f32>(letter, load<f32>(letter, WEIGHTS) + change, WEIGHTS);
}

function forward(letters: usize, count: usize): void {
  const hidden = partials;
  const stride = width * 4;
  for (let s: usize = 0, p = letters; s < count; s++) {
    let sum: f32 = 0;
    const end = p + stride;
    do {
      sum +=
        weightAt(load<u32>(p)) +
        weightAt(load<u32>(p, 4)) +
        (weightAt(load<u32>(p, 8)) + weightAt(load<u32>(p, 12))) +
        (weightAt(load<u32>(p, 16)) +
          weightAt(load<u32>(p, 20)) +
          (weightAt(load<u32>(p, 24)) + weightAt(load<u32>(p, 28))));
      p += 32;
    } while (p < end);
    store<f32>(hidden + 4 * s, sum);
  }
  const bias = v128.load32_splat(biasAddress());
  const out = v128.load32_splat(biasAddress(), 4);
  for (let s: usize = 0; s < count; s += 4) {
    const activation = tanh(f32x4.add(v128.load(hidden + 4 * s), bias));
    v128.store(hidden + 4 * s, activation);
    v128.store(scores + 4 * s, f32x4.mul(activation, out));
  }
}

function backward(letters: usize, count: usize): void {
  const hidden = partials;
  const bias = biasAddress();
  const out = v128.load32_splat(bias, 4);
  let biasChange = splat(0);
  let outChange = splat(0);
  for (let s: usize = 0; s < count; s += 4) {
    const activation = v128.load(hidden + 4 * s);
    const step = v128.load(gradients + 4 * s);
    const slope = f32x4.sub(splat(1), f32x4.mul(activation, activation));
    const delta = f32x4.mul(f32x4.mul(step, f32x4.add(out, out)), slope);
    v128.store(hidden + 4 * s, delta);
    biasChange = f32x4.add(biasChange, delta);
    outChange = f32x4.add(outChange, f32x4.mul(step, activation));
  }
  store<f32>(bias, load<f32>(bias) + sumLanes(biasChange));
  store<f32>(bias, f32x4.extract_lane(penalise(out), 0) + sumLanes(outChange), 4);

  for (let p = WEIGHTS; p < bias; p += 64) {
    const a = penalise(v128.load(p)),
      b = penalise(v128.load(p, 16));
    const c = penalise(v128.load(p, 32)),
      d = penalise(v128.load(p, 48));
    v128.store(p, b, 16);
    v128.store(p, a);
    v128.store(p, d, 48);
    v128.store(p, c, 32);
  }
  const stride = width * 4;
  for (let s: usize = 0, p = letters; s < count; s++) {
    const delta = load<f32>(hidden + 4 * s);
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
  store<f32>(4 * inputs, 0, WEIGHTS);
}

export function trainSingle(letters: usize, targets: usize, samples: usize): void {
  for (let first: usize = 0; first < samples; first += batch) {
    const count = min(batch, samples - first);
    forward(letters + 4 * width * first, count);
    learnOutput(targets + 4 * first, count);
    backward(letters + 4 * width * first, count);
  }
}

export function validateSingle(letters: usize, samples: usize, second: bool, mistakes: usize): void {
  for (let first: usize = 0; first < samples; first += 32) {
    const count = min<usize>(32, samples - first);
    forward(letters + 4 * width * first, count);
    store<u32>(mistakes + (first >> 3), mistakeWord(count, second));
  }
}
