import { range, sum } from '../../../../../shared/arrays.ts';
import { messageOf } from '../../../../../shared/errors.ts';
import type { Course, Layer, Mistakes, Network, Stack } from '../../engine.ts';
import { Dispatcher, type Sweep } from './dispatcher.ts';
import { compileKernels, VALIDATION_THREADS, type Kernels } from './kernels.ts';
import { layoutOf, RECORD_HEADER, type Layout } from './layout.ts';
import { allocate, readBack, release, type Memory } from './memory.ts';
import { readPages, writePage } from './pages.ts';

interface Resident {
  slot: number;
  units: number;
  pages: number[];
}

/** A pause loses the networks under way, so a slow card takes no more than it can advance in this time. */
const EPOCH_SECONDS = 1;
/** New networks are built while the card works, for at most this long, so that it is never left waiting long. */
const ADMISSION_MILLISECONDS = 200;
const LEAST_NETWORKS = 16;

/** Weights stay on the card. As units die their pages go to new networks, so that wide and narrow train together. */
export class WebGpuStack implements Stack {
  readonly #gpu: GPUDevice;
  readonly #course: Course;
  readonly #layout: Layout;
  readonly #memory: Memory;
  readonly #kernels: Kernels;
  readonly #dispatcher: Dispatcher;
  readonly #residents = new Map<number, Resident>();
  readonly #freeSlots: number[];
  readonly #freePages: number[];
  #admissionStart = performance.now();
  #fault?: string;

  static async create(gpu: GPUDevice, course: Course, bytes: number): Promise<WebGpuStack> {
    const layout = layoutOf(course);
    const memory = await allocate(gpu, course, layout, bytes);
    return new WebGpuStack(gpu, course, layout, memory, await compileKernels(gpu, course, layout, memory));
  }

