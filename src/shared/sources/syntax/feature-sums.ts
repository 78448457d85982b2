import { range, sum } from '../../arrays.ts';
import { workspace } from '../../kernels/workspace.ts';
import type { Random } from '../../random.ts';
import { formulaOf, termsOf, type SyntaxDistance, type Term } from './feature-terms.ts';
import { readFeature } from './features.ts';
import type { Value } from './table.ts';

/** Measures one table again and again. Distances go above the diagonal of `out`, NaN where nothing can be compared. */
export interface Measurer {
  /** From the features that were `drawn`, or all. Returns whether every pair has a distance. */
  fill(out: Float64Array, drawn?: readonly number[]): boolean;
  /** From another pivot. */
  fillFrom(out: Float64Array, pivot: Float64Array): void;
  /** From now on, each feature's values are those of the table dealt anew among the languages. */
  shuffle(random: Random): void;
}

/** Terms are rounded to multiples of this. Every sum is then exact: zero is zero, and no order matters. */
const GRAIN = 2 ** -32;
const rounded = (value: number): number => Math.floor(value / GRAIN + 1 / 2) * GRAIN;

/** A feature with more than its share of these, as one with many fuzzy values has, is summed pair by pair. */
const MOST_TERMS = 2 ** 22;

/**
 * Any distance, feature by feature. A pair starts from the terms of every feature's commonest state; each language
 * adds a correction for where it departs from that, and only where both depart is there work for the pair. So a
 * feature costs k²/2 steps for its k departures, and a wide table of rare values is cheap.
 */
export function featureMeasurer(
  rows: readonly (readonly Value[])[],
  columnsByFeature: number[][],
  distance: SyntaxDistance,
  ownPivot: readonly number[] | null,
): Measurer {
  const [size, width] = [rows.length, columnsByFeature.length];
  const { compares, pivoted, rescaled } = formulaOf(distance);
  const features = columnsByFeature.map((columns) => readFeature(rows, columns));
  const compared = features.map(({ stands }) => stands.map(compares));
  const termsFor = features.map((feature) => termsOf(distance, feature));
  const tableSizes = features.map(({ stands: { length } }) =>
    length ** 2 * width > MOST_TERMS ? 0 : length ** 2,
  );
  const listSizes = features.map(({ counts }) => size - counts[0]);
  const space = workspace({
    states: Math.ceil((size * width) / 4),
    lists: Math.ceil(sum(listSizes) / 2),
    tables: 2 * sum(tableSizes),
    weights: 4 * width,
    own: 2 * size,
    sums: 2 * size,
  });
  const { tables, weights, own, sums } = space;
  const states = new Uint16Array(tables.buffer, space.states.byteOffset, size * width);
  const places = new Uint32Array(tables.buffer, weights.byteOffset, 8 * width);
  const [tableStarts, listStarts] = [tableSizes, listSizes].map((sizes) => {
    let end = 0;
    return sizes.map((one) => (end += one) - one);
  });

  function deal(order: (states: Uint16Array) => Uint16Array): void {
    features.forEach((feature, f) => {
      const dealt = order(feature.states);
      for (let row = 0; row < size; row++) states[row * width + f] = dealt[row];
    });
  }
  deal((given) => given);

  let terms: ((first: number, second: number) => Term)[];
  let tabulated: ArrayLike<number> | null | undefined;

  /** A feature's table starts with the term of its commonest state. Each other state's row has its correction alone, then with each. */
  function tabulate(pivot: ArrayLike<number> | null): void {
    tabulated = pivot;
    terms = termsFor.map((from) => from(pivot));
    tableSizes.forEach((cells, f) => {
      const count = Math.sqrt(cells);
      const start = 2 * tableStarts[f];
      for (let s = 0; s < count; s++) {
        const row = start + 2 * s * count;
        for (let t = 0; t <= s; t++) {
          const term = terms[f](s, t);
          for (let side = 0; side < 2; side++) {
            const known =
              (s && tables[start + side]) + (t && tables[row + side] + tables[start + 2 * t * count + side]);
            tables[row + 2 * t + side] = rounded(term[side]) - known;
            if (t > 0) tables[start + 2 * (t * count + s) + side] = tables[row + 2 * t + side];
          }
        }
      }
    });
  }

  const all = range(width);
  const times = new Float64Array(width);

  const shareAny = (i: number, j: number): boolean =>
    all.some((f) => times[f] > 0 && compared[f][states[i * width + f]] && compared[f][states[j * width + f]]);

  function addPairByPair(f: number, i: number): void {
    const [term, state] = [terms[f], states[i * width + f]];
    for (let j = i + 1; j < size; j++) {
      const found = term(state, states[j * width + f]);
      sums[2 * j] += times[f] * rounded(found[0]);
      sums[2 * j + 1] += times[f] * rounded(found[1]);
    }
  }

  function divideRow(out: Float64Array, i: number, difference: number, extent: number): boolean {
    const scale = rescaled ? width : 1;
    let complete = true;
    for (let j = i + 1, at = i * size + j; j < size; j++, at++) {
      const whole = extent + sums[2 * j + 1];
      if (whole > 0) out[at] = ((difference + sums[2 * j]) * scale) / whole;
      else if (pivoted && shareAny(i, j)) out[at] = 0;
      else [out[at], complete] = [NaN, false];
    }
    return complete;
  }

  function measure(out: Float64Array, drawn?: readonly number[]): boolean {
    times.fill(0);
    for (const f of drawn ?? all) times[f]++;
    const untabulated: number[] = [];
    let [count, difference, extent] = [0, 0, 0];
    for (let f = 0; f < width; f++) {
      if (times[f] === 0) continue;
      if (tableSizes[f] === 0) {
        untabulated.push(f);
        continue;
      }
      difference += times[f] * tables[2 * tableStarts[f]];
      extent += times[f] * tables[2 * tableStarts[f] + 1];
      weights[4 * count] = times[f];
      const at = 8 * count++;
      places[at + 2] = 2 * f;
      places[at + 3] = tables.byteOffset + 16 * tableStarts[f];
      places[at + 4] = 16 * Math.sqrt(tableSizes[f]);
      places[at + 5] = places[at + 6] = space.lists.byteOffset + 4 * listStarts[f];
    }
    let complete = true;
    // A replicate that fails is of no further use.
    for (let i = size - 1; i >= 0 && (complete || !drawn); i--) {
      const row = states.byteOffset + 2 * i * width;
      space.sumRow(i, size, row, weights.byteOffset, count, own.byteOffset, sums.byteOffset);
      for (const f of untabulated) addPairByPair(f, i);
      complete = divideRow(out, i, difference + own[2 * i], extent + own[2 * i + 1]) && complete;
    }
    return complete;
  }

  return {
    fill(out, drawn) {
      if (tabulated !== ownPivot) tabulate(ownPivot);
      return measure(out, drawn);
    },
    fillFrom(out, pivot) {
      tabulate(pivot);
      measure(out);
    },
    shuffle: (random) => deal((given) => random.shuffle(given.slice())),
  };
}
