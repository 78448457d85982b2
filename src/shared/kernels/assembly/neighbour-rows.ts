// What neighbour joining knows of each row's scores d(row, k) - u(k) without reading the row again: a shortlist of the
// columns that had the least, and a floor under the others. A floor sinks by as much as any u rises.
import { firstAtMost, get, getIndex, leastOf, put, putIndex } from './arrays';

const EPSILON = 2.3e-16;
/** A row's shortlist is its length, and then its columns in order. */
const LIST: usize = 128;

let d: usize = 0;
let n: usize = 0;
let u: usize = 0;
let scores: usize = 0;
let lists: usize = 0;
/** The distances to the listed columns, which lie too far apart in `d` to be read quickly. */
let listed: usize = 0;
/** By slot: how many joins there had been when it was made, and when its row was last read. */
let madeAt: usize = 0;
let readAt: usize = 0;
let joins: usize = 0;
/** Under the whole row, and under what is not on its shortlist. Each has the `sunk` of its time added. */
let floors: usize = 0;
let unlisted: usize = 0;
let sunk: f64 = 0;
let largest: f64 = 0;

/** Of the row that was scored last: its first column within a tie of the least, and whether there is another. */
export let partner: usize = 0;
export let hasRival = false;

/** `work` has room for 196 arrays of n + 2 doubles. */
export function startRows(distances: usize, size: usize, most: f64, averages: usize, work: usize): void {
  const array = (size + 2) * 8;
  d = distances;
  n = size;
  largest = most;
  u = averages;
  scores = work;
  floors = work + array;
  unlisted = work + 2 * array;
  madeAt = work + 3 * array;
  readAt = madeAt + array / 2;
  lists = work + 4 * array;
  listed = lists + (LIST / 2) * array;
  sunk = 0;
  joins = 0;
  for (let row: usize = 0; row < n; row++) forget(row);
}

function forget(row: usize): void {
  putIndex(madeAt, row, joins);
  put(floors, row, -Infinity);
  put(unlisted, row, -Infinity);
  putIndex(lists, row * LIST, 0);
}

/** After a join into slot i, when no other u rose by more than `rise`. */
export function noteJoin(i: usize, rise: f64): void {
  sunk += rise + EPSILON * (abs(sunk) + 2 * abs(rise));
  const offset = f64x2.splat(sunk - get(u, i));
  for (let at: usize = 0; at < n * 8; at += 16) {
    const floor = f64x2.add(v128.load(d + i * n * 8 + at), offset);
    v128.store(floors + at, f64x2.pmin(v128.load(floors + at), floor));
    v128.store(unlisted + at, f64x2.pmin(v128.load(unlisted + at), floor));
  }
  joins++;
  forget(i);
}

/** How far rounding may have put a floor out. */
export function rounding(): f64 {
  return EPSILON * (6 * largest + 4 * abs(sunk));
}

/** A floor as it stands now. */
function lowered(floor: f64): f64 {
  return floor - sunk - rounding();
}

/** No score in the row is less. */
export function floorOfRow(row: usize): f64 {
  return lowered(get(floors, row));
}

/** Lists the columns whose `scores` are at most `limit`, unless they are too many. */
function shortlist(list: usize, limit: f64): bool {
  const limits = f64x2.splat(limit);
  let count: usize = 0;
  for (let at: usize = 0; at < n; at += 2) {
    if (!v128.any_true(f64x2.le(v128.load(scores + at * 8), limits))) continue;
    if (count + 2 >= LIST) return false;
    if (get(scores, at) <= limit) putIndex(list, ++count, at);
    if (get(scores, at + 1) <= limit) putIndex(list, ++count, at + 1);
  }
  putIndex(list, 0, count);
  return true;
}

function readRow(row: usize, tie: f64): f64 {
  const cells = d + row * n * 8;
  for (let at: usize = 0; at < n * 8; at += 16)
    v128.store(scores + at, f64x2.sub(v128.load(cells + at), v128.load(u + at)));
  put(scores, row, Infinity);
  put(scores, n, Infinity);
  const score = leastOf(scores, 0, n);
  partner = firstAtMost(scores, 0, score + tie);
  hasRival = leastOf(scores, partner + 1, n) <= score + tie;

  // A join moves a u by up to about `largest / n`.
  const list = lists + row * LIST * 4;
  const step = largest / <f64>n;
  if (!shortlist(list, score + 8 * step) && !shortlist(list, score + step) && !shortlist(list, score + tie))
    putIndex(list, 0, 0);
  for (let at: usize = 1; at <= getIndex(list, 0); at++) {
    put(listed, row * LIST + at - 1, get(cells, getIndex(list, at)));
    put(scores, getIndex(list, at), Infinity);
  }
  putIndex(readAt, row, joins);
  put(unlisted, row, (getIndex(list, 0) ? leastOf(scores, 0, n) : score) + sunk);
  return score;
}

/** Returns the row's least score, and sets `partner` and `hasRival`. */
export function scoreRow(row: usize, tie: f64): f64 {
  const list = lists + row * LIST * 4 + 4;
  const count = getIndex(lists, row * LIST);
  for (let at: usize = 0; at < count; at++) {
    const column = getIndex(list, at);
    const isNew = getIndex(madeAt, column) > getIndex(readAt, row);
    put(scores, at, isNew ? Infinity : get(listed, row * LIST + at) - get(u, column));
  }
  let score = leastOf(scores, 0, count);
  if (score + tie < lowered(get(unlisted, row))) {
    const first = firstAtMost(scores, 0, score + tie);
    partner = getIndex(list, first);
    hasRival = leastOf(scores, first + 1, count) <= score + tie;
  } else score = readRow(row, tie);
  put(floors, row, score + sunk);
  return score;
}

/** The first column whose score is at most `limit`, or n. */
export function firstWithin(row: usize, limit: f64): usize {
  let k: usize = 0;
  while (k < n && (k === row || get(d, row * n + k) - get(u, k) > limit)) k++;
  return k;
}
