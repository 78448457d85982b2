// A thread answers one held-out sample, and a workgroup writes a few words of mistakes.

var<workgroup> mistakes: array<atomic<u32>, THREADS / 32>;

@compute @workgroup_size(THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
  let record = roll[dispatch.first + group.y].slot * RECORD;
  let bit = group.x * THREADS + thread;
  let output = bit / (32 * WORDS);
  let index = bit % (32 * WORDS);

  if output < 2 && index < HELD_OUT {
    let sample = sampleOf(record, TRAINING + output * HELD_OUT + index);
    let lanes = (records[record + 1] + 3) / 4;
    var score = bitcast<f32>(records[record]);
    for (var first = 0u; first < lanes; first += STRIDE) {
      let page = pageOf(record, first / STRIDE);
      var sums: array<vec4f, STRIDE>;
      for (var lane = 0u; lane < STRIDE; lane++) { sums[lane] = pool[page + BIAS * STRIDE + lane]; }
      for (var position = 0u; position < LENGTH; position++) {
        let row = page + rowOf(sample, position) * STRIDE;
        for (var lane = 0u; lane < STRIDE; lane++) {
          if first + lane < lanes { sums[lane] += pool[row + lane]; }
        }
      }
      // An empty place has no weight to the output.
      for (var lane = 0u; lane < STRIDE; lane++) {
        score += dot(squash(sums[lane]), pool[page + OUT * STRIDE + lane]);
      }
    }
    atomicOr(&mistakes[thread / 32], (u32(score > 0) ^ output) << (thread % 32));
  }
  workgroupBarrier();
  if thread % 32 == 0 && output < 2 {
    results[(dispatch.first + group.y) * RESULT + 1 + bit / 32] = atomicLoad(&mistakes[thread / 32]);
  }
}
