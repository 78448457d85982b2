// Levenshtein distances by the bit-parallel method of Myers (1999), in the form of Hyyrö (2001), with a word in each
// lane of two vectors: 32 words of up to 8 segments, 16 of up to 16, or 8 of up to 32. Each segment of the other word
// then costs 13 instructions a vector. Longer words take the plain table.
//
// A language's words lie in runs, each of 32-bit numbers: the words' length, how many they are (at most 15), how many
// synonyms each is one of, and then their segments. `starts` has each language's first run, in bytes from `words`.
const HEAD: usize = 12;
const LONGEST: usize = 32;

// Within `work`. By lane, but for the first two.
const MASKS: usize = 0;
const CHANGES: usize = 32;
const INVERSES: usize = 160;
const WEIGHTS: usize = 416;
const SUMS: usize = 672;
const ROWS: usize = 928;
const PLACES: usize = 1056;

let words: usize;
let starts: usize;
let first: usize;
let size: usize;
let work: usize;
/** By segment, 32 bytes: the places in each lane's word where it stands. */
let matches: usize;
let out: usize;

function runsOf(language: usize): usize {
  return words + load<usize>(starts + 4 * language);
}

/** Stores the sum of each lane's signed bytes as a 32-bit number. */
function widen<Lane>(bytes: v128, to: usize): void {
  if (sizeof<Lane>() === 1) {
    const low = i16x8.extend_low_i8x16_s(bytes);
    const high = i16x8.extend_high_i8x16_s(bytes);
    v128.store(to, i32x4.extend_low_i16x8_s(low));
    v128.store(to, i32x4.extend_high_i16x8_s(low), 16);
    v128.store(to, i32x4.extend_low_i16x8_s(high), 32);
    v128.store(to, i32x4.extend_high_i16x8_s(high), 48);
  } else if (sizeof<Lane>() === 2) {
    const pairs = i16x8.extadd_pairwise_i8x16_s(bytes);
    v128.store(to, i32x4.extend_low_i16x8_s(pairs));
    v128.store(to, i32x4.extend_high_i16x8_s(pairs), 16);
  } else {
    v128.store(to, i32x4.extadd_pairwise_i16x8_s(i16x8.extadd_pairwise_i8x16_s(bytes)));
  }
}

/** Adds a run's distances from the lanes' words to SUMS, and returns where the run ends. */
function compareRun<Lane>(run: usize, lanes: usize, at: usize, table: usize): usize {
  const length = load<usize>(run);
  const count = load<usize>(run, 4);
  const zero = i64x2.splat(0);
  let changesA = zero;
  let changesB = zero;
  let segment = run + HEAD;
  for (let word: usize = 0; word < count; word++) {
    // Where the table's last column rises, and where it falls.
    let upA = i64x2.splat(-1);
    let upB = upA;
    let downA = zero;
    let downB = zero;
    const end = segment + 4 * length;
    do {
      const entry = table + 32 * load<usize>(segment);
      const a = v128.or(v128.load(entry), downA);
      const b = v128.or(v128.load(entry, 16), downB);
      const sameA = v128.or(v128.xor(v128.add<Lane>(v128.and(a, upA), upA), upA), a);
      const sameB = v128.or(v128.xor(v128.add<Lane>(v128.and(b, upB), upB), upB), b);
      let levelA = v128.andnot(v128.or(sameA, upA), downA);
      let levelB = v128.andnot(v128.or(sameB, upB), downB);
      const lessA = v128.and(sameA, upA);
      const lessB = v128.and(sameB, upB);
      levelA = v128.add<Lane>(levelA, levelA);
      levelB = v128.add<Lane>(levelB, levelB);
      upA = v128.or(v128.add<Lane>(lessA, lessA), v128.andnot(levelA, sameA));
      upB = v128.or(v128.add<Lane>(lessB, lessB), v128.andnot(levelB, sameB));
      downA = v128.andnot(sameA, levelA);
      downB = v128.andnot(sameB, levelB);
      segment += 4;
    } while (segment < end);
    changesA = i8x16.add(changesA, change(upA, downA, v128.load(at, MASKS)));
    changesB = i8x16.add(changesB, change(upB, downB, v128.load(at, MASKS + 16)));
  }
  widen<Lane>(changesA, at + CHANGES);
  widen<Lane>(changesB, at + CHANGES + 64 / sizeof<Lane>());
  const top = f64x2.splat(<f64>(length * count));
  const inverse = f64x2.splat(1 / <f64>length);
  const weight = f64x2.splat(1 / <f64>load<usize>(run, 8));
  for (let lane: usize = 0; lane < lanes; lane += 2) {
    const edits = f64x2.add(top, f64x2.convert_low_i32x4_s(v128.load64_zero(at + 4 * lane, CHANGES)));
    const here = at + 8 * lane;
    const scale = f64x2.mul(weight, f64x2.pmin(inverse, v128.load(here, INVERSES)));
    v128.store(here, f64x2.add(v128.load(here, SUMS), f64x2.mul(edits, scale)), SUMS);
  }
  return segment;
}

/** From the top of the last column, which is the word's length, to its foot. */
function change(up: v128, down: v128, mask: v128): v128 {
  return i8x16.sub(i8x16.popcnt(v128.and(up, mask)), i8x16.popcnt(v128.and(down, mask)));
}

