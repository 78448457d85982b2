// A workgroup trains one network for one segment of an epoch.
//
// Wide networks are limited by memory traffic, so a step visits only the rows that this batch or the next
// one uses, and a row pays the penalties of the steps that it sat out all at once. Each page is updated and
// then straight away run on the next batch, while it is still in cache. No sum depends on the order of
// threads, so the result is the same every time.

// In `cells`: how many rows are listed; the step up to which each row is paid; which samples use each row.
const LISTED = 0u;
const STAMPS = 1u;
const MASKS = STAMPS + INPUTS;
// In `lists`: the batch's rows, by position and sample; the rows to update, each with its age on top.
const ROWS = 0u;
const LIST = BATCH * LENGTH;
// In `vectors`, by sample: the step at the output; and by lane too, its score so far, its deltas, its gains.
const STEPS = 0u;
const SCORES = BATCH;
const DELTAS = SCORES + BATCH * LANES;
const GAINS = DELTAS + BATCH * LANES;

// Where this workgroup's share of each array begins, if they are in buffers.
var<private> cell0: u32;
var<private> list0: u32;
var<private> vector0: u32;

fn sync() {
  workgroupBarrier();
  storageBarrier();
}

// Puts a row on the list of the step before `stamp`, once.
fn enlist(row: u32, stamp: u32) {
  let paid = atomicExchange(&cells[cell0 + STAMPS + row], stamp);
  if paid != stamp {
    lists[list0 + LIST + atomicAdd(&cells[cell0 + LISTED], 1u)] = row | ((stamp - paid) << 24);
  }
}

fn penalise(w: vec4f, steps: u32) -> vec4f {
  let d = decay[steps];
  let size = abs(w) * d.x - d.y;
  // A weight that reaches zero hops from side to side, so past there the steps cancel in twos.
  return sign(w) * (size - d.z * round(min(size, vec4f()) * d.w));
}

fn forward(page: u32, count: u32, thread: u32) {
  for (var i = thread; i < count * LANES; i += THREADS) {
    let s = i / LANES;
    let lane = page + i % LANES;
    var sum = pool[lane + BIAS * STRIDE];
    for (var position = 0u; position < LENGTH; position++) {
      sum += pool[lane + lists[list0 + ROWS + position * BATCH + s] * STRIDE];
    }
    let activation = select(vec4f(), squash(sum), pool[lane + NUMBER * STRIDE] > vec4f());
    pool[lane + (HIDDEN + s) * STRIDE] = activation;
    vectors[vector0 + SCORES + i] += activation * pool[lane + OUT * STRIDE];
  }
}

// On the last threads, which are idle while the first run the page before forward.
fn findDeltas(page: u32, count: u32, thread: u32) {
  for (var i = THREADS - 1 - thread; i < count * LANES; i += THREADS) {
    let lane = page + i % LANES;
    let activation = pool[lane + (HIDDEN + i / LANES) * STRIDE];
    let change = vectors[vector0 + STEPS + i / LANES];
    vectors[vector0 + DELTAS + i] = 2 * change * pool[lane + OUT * STRIDE] * (1 - activation * activation);
    vectors[vector0 + GAINS + i] = change * activation;
  }
}

fn update(page: u32, count: u32, thread: u32) {
  let lane = thread % LANES;
  let listed = atomicLoad(&cells[cell0 + LISTED]);
  const APART = THREADS / LANES;
  for (var first = thread / LANES; first < listed; first += AHEAD * APART) {
    var entries: array<u32, AHEAD>;
    var weights: array<vec4f, AHEAD>;
    for (var k = 0u; k < AHEAD; k++) {
      if first + k * APART < listed {
        entries[k] = lists[list0 + LIST + first + k * APART];
        weights[k] = pool[page + (entries[k] & 0xffffff) * STRIDE + lane];
      }
    }
    for (var k = 0u; k < AHEAD; k++) {
      if first + k * APART < listed {
        let row = entries[k] & 0xffffff;
        var w = penalise(weights[k], entries[k] >> 24);
        for (var word = 0u; word < MASK_WORDS; word++) {
          for (var users = atomicLoad(&cells[cell0 + MASKS + row * MASK_WORDS + word]); users != 0; users &= users - 1) {
            w += vectors[vector0 + DELTAS + (32 * word + firstTrailingBit(users)) * LANES + lane];
          }
        }
        pool[page + row * STRIDE + lane] = w;
      }
    }
  }
  // The last threads have the fewest rows.
  if thread >= THREADS - LANES {
    var bias = pool[page + BIAS * STRIDE + lane];
    var out = penalise(pool[page + OUT * STRIDE + lane], 1);
    for (var s = 0u; s < count; s++) {
      bias += vectors[vector0 + DELTAS + s * LANES + lane];
      out += vectors[vector0 + GAINS + s * LANES + lane];
    }
    pool[page + BIAS * STRIDE + lane] = bias;
    pool[page + OUT * STRIDE + lane] = out;
  }
}