  private constructor(gpu: GPUDevice, course: Course, layout: Layout, memory: Memory, kernels: Kernels) {
    this.#gpu = gpu;
    this.#course = course;
    this.#layout = layout;
    this.#memory = memory;
    this.#kernels = kernels;
    this.#dispatcher = new Dispatcher(gpu, kernels.bindings, memory.buffers.dispatch);
    this.#freeSlots = range(memory.slots).reverse();
    this.#freePages = range(memory.pages).reverse();
    // A command that fails is skipped, so without this a fault would pass for a result.
    gpu.onuncapturederror = ({ error }) => (this.#fault ??= error.message);
    void gpu.lost.then(({ message }) => (this.#fault ??= message));
  }

  hasRoom(): boolean {
    const { MOST_PAGES, TRAINING, BATCH } = this.#layout;
    if (this.#freeSlots.length === 0 || this.#freePages.length < MOST_PAGES) return false;
    if (this.#residents.size < LEAST_NETWORKS) return true;
    const work = ((this.#memory.pages - this.#freePages.length) * TRAINING) / BATCH;
    return (
      work * this.#dispatcher.pace < EPOCH_SECONDS &&
      performance.now() - this.#admissionStart < ADMISSION_MILLISECONDS
    );
  }

  add({ languages, order, firstHeldOut, layers }: Network): number {
    const { MOST_PAGES, PAGE, STRIDE, RECORD, TRAINING, HELD_OUT } = this.#layout;
    const { buffers, offsets } = this.#memory;
    const slot = this.#freeSlots.pop()!;
    const pages = this.#freePages.splice(-MOST_PAGES);
    const units = this.#course.settings.hidden;
    const staged = new Float32Array(4 * PAGE);
    pages.forEach((page, k) => {
      writePage(staged, this.#layout, layers, 4 * STRIDE * k);
      this.#gpu.queue.writeBuffer(buffers.pool, 16 * PAGE * page, staged);
    });

    const record = new Uint32Array(RECORD);
    new Float32Array(record.buffer)[0] = layers[1].biases[1];
    record.set([units, ...pages], 1);
    const samples = record.subarray(RECORD_HEADER + MOST_PAGES);
    const starts = languages.map((language) => this.#course.samples[language].starts);
    const entry = (output: number, index: number): number =>
      2 * (offsets[languages[output]] + starts[output][index]) + output;
    for (let k = 0; k < TRAINING; k++) samples[k] = entry(order[k] & 1, order[k] >> 1);
    for (let k = 0; k < HELD_OUT; k++) {
      samples[TRAINING + k] = entry(0, firstHeldOut + k);
      samples[TRAINING + HELD_OUT + k] = entry(1, firstHeldOut + k);
    }
    this.#gpu.queue.writeBuffer(buffers.records, 4 * RECORD * slot, record);
    this.#residents.set(slot, { slot, units, pages });
    return slot;
  }

  /** `roll` is widest first, so that the longest workgroups start first. */
  #epoch(roll: Resident[]): Sweep[] {
    const { TRAINING, BATCH, SEGMENT, WORDS, HELD_OUT } = this.#layout;
    const { trainWide, trainNarrow, drop, validate } = this.#kernels;
    const work = (steps: number): number[] => roll.map(({ pages }) => pages.length * steps);
    const wide = roll.filter(({ units }) => units > 4).length;
    const training = work(Math.min(SEGMENT, TRAINING / BATCH));
    const [wideWork, narrowWork] = [training.slice(0, wide), training.slice(wide)];
    const segments = range(Math.ceil(TRAINING / (SEGMENT * BATCH))).map(
      (segment) => segment * SEGMENT * BATCH,
    );
    return [
      ...segments.map((sample) => ({ kernel: trainWide, first: 0, work: wideWork, sample })),
      ...segments.map((sample) => ({ kernel: trainNarrow, first: wide, work: narrowWork, sample })),
      { kernel: drop, first: 0, work: work(1) },
      {
        kernel: validate,
        first: 0,
        work: work(HELD_OUT / BATCH),
        groupsPerNetwork: Math.ceil((64 * WORDS) / VALIDATION_THREADS),
      },
    ];
  }

  async advance(): Promise<(slot: number) => Mistakes> {
    const { WORDS, STRIDE } = this.#layout;
    const { buffers } = this.#memory;
    const start = (this.#admissionStart = performance.now());
    const roll = [...this.#residents.values()].sort((a, b) => b.units - a.units);
    this.#gpu.queue.writeBuffer(
      buffers.roll,
      0,
      Uint32Array.from(roll.flatMap(({ slot, pages }) => [slot, pages.length])),
    );
    const sweeps = this.#epoch(roll);
    this.#dispatcher.submit(sweeps);

    const stride = 1 + 2 * WORDS;
    const results = new Uint32Array(await this.#read(buffers.results, 0, 4 * stride * roll.length));
    this.#dispatcher.pace = (performance.now() - start) / 1000 / sum(sweeps.map(({ work }) => sum(work)));
    const mistakes = new Map<number, Mistakes>();
    roll.forEach((resident, k) => {
      resident.units = results[k * stride];
      this.#freePages.push(...resident.pages.splice(Math.max(1, Math.ceil(resident.units / (4 * STRIDE)))));
      mistakes.set(resident.slot, results.subarray(k * stride + 1, (k + 1) * stride));
    });
    return (slot) => mistakes.get(slot)!;
  }

  async #read(buffer: GPUBuffer, offset: number, size: number): Promise<ArrayBuffer> {
    const bytes = await readBack(this.#gpu, buffer, offset, size).catch(
      (error) => void (this.#fault ??= messageOf(error)),
    );
    if (this.#fault !== undefined) throw new Error(`The graphics card failed: ${this.#fault.split('\n')[0]}`);
    return bytes!;
  }

  async layers(slot: number): Promise<Layer[]> {
    const { PAGE, RECORD } = this.#layout;
    const { pool, records } = this.#memory.buffers;
    const floats = async (buffer: GPUBuffer, first: number, count: number): Promise<Float32Array> =>
      new Float32Array(await this.#read(buffer, 4 * first, 4 * count));
    const pages = await Promise.all(
      this.#residents.get(slot)!.pages.map((page) => floats(pool, 4 * PAGE * page, 4 * PAGE)),
    );
    const [outputBias] = await floats(records, RECORD * slot, 1);
    return readPages(pages, this.#layout, this.#course.settings.hidden, outputBias);
  }

  remove(slot: number): void {
    this.#freePages.push(...this.#residents.get(slot)!.pages);
    this.#freeSlots.push(slot);
    this.#residents.delete(slot);
  }

  close(): void {
    release(this.#memory);
  }
}
