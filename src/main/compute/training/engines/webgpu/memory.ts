import { sum } from '../../../../../shared/arrays.ts';
import type { Course } from '../../engine.ts';
import { decayTable, scratchOf, WIDE, type Layout } from './layout.ts';

/** GPUBufferUsage, which Node has no global for. */
const [MAP_READ, COPY_SRC, COPY_DST, UNIFORM, STORAGE] = [1, 4, 8, 64, 128];
const MOST_NETWORKS = 4096;
/** Each dispatch has its own stretch of the `dispatch` buffer, at the alignment that every device allows. */
export const DISPATCH_BYTES = 256;
export const DISPATCHES_PER_SUBMIT = 256;

/** In the order of their bindings (common.wgsl). */
export const BINDINGS = {
  dispatch: 'uniform',
  decay: 'uniform',
  roll: 'read-only-storage',
  symbols: 'read-only-storage',
  records: 'storage',
  pool: 'storage',
  results: 'storage',
  cells: 'storage',
  lists: 'storage',
  vectors: 'storage',
} as const;

export interface Memory {
  buffers: Record<keyof typeof BINDINGS, GPUBuffer>;
  slots: number;
  pages: number;
  /** Whether the working arrays are too large for workgroup memory, and lie in buffers. */
  spills: boolean;
  /** Where each language's symbols begin. */
  offsets: number[];
}

export function release({ buffers }: Pick<Memory, 'buffers'>): void {
  for (const buffer of Object.values(buffers)) buffer.destroy();
}

function uploadSymbols(gpu: GPUDevice, buffer: GPUBuffer, { samples }: Course): number[] {
  let end = 0;
  return samples.map(({ symbols }) => {
    const padded = new Uint16Array(symbols.length + (symbols.length % 2));
    padded.set(symbols);
    gpu.queue.writeBuffer(buffer, 2 * end, padded);
    return (end += padded.length) - padded.length;
  });
}

/** Takes up to `budget` bytes for weights, within the device's limits, and less if the device refuses. */
export async function allocate(
  gpu: GPUDevice,
  course: Course,
  layout: Layout,
  budget: number,
): Promise<Memory> {
  const { PAGE, MOST_PAGES, RECORD, WORDS } = layout;
  const largest = Math.min(gpu.limits.maxStorageBufferBindingSize, gpu.limits.maxBufferSize);
  const scratch = scratchOf(layout, WIDE.LANES);
  const spills = scratch.bytes > gpu.limits.maxComputeWorkgroupStorageSize;
  const symbolBytes = sum(course.samples.map(({ symbols }) => 4 * Math.ceil(symbols.length / 2)));

  for (let bytes = Math.min(budget, largest); symbolBytes <= largest; bytes /= 2) {
    const slotsInBudget = Math.floor(bytes / 4 / (4 * RECORD + (spills ? scratch.bytes : 0)));
    const slots = Math.max(1, Math.min(slotsInBudget, course.networks ?? Infinity, MOST_NETWORKS));
    const pages = Math.min(slots * MOST_PAGES, Math.floor(bytes / (16 * PAGE)));
    if (pages < MOST_PAGES) break;
    const spilled = (size: number): number => (spills ? slots * size : 16);
    const table = decayTable(course);
    const sizes = {
      dispatch: DISPATCH_BYTES * DISPATCHES_PER_SUBMIT,
      decay: table.byteLength,
      roll: 8 * slots,
      symbols: symbolBytes,
      records: 4 * RECORD * slots,
      pool: 16 * PAGE * pages,
      results: 4 * (1 + 2 * WORDS) * slots,
      cells: spilled(4 * scratch.CELLS),
      lists: spilled(4 * scratch.LISTS),
      vectors: spilled(16 * scratch.VECTORS),
    };
    gpu.pushErrorScope('out-of-memory');
    const buffers = Object.fromEntries(
      Object.entries(BINDINGS).map(([name, type]) => {
        const usage = COPY_DST | (type === 'uniform' ? UNIFORM : STORAGE | COPY_SRC);
        return [name, gpu.createBuffer({ size: sizes[name as keyof typeof sizes], usage })];
      }),
    ) as Memory['buffers'];
    if (await gpu.popErrorScope()) {
      release({ buffers });
      continue;
    }
    gpu.queue.writeBuffer(buffers.decay, 0, table);
    return { buffers, slots, pages, spills, offsets: uploadSymbols(gpu, buffers.symbols, course) };
  }
  throw new Error('The graphics card has too little memory for these texts and settings.');
}

/** Part of a buffer, once the work submitted so far is done. */
export async function readBack(
  gpu: GPUDevice,
  buffer: GPUBuffer,
  offset: number,
  size: number,
): Promise<ArrayBuffer> {
  const staging = gpu.createBuffer({ size, usage: MAP_READ | COPY_DST });
  try {
    const encoder = gpu.createCommandEncoder();
    encoder.copyBufferToBuffer(buffer, offset, staging, 0, size);
    gpu.queue.submit([encoder.finish()]);
    await staging.mapAsync(MAP_READ);
    return staging.getMappedRange().slice(0);
  } finally {
    staging.destroy();
  }
}
