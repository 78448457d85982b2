// Saitou & Nei (1987) join the pair with the least d(i,j) - u(i) - u(j), u being a row's sum over (live - 2).
// Each row remembers its least d(i,j) - u(j), plus how far any u had risen by then. That bounds the row from
// below at every later step, so few rows are read again. A dead slot's u is minus infinity.
// Where many rows tie, the search ends once no later row can change its outcome, which keeps it near n² steps.
import { firstAtMost, get, leastOf, put } from './arrays';
import {
  firstWithin,
  floorOfRow,
  hasRival,
  noteJoin,
  partner,
  rounding,
  scoreRow,
  startRows,
} from './neighbour-rows';
import { tellJoins } from './progress';

/** So many rows must tie before it pays to look ahead. */
const CROWD = 16;

/** No pair with this row has a lower criterion. */
function floorOf(u: usize, row: usize): f64 {
  return get(u, row) === -Infinity ? Infinity : floorOfRow(row) - get(u, row);
}

/** `least`, unless a row from `from` on is lower by more than a tie. Then the lowest, to within a tie. */
function lowestAhead(n: usize, u: usize, from: usize, least: f64, tie: f64): f64 {
  // The most promising row first, as in the search itself.
  let first = from;
  let lowest: f64 = Infinity;
  for (let row = from; row < n; row++) {
    if (floorOf(u, row) >= lowest) continue;
    lowest = floorOf(u, row);
    first = row;
  }
  for (let turn = from; turn <= n && lowest < least - tie; turn++) {
    const row = turn > from ? turn - 1 : first;
    if (floorOf(u, row) >= least - tie) continue;
    const criterion = scoreRow(row, tie) - get(u, row);
    if (criterion < least - tie) least = criterion;
  }
  return least;
}

/** Whether every pair before i and j is above `limit`. */
function isFirstPair(u: usize, i: usize, j: usize, limit: f64, tie: f64): bool {
  for (let row: usize = 0; row < i; row++) {
    if (floorOf(u, row) <= limit && scoreRow(row, tie) - get(u, row) <= limit) return false;
  }
  return firstWithin(i, limit + get(u, i)) >= j;
}

/** `d` is filled above its diagonal. Writes for each join: the two slots, their branches, and whether a tie decided. */
export function joinNeighbours(d: usize, n: usize, tie: f64, work: usize, out: usize): void {
  const array = (n + 2) * 8;
  const sums = work;
  const u = work + array;
  const remembered = work + 2 * array;
  const bounds = work + 3 * array;
  memory.fill(work, 0, 2 * array);
  let largest: f64 = 0;
  for (let i: usize = 0; i < n; i++) {
    put(d, i * n + i, 0);
    put(remembered, i, -Infinity);
    for (let j = i + 1; j < n; j++) {
      const distance = get(d, i * n + j);
      put(d, j * n + i, distance);
      if (distance > largest) largest = distance;
      put(sums, i, get(sums, i) + distance);
      put(sums, j, get(sums, j) + distance);
    }
  }

  startRows(d, n, largest, u, work + 4 * array);
  let risen: f64 = 0;
  let i: usize = 0;
  for (let live = n; live > 1; live--, out += 40) {
    tellJoins(live, n);
    const share = live > 2 ? 1 / <f64>(live - 2) : 0;
    let rise: f64 = -Infinity;
    for (let k: usize = 0; k < n; k++) {
      if (get(u, k) === -Infinity) continue;
      const now = get(sums, k) * share;
      if (get(remembered, k) > -Infinity && now - get(u, k) > rise) rise = now - get(u, k);
      put(u, k, now);
    }
    if (rise > -Infinity) {
      risen += rise + tie;
      noteJoin(i, rise);
    }
    for (let k: usize = 0; k < n; k++) put(bounds, k, get(remembered, k) - risen - get(u, k));

    let least: f64 = Infinity;
    let tied = false;
    let crowd = 0;
    let ceiling: f64 = Infinity;
    let j = n;
    i = n;
    // The most promising row first, then every other that might match it.
    const first = firstAtMost(bounds, 0, leastOf(bounds, 0, n));
    for (let turn: usize = 0; turn <= n; turn++) {
      const row = turn ? turn - 1 : first;
      if (get(bounds, row) > least + tie || get(u, row) === -Infinity || (turn && row === first)) continue;
      if (floorOf(u, row) > ceiling) continue;
      const score = scoreRow(row, tie);
      put(remembered, row, score + risen);
      const criterion = score - get(u, row);
      if (criterion > least + tie) continue;
      const a = min(row, partner);
      const b = max(row, partner);
      if (criterion < least - tie) {
        tied = false;
        crowd = 0;
      }
      tied = tied || hasRival;
      if (criterion < least - tie || a < i || (a === i && b < j)) {
        i = a;
        j = b;
      }
      least = min(least, criterion);
      // The first step reads every row, so that each has something to remember.
      if (++crowd < CROWD || popcnt(crowd) > 1 || !tied || live === n) continue;
      // Where rounding is coarser than a tie, no floor can show that a row only ties.
      if (rounding() >= tie) continue;
      const lowest = lowestAhead(n, u, turn, least, tie);
      // A chain of ties, one to a row, can't reach down to the lowest from above the ceiling.
      if (lowest < least) ceiling = lowest + <f64>(n + 2) * tie;
      else if (isFirstPair(u, i, j, least + 3 * tie, tie)) break;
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
