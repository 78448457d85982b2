// No fused multiply-add anywhere, so that every processor gives the same bits.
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

function horner(sum: v128, x: v128, coefficient: f32): v128 {
  return f32x4.add(f32x4.mul(sum, x), splat(coefficient));
}

/** (e - 1) / (e + 1) with e = exp 2x = 2^n exp r, and Taylor's series for exp r. Good to 2e-7. */
export function tanh(x: v128): v128 {
  const power = f32x4.mul(f32x4.pmin(f32x4.pmax(x, splat(-9)), splat(9)), splat(2.8853900817779268));
  // Adding 1.5 × 2^23 rounds, and leaves n in the low bits.
  const shifted = f32x4.add(power, splat(12582912));
  const r = f32x4.mul(f32x4.sub(power, f32x4.sub(shifted, splat(12582912))), splat(0.6931471805599453));
  let series = horner(splat(1.0 / 720), r, 1.0 / 120);
  series = horner(horner(horner(series, r, 1.0 / 24), r, 1.0 / 6), r, 0.5);
  series = horner(horner(series, r, 1), r, 1);
  const e = i32x4.add(series, i32x4.shl(shifted, 23));
  return f32x4.div(f32x4.sub(e, splat(1)), f32x4.add(e, splat(1)));
}

/** One step of both penalties. A weight of exactly zero stays zero. */
export function penalise(w: v128): v128 {
  const signed = f32x4.pmin(f32x4.pmax(f32x4.mul(w, splat(1e30)), splat(-pull)), splat(pull));
  return f32x4.sub(f32x4.mul(w, splat(keep)), signed);
}
