// The constants come from layout.ts, which also describes pages and records.

struct Dispatch {
  // Where on the roll this dispatch begins.
  first: u32,
  // The sample that training begins with.
  sample: u32,
}

struct Entry {
  slot: u32,
  pages: u32,
}

@group(0) @binding(0) var<uniform> dispatch: Dispatch;
@group(0) @binding(1) var<uniform> decay: array<vec4f, LONGEST_SEGMENT + 1>;
@group(0) @binding(2) var<storage, read> roll: array<Entry>;
// Two to a word.
@group(0) @binding(3) var<storage, read> symbols: array<u32>;
@group(0) @binding(4) var<storage, read_write> records: array<u32>;
@group(0) @binding(5) var<storage, read_write> pool: array<vec4f>;
// For each network on the roll: its count of units, then its mistakes.
@group(0) @binding(6) var<storage, read_write> results: array<u32>;

const RESULT = 1 + 2 * WORDS;

// Rows of a page.
const BIAS = INPUTS;
const OUT = INPUTS + 1;
const NUMBER = INPUTS + 2;
const HIDDEN = INPUTS + 3;

fn pageOf(record: u32, index: u32) -> u32 {
  return records[record + RECORD_HEADER + index] * PAGE;
}

fn sampleOf(record: u32, index: u32) -> u32 {
  return records[record + RECORD_HEADER + MOST_PAGES + index];
}

fn rowOf(sample: u32, position: u32) -> u32 {
  let at = (sample >> 1) + position;
  return position * ALPHABET + ((symbols[at >> 1] >> (16 * (at & 1))) & 0xffff);
}

// Some cards' own tanh is rough, or overflows.
fn squash(x: vec4f) -> vec4f {
  let e = exp(2 * clamp(x, vec4f(-9), vec4f(9)));
  return (e - 1) / (e + 1);
}
