import { inputCount, type Course } from '../../engine.ts';
import { instantiate, WEIGHTS, type Kernel } from './kernel.ts';

export interface Workspace<Part extends string> {
  kernel: Kernel;
  buffer: ArrayBuffer;
  /** The address of each part that the stack asked for. */
  at: Record<Part, number>;
  /** Copies in the letters of the languages that the two outputs stand for. */
  load(languages: [number, number]): void;
  /** Spells out samples, named as in Network.order, from place `first` on. */
  spell(items: Uint32Array, first: number): void;
  /** The addresses of a place's letters and of its wanted output. */
  letters(place: number): number;
  targets(place: number): number;
}

interface Sizes<Part extends string> {
  weightBytes: number;
  rowBytes: number;
  /** How many samples are spelt out at a time. */
  places: number;
  /** In bytes. */
  parts: Record<Part, number>;
}

/** A configured kernel, with room for a pair of languages. */
export function workspace<Part extends string>(
  course: Course,
  { weightBytes, rowBytes, places, parts }: Sizes<Part>,
): Workspace<Part> {
  const { settings, samples, alphabetSize } = course;
  const { length, batch, rate } = settings;
  const width = (length + 7) & ~7;
  const longest = Math.max(...samples.map(({ symbols }) => symbols.length));

  let end = WEIGHTS + weightBytes;
  /** With slack, since a vector may reach past the last item. */
  const reserve = (bytes: number): number => {
    const address = Math.ceil(end / 64) * 64;
    end = address + bytes + 16;
    return address;
  };
  const [scores, gradients, partials] = [16, 4, 16].map((bytes) => reserve(bytes * Math.max(batch, 32)));
  const texts = [reserve(2 * longest), reserve(2 * longest)];
  const [sourcesAt, targetsAt, lettersAt] = [4, 4, 4 * width].map((bytes) => reserve(bytes * places));
  const at = Object.fromEntries(Object.entries<number>(parts).map(([part, bytes]) => [part, reserve(bytes)]));

  const { kernel, buffer } = instantiate(end);
  const [pull, keep] = [rate * settings.l1, 1 - 2 * rate * settings.l2];
  kernel.configure(width, inputCount(course), batch, rate, pull, keep, scores, gradients, partials);
  kernel.storeConstants();
  const sources = new Uint32Array(buffer, sourcesAt, places);
  const targets = new Float32Array(buffer, targetsAt, places);
  const letters = (place: number): number => lettersAt + 4 * width * place;
  let starts: Uint32Array[] = [];

  return {
    kernel,
    buffer,
    at: at as Record<Part, number>,
    load(languages) {
      starts = languages.map((language, output) => {
        new Uint16Array(buffer, texts[output], longest).set(samples[language].symbols);
        return samples[language].starts;
      });
    },
    spell(items, first) {
      for (let k = 0; k < items.length; k++) {
        const output = items[k] & 1;
        sources[k] = texts[output] + 2 * starts[output][items[k] >> 1];
        targets[first + k] = 2 * output - 1;
      }
      kernel.spellOut(sourcesAt, items.length, length, alphabetSize, Math.log2(rowBytes), letters(first));
    },
    letters,
    targets: (place) => targetsAt + 4 * place,
  };
}

/** One output's samples of a fold, named as in Network.order. */
export function heldOutItems(first: number, count: number, output: number): Uint32Array {
  const items = new Uint32Array(count);
  for (let k = 0; k < count; k++) items[k] = 2 * (first + k) + output;
  return items;
}
