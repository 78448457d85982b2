import { compareText } from '../../arrays.ts';
import type { Sense } from './symbols.ts';

export const MOST_STATES = 50;

/** A symbol of a table, in whichever spellings. */
export interface Tallied {
  symbol: string;
  /** As the file first writes it. */
  written: string;
  count: number;
  sense: Sense;
}

const isNumber = ({ symbol }: Tallied): boolean => /^\d+$/.test(symbol);

export const byState = (a: Tallied, b: Tallied): number =>
  isNumber(a) && isNumber(b) ? Number(a.symbol) - Number(b.symbol) : compareText(a.symbol, b.symbol);

/** Even where a format provides for states, one word among ones and zeros is likelier a slip. */
export const strayState = (features: Tallied[][]): Tallied | undefined =>
  features
    .filter((states) => states.some(({ symbol }) => symbol === '0'))
    .map((states) => states.filter(({ symbol }) => !/^[01]$/.test(symbol)))
    .find(
      ([state, ...others]) => others.length === 0 && state?.count === 1 && /\D\D/.test(state.symbol),
    )?.[0];

/**
 * A symbol of a spreadsheet that may be no state at all, but a slip, a code for "missing", or yes and no in other
 * words. `features` has the states of each parameter that is not simply yes or no, out of `width` parameters.
 */
export function doubtfulState(features: Tallied[][], width: number): Tallied | undefined {
  const states = [...new Set(features.flat())].filter(({ sense }) => sense === 'state');
  const words = states.filter((state) => !isNumber(state));
  const numbers = new Set(
    features
      .flat()
      .filter(isNumber)
      .map(({ symbol }) => Number(symbol)),
  );
  for (const feature of features) {
    const own = feature.filter((state) => words.includes(state));
    const isMixed = feature.some(
      ({ symbol, sense }) => /^[+01-]$/.test(symbol) || (own.length === 1 && sense !== 'state'),
    );
    if (own.length > 0 && isMixed) return own[0];
  }
  if (words.length === 1 || (words.length === 2 && features.length === width && width > 2)) return words[0];
  return states.filter(isNumber).find(({ symbol, count }) => {
    const number = Number(symbol);
    // Beside 0 and 1 alone, 2 is as often "both" or "undefined".
    if (number === 2 && numbers.has(0) && !numbers.has(3)) return true;
    return number > 1 && (!numbers.has(number - 1) || (count === 1 && states.length === 1));
  });
}
