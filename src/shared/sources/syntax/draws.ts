import { range } from '../../arrays.ts';
import type { Random } from '../../random.ts';
import { UNDEFINED } from './table.ts';

// Stored runs are repeated from their seeds, so the order of these draws is fixed for good.

export const PIVOT_CLASSES = ['α', 'β', 'γ', 'δ'] as const;

/**
 * Writes a pivot uniform on [0, 1]^n, and returns its class. In a feature with several states it leans as far
 * from undefined as in any other, towards a random one of them.
 */
export function drawPivot(pivot: Float64Array, features: number[][], random: Random): number {
  let offset = -features.length / 4;
  for (const columns of features) {
    const value = (pivot[columns[0]] = random.fraction());
    const leaning = Math.abs(value - UNDEFINED);
    offset += leaning;
    if (columns.length === 1) continue;
    for (const column of columns) pivot[column] = 0;
    pivot[columns[random.below(columns.length)]] = UNDEFINED + leaning;
  }
  // The pivot's distance from all 1/2 has mean n/4 and deviation √(n/48).
  const deviations = Math.floor(Math.abs(offset) / Math.sqrt(features.length / 48));
  return Math.min(PIVOT_CLASSES.length - 1, deviations);
}

export const COLUMNS_REPLACED = 6;

/** The features of one replicate, of `count` in all. */
export const FEATURE_DRAWS = {
  /** With replacement (Felsenstein 1985). */
  bootstrap: (count: number, random: Random): number[] =>
    new Array<number>(count).fill(0).map(() => random.below(count)),
  /**
   * Six different features are overwritten with copies of six different ones, as in the scripts of Ceolin, Guardiano,
   * Irimia & Longobardi (2020). The rest stay, so it gives far higher numbers than the bootstrap.
   */
  sixColumns(count: number, random: Random): number[] {
    const drawn = range(count);
    const [places, copies] = [0, 1].map(() => random.shuffle(range(count), COLUMNS_REPLACED));
    for (let k = 0; k < COLUMNS_REPLACED; k++) drawn[places[k]] = copies[k];
    return drawn;
  },
};

export type FeatureTest = keyof typeof FEATURE_DRAWS;
