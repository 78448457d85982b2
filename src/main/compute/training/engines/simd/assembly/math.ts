// No fused multiply-add anywhere, so that every processor gives the same bits.
// V8 pairs neighbouring vectors into one wide one (compute/spare.ts). The kernels store a pair's upper half
// first, or V8 would store the lower half twice, in case the upper is out of bounds.
import { keep, pull } from './layout';

export function splat(value: f32): v128 {
  return f32x4.splat(value);
}

export function addAt(address: usize, change: v128): void {
  v128.store(address, f32x4.add(v128.load(address), change));
}

export function sumLanes(x: v128): f32 {
  return (
    f32x4.extract_lane(x, 0) +
    f32x4.extract_lane(x, 1) +
    (f32x4.extract_lane(x, 2) + f32x4.extract_lane(x, 3))
  );
}

// The constants of tanh lie at the start of memory: loading one is an instruction, and building it is three.
const LEAST: usize = 0;
const MOST: usize = 4;
const TWO_LOG2_E: usize = 8;
const ROUNDER: usize = 12;
const LN_2: usize = 16;
/** 1/k! for k from 1 to 6. */
const SERIES: usize = 20;

export function storeConstants(): void {
  store<f32>(LEAST, -9);
  store<f32>(MOST, 9);
  store<f32>(TWO_LOG2_E, 2.8853900817779268);
  // Adding 1.5 × 2^23 rounds, and leaves the whole number in the low bits.
  store<f32>(ROUNDER, 12582912);
  store<f32>(LN_2, 0.6931471805599453);
  for (let k: usize = 1, factorial: f32 = 1; k <= 6; factorial *= <f32>++k)
    store<f32>(SERIES + 4 * (k - 1), 1 / factorial);
}

function constant(address: usize): v128 {
  return v128.load32_splat(address);
}

function horner(sum: v128, x: v128, coefficient: v128): v128 {
  return f32x4.add(f32x4.mul(sum, x), coefficient);
}

/** 2x, as a power of two. */
export function powerOf(x: v128): v128 {
  return f32x4.mul(f32x4.pmin(f32x4.pmax(x, constant(LEAST)), constant(MOST)), constant(TWO_LOG2_E));
}

/** 2^power = 2^n exp r, with Taylor's series for exp r. */
function exp2(power: v128): v128 {
  const rounder = constant(ROUNDER),
    one = constant(SERIES);
  const shifted = f32x4.add(power, rounder);
  const r = f32x4.mul(f32x4.sub(power, f32x4.sub(shifted, rounder)), constant(LN_2));
  let series = horner(constant(SERIES + 20), r, constant(SERIES + 16));
  series = horner(horner(series, r, constant(SERIES + 12)), r, constant(SERIES + 8));
  series = horner(horner(horner(series, r, constant(SERIES + 4)), r, one), r, one);
  return i32x4.add(series, i32x4.shl(shifted, 23));
}

/** tanh x from e = exp 2x. */
export function tanhOf(e: v128): v128 {
  return f32x4.div(f32x4.sub(e, constant(SERIES)), f32x4.add(e, constant(SERIES)));
}

/** Good to 2e-7. */
export function tanh(x: v128): v128 {
  return tanhOf(exp2(powerOf(x)));
}

/** The middle step of tanh, in place, two vectors at a time. A short loop lets the processor overlap more of them. */
export function exponentiate(from: usize, to: usize): void {
  for (let p = from; p < to; p += 32) {
    const low = exp2(v128.load(p)),
      high = exp2(v128.load(p, 16));
    v128.store(p, high, 16);
    v128.store(p, low);
  }
}

/** One step of both penalties. A weight of exactly zero stays zero. */
export function penalise(w: v128): v128 {
  const signed = f32x4.pmin(f32x4.pmax(f32x4.mul(w, splat(1e30)), splat(-pull)), splat(pull));
  return f32x4.sub(f32x4.mul(w, splat(keep)), signed);
}
