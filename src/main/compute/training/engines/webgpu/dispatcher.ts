import { DISPATCH_BYTES, DISPATCHES_PER_SUBMIT } from './memory.ts';

/** One kernel over a stretch of the roll, with a row of workgroups for each network. */
export interface Sweep {
  kernel: GPUComputePipeline;
  first: number;
  /** Each network's work, in steps of one page. */
  work: number[];
  /** The sample that a training sweep starts from. */
  sample?: number;
  groupsPerNetwork?: number;
}

/** Systems reset a card that is busy with one submission for about two seconds. */
const SUBMIT_SECONDS = 0.1;
/** Until it has been timed, a card is taken to be as slow as the slowest. */
const FIRST_PACE = 5e-6;

/** Cuts sweeps into submissions that are short on this device, by the pace of the epoch before. */
export class Dispatcher {
  /** Seconds for a unit of work. */
  pace = FIRST_PACE;
  readonly #gpu: GPUDevice;
  readonly #bindings: GPUBindGroup;
  readonly #buffer: GPUBuffer;

  constructor(gpu: GPUDevice, bindings: GPUBindGroup, buffer: GPUBuffer) {
    this.#gpu = gpu;
    this.#bindings = bindings;
    this.#buffer = buffer;
  }

  submit(sweeps: Sweep[]): void {
    for (const parts of cutIntoSubmissions(sweeps, SUBMIT_SECONDS / this.pace)) {
      const parameters = new Uint32Array((parts.length * DISPATCH_BYTES) / 4);
      const encoder = this.#gpu.createCommandEncoder();
      const pass = encoder.beginComputePass();
      parts.forEach(({ kernel, first, work, sample = 0, groupsPerNetwork = 1 }, k) => {
        parameters.set([first, sample], (k * DISPATCH_BYTES) / 4);
        pass.setPipeline(kernel);
        pass.setBindGroup(0, this.#bindings, [k * DISPATCH_BYTES]);
        pass.dispatchWorkgroups(groupsPerNetwork, work.length);
      });
      pass.end();
      this.#gpu.queue.writeBuffer(this.#buffer, 0, parameters);
      this.#gpu.queue.submit([encoder.finish()]);
    }
  }
}

/** The same sweeps in the same order, in groups of at most `budget` work, or of one network. */
export function cutIntoSubmissions(sweeps: Sweep[], budget: number): Sweep[][] {
  const submissions: Sweep[][] = [];
  let left = 0;
  for (const sweep of sweeps) {
    const { work } = sweep;
    for (let from = 0; from < work.length;) {
      if (left < work[from] || submissions.at(-1)!.length === DISPATCHES_PER_SUBMIT) {
        submissions.push([]);
        left = budget;
      }
      let to = from;
      do left -= work[to++];
      while (to < work.length && work[to] <= left);
      submissions.at(-1)!.push({ ...sweep, first: sweep.first + from, work: work.slice(from, to) });
      from = to;
    }
  }
  return submissions;
}
