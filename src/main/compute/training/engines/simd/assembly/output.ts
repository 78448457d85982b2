// The softmax layer. Its two outputs are -z and z, so the second's probability is (1 + tanh z) / 2.
import { gradients, OUTPUT_BIAS, rate, scores } from './layout';
import { splat, sumLanes, tanh } from './math';

/** Turns a batch's scores into steps down the gradient, zero past `count`, and moves the bias. */
export function learnOutput(targets: usize, count: usize): void {
  const bias = v128.load32_splat(OUTPUT_BIAS);
  const scale = splat((0.5 * rate) / <f32>count);
  let total = splat(0);
  for (let s: usize = 0; s < count; s += 4) {
    const answer = tanh(f32x4.add(v128.load(scores + 4 * s), bias));
    const inBatch = i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(<i32>(count - s)));
    const step = v128.and(f32x4.mul(f32x4.sub(v128.load(targets + 4 * s), answer), scale), inBatch);
    v128.store(gradients + 4 * s, step);
    total = f32x4.add(total, step);
  }
  store<f32>(OUTPUT_BIAS, load<f32>(OUTPUT_BIAS) + sumLanes(total));
}

/** Up to 32 scores as a word with a bit set for each wrong answer. */
export function mistakeWord(count: usize, second: bool): u32 {
  const bias = load<f32>(OUTPUT_BIAS);
  let word: u32 = 0;
  for (let s: usize = 0; s < count; s++) {
    word |= (<u32>(load<f32>(scores + 4 * s) + bias > 0 !== second)) << (<u32>s);
  }
  return word;
}
