import base64 from 'assemblyscript:./assembly/index.ts';

/** The exports of assembly/index.ts. Everything but the rates and flags is a count or an address. */
export interface Kernel {
  configure(...layout: [number, number, number, number, number, number, number, number, number]): void;
  storeConstants(): void;
  spellOut(
    sources: number,
    samples: number,
    length: number,
    alphabet: number,
    rowShift: number,
    to: number,
  ): void;
  seat(lane: number, network: number): void;
  unseat(lane: number, network: number): void;
  trainAbreast(letters: number, targets: number, samples: number): void;
  validateAbreast(letters: number, samples: number, second: number, mistakes: number, apart: number): void;
  trainSingle(letters: number, targets: number, samples: number): void;
  validateSingle(letters: number, samples: number, second: number, mistakes: number): void;
  trainTiled(letters: number, targets: number, samples: number, tiles: number, tileBytes: number): void;
  validateTiled(
    letters: number,
    samples: number,
    second: number,
    mistakes: number,
    tiles: number,
    tileBytes: number,
  ): void;
}

/** As in assembly/layout.ts. */
export const OUTPUT_BIAS = 64;
export const WEIGHTS = 128;

let compiled: WebAssembly.Module | undefined;

export function instantiate(bytes: number): { kernel: Kernel; buffer: ArrayBuffer } {
  compiled ??= new WebAssembly.Module(Buffer.from(base64, 'base64'));
  const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / 2 ** 16) });
  const { exports } = new WebAssembly.Instance(compiled, { env: { memory } });
  return { kernel: exports as unknown as Kernel, buffer: memory.buffer };
}
