import { range } from '../../../../../shared/arrays.ts';
import { inputCount, mirroredOutput, type Course, type Layer } from '../../engine.ts';
import { OUTPUT_BIAS, WEIGHTS } from './kernel.ts';

/** The shape of the weights in the kernel's memory: see assembly/single.ts and assembly/tiled.ts. */
export interface Tiling {
  /** Units to a tile: 1 or 8. */
  lanes: number;
  biasRow: number;
  tileBytes: number;
}

export function tilingOf(course: Course): Tiling {
  const { hidden, batch } = course.settings;
  const inputs = inputCount(course);
  if (hidden === 1) {
    const biasRow = (inputs + 16) & ~15;
    return { lanes: 1, biasRow, tileBytes: 4 * (biasRow + 16) };
  }
  const biasRow = (inputs + 2) & ~1;
  return { lanes: 8, biasRow, tileBytes: 32 * ((biasRow + 4 + Math.max(batch, 32)) & ~1) };
}

/** Moves a network's hidden units into and out of the kernel's memory, and closes the gaps that dead ones leave. */
export class Units {
  /** Which of the network's units stands at each place. */
  #units: number[] = [];
  readonly #floats: Float32Array;
  readonly #words: Int32Array;
  readonly #course: Course;
  readonly #tiling: Tiling;

  constructor(buffer: ArrayBuffer, course: Course) {
    this.#floats = new Float32Array(buffer);
    this.#words = new Int32Array(buffer);
    this.#course = course;
    this.#tiling = tilingOf(course);
  }

  get tiles(): number {
    return Math.ceil(this.#units.length / this.#tiling.lanes);
  }

  /** The index of a place's number in a row. The rows after the inputs' are bias, output weight and mask. */
  #at(place: number, row: number): number {
    const { lanes, tileBytes } = this.#tiling;
    return (WEIGHTS + Math.floor(place / lanes) * tileBytes) / 4 + row * lanes + (place % lanes);
  }

  write([hidden, output]: Layer[]): void {
    const { lanes, biasRow, tileBytes } = this.#tiling;
    const count = hidden.biases.length;
    const inputs = inputCount(this.#course);
    const floats = this.#floats;
    this.#units = range(count);
    floats.fill(0, WEIGHTS / 4, (WEIGHTS + this.tiles * tileBytes) / 4);
    for (let unit = 0; unit < count; unit++) {
      const first = this.#at(unit, 0);
      for (let row = 0; row < inputs; row++) floats[first + row * lanes] = hidden.weights[row * count + unit];
      floats[this.#at(unit, biasRow)] = hidden.biases[unit];
      floats[this.#at(unit, biasRow + 1)] = output.weights[2 * unit + 1];
      this.#words[this.#at(unit, biasRow + 2)] = -1;
    }
    floats[OUTPUT_BIAS / 4] = output.biases[1];
  }

  read(): Layer[] {
    const count = this.#course.settings.hidden;
    const inputs = inputCount(this.#course);
    const hidden = { weights: new Float32Array(inputs * count), biases: new Float32Array(count) };
    const out = new Float32Array(count);
    this.#units.forEach((unit, place) => {
      for (let row = 0; row < inputs; row++)
        hidden.weights[row * count + unit] = this.#floats[this.#at(place, row)];
      hidden.biases[unit] = this.#floats[this.#at(place, this.#tiling.biasRow)];
      out[unit] = this.#floats[this.#at(place, this.#tiling.biasRow + 1)];
    });
    return [hidden, mirroredOutput(out, this.#floats[OUTPUT_BIAS / 4])];
  }

  #isDead(place: number): boolean {
    const { lanes, biasRow } = this.#tiling;
    const first = this.#at(place, 0);
    const isWeak = (row: number): boolean =>
      Math.abs(this.#floats[first + row * lanes]) < this.#course.dropBelow;
    if (!isWeak(biasRow + 1)) return false;
    for (let row = inputCount(this.#course) - 1; row >= 0; row--) if (!isWeak(row)) return false;
    return true;
  }

  dropDead(): void {
    const { lanes, biasRow } = this.#tiling;
    for (let place = this.#units.length - 1; place >= 0; place--) {
      if (!this.#isDead(place)) continue;
      const to = this.#at(place, 0);
      const from = this.#at(this.#units.length - 1, 0);
      for (let offset = 0; offset <= (biasRow + 2) * lanes; offset += lanes) {
        this.#words[to + offset] = this.#words[from + offset];
        this.#words[from + offset] = 0;
      }
      this.#units[place] = this.#units.at(-1)!;
      this.#units.pop();
    }
  }
}
