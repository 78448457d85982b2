import { range, sum } from '../../arrays.ts';
import { workspace } from '../../kernels/workspace.ts';
import { formulaOf, termsOf, type SyntaxDistance, type Term } from './feature-terms.ts';
import type { Feature } from './features.ts';

/** How many pairs the kernel measures at once. */
export const BATCH = 8;

/** A feature with more than its share of these, as one with many fuzzy values has, is summed pair by pair. */
const MOST_TERMS = 2 ** 22;

/** Measures languages that are not in a table, as the table's own are measured. */
export interface Ruler {
  /** Only the features that both of these know count from now on. At first all do. */
  restrict(first: Uint8Array, second: Uint8Array): void;
  /** From language `a` to each of the batch that starts at `b`, or NaN. The array is reused. */
  measure(a: number, b: number): Float64Array;
}

/** `drawn` has each language's state, feature by feature. Under `rarity` the weights stay the real table's. */
export function rulerOf(
  features: Feature[],
  drawn: Uint16Array,
  distance: SyntaxDistance,
  pivot: number[] | null,
): Ruler {
  const { compares, pivoted, rescaled } = formulaOf(distance);
  const width = features.length;
  const size = drawn.length / width;
  const terms = features.map((feature) => {
    const [term, compared] = [termsOf(distance, feature)(pivot), feature.stands.map(compares)];
    return (s: number, t: number): Term => {
      const [difference, extent] = term(s, t);
      // Two languages that both equal the pivot are 0 apart, and not incomparable.
      return [difference, extent || (pivoted && compared[s] && compared[t] ? 1e-300 : 0)];
    };
  });
  const sides = features.map(({ stands: { length } }) => (length ** 2 * width > MOST_TERMS ? 0 : length));
  const { sumPairTerms, states, squares, places, listed, sums } = workspace({
    states: Math.ceil(drawn.length / 4),
    squares: 2 * sum(sides.map((side) => side ** 2)),
    places: width,
    listed: width,
    sums: 2 * BATCH,
  });
  new Uint16Array(sums.buffer, states.byteOffset).set(drawn);
  const tables = new Uint32Array(sums.buffer, places.byteOffset, 2 * width);
  let end = 0;
  sides.forEach((side, f) => {
    tables.set([squares.byteOffset + 8 * end, side], 2 * f);
    for (let s = 0; s < side; s++) for (let t = 0; t < side; t++, end += 2) squares.set(terms[f](s, t), end);
  });

  const over = new Uint32Array(sums.buffer, listed.byteOffset, width);
  over.set(range(width));
  const untabulated = range(width).filter((f) => sides[f] === 0);
  let [count, slow] = [width, untabulated];
  const [statesAt, overAt, tablesAt, sumsAt] = [states, over, tables, sums].map(
    ({ byteOffset }) => byteOffset,
  );
  const scale = rescaled ? width : 1;
  const distances = new Float64Array(BATCH);
  return {
    restrict(first, second) {
      count = 0;
      for (let f = 0; f < width; f++) {
        over[count] = f;
        count += first[f] & second[f];
      }
      if (untabulated.length) slow = untabulated.filter((f) => first[f] & second[f]);
    },
    measure(a, b) {
      sumPairTerms(statesAt, size, a, b, overAt, count, tablesAt, sumsAt);
      for (let k = 0; k < BATCH; k++) {
        for (const f of slow) {
          const term = terms[f](drawn[f * size + a], drawn[f * size + b + k]);
          sums[2 * k] += term[0];
          sums[2 * k + 1] += term[1];
        }
        distances[k] = (sums[2 * k] * scale) / sums[2 * k + 1];
      }
      return distances;
    },
  };
}
