// A cluster lives in the slot of its first member. Each slot keeps a lower bound on its distance to the
// later ones, renewed only when it is the least (after Müllner 2011, "Modern hierarchical, agglomerative
// clustering algorithms"): about n² steps in all. A dead slot is infinitely far, so rows are scanned whole.
import { firstAtMost, get, getIndex, leastOf, put, putIndex } from './arrays';
import { joinHausdorff, startHausdorff } from './hausdorff';
import { tellJoins } from './progress';

const AVERAGE = 0;
const SINGLE = 1;
const COMPLETE = 2;
const WEIGHTED = 3;
const HAUSDORFF = 5;

/** The Lance-Williams update: the distance from k to the union of i and j, given their sizes. */
function update(method: i32, ik: f64, jk: f64, ij: f64, i: f64, j: f64, k: f64): f64 {
  if (method === SINGLE) return min(ik, jk);
  if (method === COMPLETE) return max(ik, jk);
  if (method === WEIGHTED) return (ik + jk) / 2;
  return sqrt(((i + k) * ik * ik + (j + k) * jk * jk - k * ij * ij) / (i + j + k));
}

/** Puts the mean of two distances in the first one's cell. Returns whether that undid a tie. */
function average(cellI: usize, cellJ: usize, shareJ: f64, limit: f64): bool {
  const ik = load<f64>(cellI);
  const jk = load<f64>(cellJ);
  const distance = ik + (jk - ik) * shareJ;
  store<f64>(cellI, distance);
  return (ik <= limit || jk <= limit) && distance > limit;
}

/** Where a slot stands in the sorted list of those that are alive. */
function placeOf(alive: usize, live: usize, slot: usize): usize {
  let low: usize = 0;
  while (live > 1) {
    const half = live >> 1;
    if (getIndex(alive, low + half) <= slot) low += half;
    live -= half;
  }
  return low;
}

/** Writes four doubles for each merge to `out`: the two slots, the height, and whether a tie decided. */
export function agglomerate(
  d: usize,
  n: usize,
  method: i32,
  tie: f64,
  work: usize,
  points: usize,
  out: usize,
): void {
  const bounds = work;
  const sizes = work + n * 8;
  const alive = work + n * 16;
  const stride = n * 8;
  for (let i: usize = 0; i < n; i++) {
    put(bounds, i, leastOf(d + i * stride, i + 1, n));
    put(sizes, i, 1);
    putIndex(alive, i, i);
  }
  if (method === HAUSDORFF) startHausdorff(d, n, points);

  for (let live = n; live > 1; out += 32) {
    tellJoins(live, n);
    let i: usize;
    let limit: f64;
    for (;;) {
      const least = leastOf(bounds, 0, n);
      limit = least + tie;
      // The least bound must be a true distance, and so must that of the first slot that ties with it.
      i = firstAtMost(bounds, 0, least);
      put(bounds, i, leastOf(d + i * stride, i + 1, n));
      if (get(bounds, i) > least) continue;
      const first = firstAtMost(bounds, 0, limit);
      if (first === i) break;
      i = first;
      put(bounds, i, leastOf(d + i * stride, i + 1, n));
      if (get(bounds, i) <= limit) break;
    }
    const j = firstAtMost(d + i * stride, i + 1, limit);
    const height = get(d, i * n + j);
    const sizeI = get(sizes, i);
    const sizeJ = get(sizes, j);
    const shareJ = sizeJ / (sizeI + sizeJ);
    const joined = method === HAUSDORFF ? joinHausdorff(n, points, i, j) : 0;
    const placeOfI = placeOf(alive, live, i);
    const placeOfJ = placeOf(alive, live, j);
    const rowI = d + i * stride;
    const rowJ = d + j * stride;
    let tied = false;
    if (method === AVERAGE) {
      // The default has loops of its own, which are short enough for their reads down a column to overlap.
      for (let at: usize = 0; at < placeOfI; at++) {
        const row = d + getIndex(alive, at) * stride;
        if (average(row + i * 8, row + j * 8, shareJ, limit)) tied = true;
        put(row, j, Infinity);
      }
      for (let at = placeOfI + 1; at < placeOfJ; at++) {
        const k = getIndex(alive, at);
        if (average(rowI + k * 8, d + k * stride + j * 8, shareJ, limit)) tied = true;
        put(d + k * stride, j, Infinity);
      }
      for (let at = placeOfJ + 1; at < live; at++) {
        const k = getIndex(alive, at);
        if (average(rowI + k * 8, rowJ + k * 8, shareJ, limit)) tied = true;
      }
    } else {
      for (let at: usize = 0; at < live; at++) {
        const k = getIndex(alive, at);
        if (k === i || k === j) continue;
        const cellI = min(k, i) * n + max(k, i);
        const cellJ = min(k, j) * n + max(k, j);
        const ik = get(d, cellI);
        const jk = get(d, cellJ);
        const distance = joined
          ? get(joined, k)
          : update(method, ik, jk, height, sizeI, sizeJ, get(sizes, k));
        put(d, cellI, distance);
        put(d, cellJ, Infinity);
        if ((ik <= limit || jk <= limit) && distance > limit) tied = true;
        // Only Hausdorff's distance to a union can be less than to both its parts.
        if (joined && k < i && distance < get(bounds, k)) put(bounds, k, distance);
      }
    }
    memory.copy(alive + placeOfJ * 4, alive + placeOfJ * 4 + 4, (live - placeOfJ - 1) * 4);
    live--;
    put(d, i * n + j, Infinity);
    put(bounds, j, Infinity);
    put(bounds, i, leastOf(d + i * stride, i + 1, n));
    put(sizes, i, sizeI + sizeJ);
    put(out, 0, <f64>i);
    put(out, 1, <f64>j);
    put(out, 2, height);
    put(out, 3, tied ? 1 : 0);
  }
}
