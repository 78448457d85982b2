// Saitou & Nei (1987) join the pair with the least d(i,j) - u(i) - u(j), u being a row's sum over (live - 2).
// Each row remembers its least d(i,j) - u(j), plus how far any u had risen by then. That bounds the row from
// below at every later step, so few rows are read again. A dead slot's u is minus infinity.
import { firstAtMost, get, leastOf, put } from './arrays';

/** Fills `scores` with row i's d - u, and returns the least. */
function scoreRow(d: usize, n: usize, u: usize, scores: usize, i: usize): f64 {
  const row = d + i * n * 8;
  for (let at: usize = 0; at < n * 8; at += 16)
    v128.store(scores + at, f64x2.sub(v128.load(row + at), v128.load(u + at)));
  put(scores, i, Infinity);
  return leastOf(scores, 0, n);
}

/** `d` is filled above its diagonal. Writes for each join: the two slots, their branches, and whether a tie decided. */
export function joinNeighbours(d: usize, n: usize, tie: f64, work: usize, out: usize): void {
  const array = (n + 2) * 8;
  const sums = work;
  const u = work + array;
  const remembered = work + 2 * array;
  const bounds = work + 3 * array;
  const scores = work + 4 * array;
  memory.fill(work, 0, 2 * array);
  for (let i: usize = 0; i < n; i++) {
    put(d, i * n + i, 0);
    put(remembered, i, -Infinity);
    for (let j = i + 1; j < n; j++) {
      const distance = get(d, i * n + j);
      put(d, j * n + i, distance);
      put(sums, i, get(sums, i) + distance);
      put(sums, j, get(sums, j) + distance);
    }
  }

  let risen: f64 = 0;
  for (let live = n; live > 1; live--, out += 40) {
    const share = live > 2 ? 1 / <f64>(live - 2) : 0;
    let rise: f64 = -Infinity;
    for (let k: usize = 0; k < n; k++) {
      if (get(u, k) === -Infinity) continue;
      const now = get(sums, k) * share;
      if (get(remembered, k) > -Infinity && now - get(u, k) > rise) rise = now - get(u, k);
      put(u, k, now);
    }
    if (rise > -Infinity) risen += rise + tie;
    for (let k: usize = 0; k < n; k++) put(bounds, k, get(remembered, k) - risen - get(u, k));

    let least: f64 = Infinity;
    let i: usize = n;
    let j: usize = n;
    let tied = false;
    // The most promising row first, then every other that might match it.
    const first = firstAtMost(bounds, 0, leastOf(bounds, 0, n));
    for (let turn: usize = 0; turn <= n; turn++) {
      const row = turn ? turn - 1 : first;
      if (get(bounds, row) > least + tie || get(u, row) === -Infinity || (turn && row === first)) continue;
      const score = scoreRow(d, n, u, scores, row);
      put(remembered, row, score + risen);
      const criterion = score - get(u, row);
      if (criterion > least + tie) continue;
      const other = firstAtMost(scores, 0, score + tie);
      const a = min(row, other);
      const b = max(row, other);
      if (criterion < least - tie) tied = false;
      tied = tied || leastOf(scores, other + 1, n) <= score + tie;
      if (criterion < least - tie || a < i || (a === i && b < j)) {
        i = a;
        j = b;
      }
      least = min(least, criterion);
    }

    const between = get(d, i * n + j);
    const toI = (between + get(u, i) - get(u, j)) / 2;
    put(u, j, -Infinity);
    let total: f64 = 0;
    for (let k: usize = 0; k < n; k++) {
      if (k === i || get(u, k) === -Infinity) continue;
      const both = get(d, i * n + k) + get(d, j * n + k);
      const distance = (both - between) / 2;
      put(d, i * n + k, distance);
      put(d, k * n + i, distance);
      put(sums, k, get(sums, k) + distance - both);
      total += distance;
    }
    put(sums, i, total);
    put(remembered, i, -Infinity);
    put(remembered, j, Infinity);
    put(out, 0, <f64>i);
    put(out, 1, <f64>j);
    put(out, 2, toI);
    put(out, 3, between - toI);
    put(out, 4, tied && live > 3 && between > tie ? 1 : 0);
  }
}
