import { Random } from '../../random.ts';

const MOST_QUARTETS = 10_000_000;
const SAMPLE = 2_000_000;

/** Visits every set of four rows or, where they are too many, a random sample. Returns whether it sampled. */
export function forQuartets(
  size: number,
  seed: number,
  visit: (a: number, b: number, c: number, d: number) => void,
): boolean {
  if ((size * (size - 1) * (size - 2) * (size - 3)) / 24 <= MOST_QUARTETS) {
    for (let a = 0; a < size; a++)
      for (let b = a + 1; b < size; b++)
        for (let c = b + 1; c < size; c++) for (let d = c + 1; d < size; d++) visit(a, b, c, d);
    return false;
  }
  const random = new Random(seed, 'quartets');
  for (let drawn = 0; drawn < SAMPLE;) {
    const a = random.below(size);
    const b = random.below(size);
    const c = random.below(size);
    const d = random.below(size);
    if (a === b || a === c || a === d || b === c || b === d || c === d) continue;
    visit(a, b, c, d);
    drawn++;
  }
  return true;
}