@compute @workgroup_size(THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
  let network = roll[dispatch.first + group.y];
  let record = network.slot * RECORD;
  cell0 = SPILLS * group.y * CELLS;
  list0 = SPILLS * group.y * LISTS;
  vector0 = SPILLS * group.y * VECTORS;
  let end = min(TRAINING, dispatch.sample + SEGMENT * BATCH);
  var outputBias = bitcast<f32>(records[record]);

  for (var i = thread; i < CELLS; i += THREADS) { atomicStore(&cells[cell0 + i], 0u); }
  for (var i = thread; i < VECTORS; i += THREADS) { vectors[vector0 + i] = vec4f(); }
  var count = min(BATCH, end - dispatch.sample);
  for (var i = thread; i < count * LENGTH; i += THREADS) {
    let s = i / LENGTH;
    lists[list0 + ROWS + (i % LENGTH) * BATCH + s] = rowOf(sampleOf(record, dispatch.sample + s), i % LENGTH);
  }
  sync();
  for (var index = 0u; index < network.pages; index++) { forward(pageOf(record, index), count, thread); }

  var stamp = 1u;
  for (var first = dispatch.sample; first < end; first += BATCH) {
    let next = min(BATCH, end - first - count);
    sync();

    // The outputs are -z and z, so the second's probability is (1 + tanh z) / 2.
    for (var s = thread; s < count; s += THREADS) {
      var score = vec4f();
      for (var lane = 0u; lane < LANES; lane++) {
        score += vectors[vector0 + SCORES + s * LANES + lane];
        vectors[vector0 + SCORES + s * LANES + lane] = vec4f();
      }
      let wanted = 2 * f32(sampleOf(record, first + s) & 1) - 1;
      let answer = squash(vec4f(score.x + score.y + score.z + score.w + outputBias));
      vectors[vector0 + STEPS + s] = (wanted - answer) * (0.5 * RATE / f32(count));
    }
    for (var i = thread; i < count * LENGTH; i += THREADS) {
      let s = i / LENGTH;
      let at = list0 + ROWS + (i % LENGTH) * BATCH + s;
      atomicOr(&cells[cell0 + MASKS + lists[at] * MASK_WORDS + s / 32], 1u << (s % 32));
      enlist(lists[at], stamp);
      if s < next {
        let row = rowOf(sampleOf(record, first + count + s), i % LENGTH);
        lists[at] = row;
        enlist(row, stamp);
      }
    }
    // A segment ends with every row paid up.
    if next == 0 {
      for (var row = thread; row < INPUTS; row += THREADS) { enlist(row, stamp); }
    }
    sync();

    if thread < BATCH {
      for (var s = 0u; s < count; s++) { outputBias += vectors[vector0 + STEPS + s].x; }
    }
    let listed = atomicLoad(&cells[cell0 + LISTED]);
    for (var index = 0u; index < network.pages; index++) {
      let page = pageOf(record, index);
      findDeltas(page, count, thread);
      sync();
      update(page, count, thread);
      sync();
      forward(page, next, thread);
    }
    for (var i = thread; i < listed * MASK_WORDS; i += THREADS) {
      let row = lists[list0 + LIST + i / MASK_WORDS] & 0xffffff;
      atomicStore(&cells[cell0 + MASKS + row * MASK_WORDS + i % MASK_WORDS], 0u);
    }
    if thread == 0 { atomicStore(&cells[cell0 + LISTED], 0u); }
    count = next;
    stamp++;
  }
  if thread == 0 { records[record] = bitcast<u32>(outputBias); }
}
