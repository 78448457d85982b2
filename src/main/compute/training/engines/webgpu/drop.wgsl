// A workgroup removes one network's dead units, moving its last units into the gaps.

const THREADS = 128u;
const PER_PAGE = 4 * STRIDE;

// A bit for each place.
var<workgroup> dead: array<atomic<u32>, (MOST_PAGES * PER_PAGE + 31) / 32>;

fn isDead(place: u32) -> bool {
  return ((atomicLoad(&dead[place / 32]) >> (place % 32)) & 1) != 0;
}

fn laneOf(record: u32, place: u32) -> u32 {
  return pageOf(record, place / PER_PAGE) + (place % PER_PAGE) / 4;
}

@compute @workgroup_size(THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
  let record = roll[dispatch.first + group.y].slot * RECORD;
  var units = records[record + 1];

  for (var place = 4 * thread; place < units; place += 4 * THREADS) {
    let lane = laneOf(record, place);
    var weak = (abs(pool[lane + OUT * STRIDE]) < vec4f(DROP_BELOW)) & (pool[lane + NUMBER * STRIDE] > vec4f());
    for (var row = 0u; row < INPUTS && any(weak); row++) {
      weak &= abs(pool[lane + row * STRIDE]) < vec4f(DROP_BELOW);
    }
    atomicOr(&dead[place / 32], dot(vec4u(weak), vec4u(1, 2, 4, 8)) << (place % 32));
  }
  workgroupBarrier();
  storageBarrier();

  // Every thread makes the same moves, each on rows of its own.
  for (var after = units; after > 0; after--) {
    let place = after - 1;
    if !isDead(place) { continue; }
    units--;
    let gap = laneOf(record, place);
    let last = laneOf(record, units);
    for (var row = thread; row < HIDDEN; row += THREADS) {
      pool[gap + row * STRIDE][place % 4] = pool[last + row * STRIDE][units % 4];
      pool[last + row * STRIDE][units % 4] = 0;
    }
  }
  if thread == 0 {
    records[record + 1] = units;
    results[(dispatch.first + group.y) * RESULT] = units;
  }
}