/** Compares the words in the lanes with those of every later language, and empties the lanes. */
function compareLanes<Lane>(lanes: usize): void {
  const at = work;
  const table = matches;
  for (let other = load<usize>(at, ROWS) + 1; other < size; other++) {
    const end = runsOf(other + 1);
    let run = runsOf(other);
    if (run === end) continue;
    while (run < end) run = compareRun<Lane>(run, lanes, at, table);
    for (let lane: usize = 0; lane < lanes; lane++) {
      const cell = out + 8 * ((load<usize>(at + 4 * lane, ROWS) - first) * size + other);
      const here = at + 8 * lane;
      store<f64>(cell, load<f64>(cell) + load<f64>(here, WEIGHTS) * load<f64>(here, SUMS));
      store<f64>(here, 0, SUMS);
    }
  }
  for (let lane: usize = 0; lane < lanes; lane++) {
    const place = load<usize>(at + 4 * lane, PLACES);
    for (let k = <usize>popcnt<u32>(load<Lane>(at + lane * sizeof<Lane>(), MASKS)); k > 0; k--)
      store<Lane>(table + 32 * load<usize>(place + 4 * (k - 1)) + lane * sizeof<Lane>(), 0);
  }
  memory.fill(at + SUMS, 0, ROWS - SUMS);
}

/** For the words that need lanes of this width. */
function compareWidth<Lane>(last: usize): void {
  const bits = <usize>(8 * sizeof<Lane>());
  let lane: usize = 0;
  for (let row = first; row < last; row++) {
    for (let run = runsOf(row), end = runsOf(row + 1); run < end;) {
      const length = load<usize>(run);
      const next = run + HEAD + 4 * length * load<usize>(run, 4);
      for (
        let word = run + HEAD;
        word < next && length <= bits && (bits === 8 || length > bits >> 1);
        word += 4 * length
      ) {
        for (let k: usize = 0; k < length; k++) {
          const entry = matches + 32 * load<usize>(word + 4 * k) + lane * sizeof<Lane>();
          store<Lane>(entry, <Lane>((<u32>load<Lane>(entry)) | (1 << (<u32>k))));
        }
        store<Lane>(work + lane * sizeof<Lane>(), <Lane>(u32.MAX_VALUE >> (<u32>(32 - length))), MASKS);
        store<f64>(work + 8 * lane, 1 / <f64>length, INVERSES);
        store<f64>(work + 8 * lane, 1 / <f64>load<usize>(run, 8), WEIGHTS);
        store<usize>(work + 4 * lane, row, ROWS);
        store<usize>(work + 4 * lane, word, PLACES);
        if (++lane < 32 / sizeof<Lane>()) continue;
        compareLanes<Lane>(lane);
        lane = 0;
      }
      run = next;
    }
  }
  if (lane) compareLanes<Lane>(lane);
}

function edits(a: usize, m: usize, b: usize, n: usize): usize {
  const column = work + 2048;
  for (let i: usize = 0; i <= m; i++) store<usize>(column + 4 * i, i);
  for (let j: usize = 0; j < n; j++) {
    let diagonal = j;
    let above = j + 1;
    for (let i: usize = 0; i < m; i++) {
      const left = load<usize>(column + 4 * i, 4);
      above = min(
        min(left, above) + 1,
        diagonal + <usize>(load<usize>(a + 4 * i) !== load<usize>(b + 4 * j)),
      );
      store<usize>(column + 4 * i, above, 4);
      diagonal = left;
    }
  }
  return load<usize>(column + 4 * m);
}

function compareLongWord(row: usize, word: usize, length: usize, synonyms: usize): void {
  for (let other = row + 1; other < size; other++) {
    const cell = out + 8 * ((row - first) * size + other);
    for (let run = runsOf(other), end = runsOf(other + 1); run < end;) {
      const n = load<usize>(run);
      const scale = 1 / <f64>(max(length, n) * synonyms * load<usize>(run, 8));
      let count = load<usize>(run, 4);
      for (run += HEAD; count > 0; count--, run += 4 * n)
        store<f64>(cell, load<f64>(cell) + scale * <f64>edits(word, length, run, n));
    }
  }
}

/**
 * For each language from `from` up to `to`, and each later one of the `n`, adds to its row of `sums` the normalised
 * distances of all pairs of their words. Synonyms share a weight of one. What is left of the diagonal means nothing.
 * `scratch` has 2 KB and 4 bytes for each segment of the longest word, and `table` is zeroed.
 */
export function sumWordDistances(
  runs: usize,
  firstRuns: usize,
  from: usize,
  to: usize,
  n: usize,
  scratch: usize,
  table: usize,
  sums: usize,
): void {
  words = runs;
  starts = firstRuns;
  first = from;
  size = n;
  work = scratch;
  matches = table;
  out = sums;
  compareWidth<u8>(to);
  compareWidth<u16>(to);
  compareWidth<u32>(to);
  for (let row = from; row < to; row++) {
    for (let run = runsOf(row), end = runsOf(row + 1); run < end;) {
      const length = load<usize>(run);
      const synonyms = load<usize>(run, 8);
      let count = load<usize>(run, 4);
      for (run += HEAD; count > 0; count--, run += 4 * length)
        if (length > LONGEST) compareLongWord(row, run, length, synonyms);
    }
  }
}
