import { range } from '../arrays.ts';
import { meaningOfWord, normaliseSymbol } from '../sources/syntax/symbols.ts';
import { readNumber } from './cells.ts';

/** + and -; yes and no; 1, fractions and numbered states; other numbers; and anything else. */
const NOTATIONS = ['signs', 'words', 'numbers', 'measures', 'text'] as const;
/** 0 goes with signs as with numbers, and marks for unknown go with anything. */
export type Notation = (typeof NOTATIONS)[number] | 'zeros' | 'unknown';

const MOST_STATE = 20;
const SAMPLE = 16;
const STEPS = range(SAMPLE).map((k) => k / SAMPLE);

/** What one row or column of a sheet holds. */
export interface Profile {
  notation: Notation;
  length: number;
  /** Cells that are not empty, and the different things in them. */
  filled: number;
  distinct: string[];
  /** Cells that are neither empty nor marked unknown. */
  known: number;
  largest: number;
  /** Cells with a number other than 0 and 1. */
  graded: number;
  isNumbering: boolean;
}

function notationOf(cell: string): Notation {
  const symbol = normaliseSymbol(cell);
  const [meaning, number] = [meaningOfWord(symbol), readNumber(symbol)];
  if (meaning) return meaning === 'plus' || meaning === 'minus' ? 'words' : 'unknown';
  if (symbol === '?' || symbol === 'n/a') return 'unknown';
  if (symbol === '+' || symbol === '-') return 'signs';
  if (Number.isNaN(number)) return 'text';
  if (number === 0) return 'zeros';
  return number > 0 && (number < 1 || (Number.isInteger(number) && number <= MOST_STATE))
    ? 'numbers'
    : 'measures';
}

/** Profiles the lines of one sheet, looking at each spelling once. */
export function profiler(): (length: number, cellAt: (k: number) => string) => Profile {
  const notations = new Map<string, Notation>();
  function profile(cells: string[]): Profile {
    const counts = new Map<string, number>();
    for (const cell of cells) if (cell) counts.set(cell, (counts.get(cell) ?? 0) + 1);
    const tally = { signs: 0, words: 0, numbers: 0, measures: 0, text: 0, zeros: 0, unknown: 0 };
    let [filled, largest, graded] = [0, 0, 0];
    for (const [cell, count] of counts) {
      if (!notations.has(cell)) notations.set(cell, notationOf(cell));
      tally[notations.get(cell)!] += count;
      filled += count;
      if (notations.get(cell) !== 'numbers') continue;
      largest = Math.max(largest, readNumber(cell) || 0);
      if (readNumber(cell) !== 1) graded += count;
    }
    const { signs, words, numbers, measures, text, zeros, unknown } = tally;
    const most = Math.max(signs, words, numbers);
    const notation: Notation =
      2 * text > filled - unknown
        ? 'text'
        : 2 * measures > filled - unknown - text - zeros && measures > 1
          ? 'measures'
          : most > 0
            ? NOTATIONS.find((one) => tally[one] === most)!
            : zeros > 0
              ? 'zeros'
              : measures > 0
                ? 'measures'
                : 'unknown';
    return {
      notation,
      length: cells.length,
      filled,
      known: filled - unknown,
      distinct: [...counts.keys()],
      largest,
      graded,
      isNumbering: countsUp(cells),
    };
  }
  // Of a long line, a few cells spread along it are enough where they are plainly values, mostly as the last were.
  let last: Profile | undefined;
  return (length, cellAt) => {
    if (length > 4 * SAMPLE) {
      const sample = STEPS.map((step) => cellAt(Math.floor(step * length)));
      const isPlain = ({ distinct, notation }: Profile): boolean =>
        distinct.length < 5 &&
        /signs|words|numbers/.test(notation) &&
        sample.every((cell) => distinct.includes(cell)) &&
        sample.some((cell) => notations.get(cell) !== 'unknown');
      const found = last && isPlain(last) ? last : profile(sample);
      if (isPlain(found)) return { ...(last = found) };
    }
    return profile(range(length).map(cellAt));
  };
}

/** 1, 2, 3, or as pandas numbers its rows, 0, 1, 2, 3. */
export function countsUp(cells: string[]): boolean {
  let [first, count] = [1, 0];
  for (const cell of cells) {
    if (count === 0 && cell === '0') first = 0;
    if (cell && cell !== String(first + count++)) return false;
  }
  return count + first > 3;
}

export function commonest<T>(values: T[]): T | undefined {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}
