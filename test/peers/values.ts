import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { INPUTS } from './inputs.ts';

export const INPUTS_HASH = hash('sha256', JSON.stringify(INPUTS));
export const valuesFile = (peer) => join(import.meta.dirname, `values/${peer}.json`);

export function valuesOf(peer) {
  const values = JSON.parse(readFileSync(valuesFile(peer), 'utf8'));
  if (values.inputs !== INPUTS_HASH) throw new Error('The inputs have changed. Run test/peers/make.ts.');
  return values;
}

/** The cells above the diagonal, row by row, which is how the peers list pairs. */
export function above(values) {
  const size = Math.sqrt(values.length);
  return [...values].filter((_, cell) => cell % size > Math.floor(cell / size));
}

/** NaN if either has a cell that the other lacks. */
export const largestGap = (ours, theirs) =>
  ours.length === theirs.length && ours.length > 0
    ? Math.max(...Array.from(ours, (value, k) => Math.abs(value - theirs[k])))
    : NaN;
