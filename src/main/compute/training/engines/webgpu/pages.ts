import { mirroredOutput, type Layer } from '../../engine.ts';
import type { Layout } from './layout.ts';

/** Fills `page` with a network's units from `firstUnit` on (layout.ts). */
export function writePage(
  page: Float32Array,
  { INPUTS, STRIDE }: Layout,
  [hidden, output]: Layer[],
  firstUnit: number,
): void {
  const width = 4 * STRIDE;
  const units = hidden.biases.length;
  const count = Math.min(width, units - firstUnit);
  const { weights } = hidden;
  if (count < width) page.fill(0);
  for (let row = 0; row < INPUTS; row++) {
    for (let k = 0; k < count; k++) page[row * width + k] = weights[row * units + firstUnit + k];
  }
  for (let k = 0; k < count; k++) {
    page[INPUTS * width + k] = hidden.biases[firstUnit + k];
    page[(INPUTS + 1) * width + k] = output.weights[2 * (firstUnit + k) + 1];
    page[(INPUTS + 2) * width + k] = firstUnit + k + 1;
  }
}

export function readPages(
  pages: Float32Array[],
  { INPUTS, STRIDE }: Layout,
  units: number,
  outputBias: number,
): Layer[] {
  const width = 4 * STRIDE;
  const hidden = { weights: new Float32Array(INPUTS * units), biases: new Float32Array(units) };
  const out = new Float32Array(units);
  for (const page of pages) {
    for (let k = 0; k < width; k++) {
      const unit = page[(INPUTS + 2) * width + k] - 1;
      if (unit < 0) continue;
      for (let row = 0; row < INPUTS; row++) hidden.weights[row * units + unit] = page[row * width + k];
      hidden.biases[unit] = page[INPUTS * width + k];
      out[unit] = page[(INPUTS + 1) * width + k];
    }
  }
  return [hidden, mirroredOutput(out, outputBias)];
}
