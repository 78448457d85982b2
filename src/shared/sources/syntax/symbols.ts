import { readNumber } from '../../formats/cells.ts';
import { UNDEFINED, type Value } from './table.ts';

export const MEANINGS = { plus: 1, minus: 0, undefined: UNDEFINED, unknown: null } satisfies Record<
  string,
  Value
>;
export type Meaning = keyof typeof MEANINGS;

/** A meaning; a fuzzy value; one state of a multistate feature; or, if the file can't say, nothing. */
export type Sense = Meaning | number | 'state' | undefined;

/** Excel writes TRUE and FALSE in its user's language. */
const WORDS = new Map<string, Meaning>([
  ...['yes', 'y', 'true', 'present', 'wahr', 'vrai', 'verdadero', 'vero'].map(
    (word) => [word, 'plus'] as const,
  ),
  ...['no', 'n', 'false', 'absent', 'falsch', 'faux', 'falso'].map((word) => [word, 'minus'] as const),
  ...['', 'na', 'nan', '<na>', '#n/a', 'null', 'unknown', 'not known', '-1'].map(
    (word) => [word, 'unknown'] as const,
  ),
  ['undefined', 'undefined'],
]);

export const meaningOfWord = (symbol: string): Meaning | undefined => WORDS.get(symbol);

/** One spelling for each symbol, whatever its dash, decimal mark or case. */
export function normaliseSymbol(cell: string): string {
  const plain = cell
    .trim()
    .toLowerCase()
    .replace(/^'/, '')
    .replace(/^[−–—‐‑]/, '-')
    .normalize('NFKC')
    .replace('⁄', '/');
  const number = plain === '1/2' ? 0.5 : readNumber(plain);
  return Number.isNaN(number) ? plain : String(number);
}

export function isSymbol(cell: string): boolean {
  const symbol = normaliseSymbol(cell);
  return (
    cell !== '' && (/^([+?-]|n\/a)$/.test(symbol) || WORDS.has(symbol) || !Number.isNaN(readNumber(symbol)))
  );
}

/** What each symbol means, judged by the company it keeps. `counts` has every normalised symbol of a table. */
export function guessSenses(counts: Map<string, number>): Map<string, Sense> {
  const count = (symbol: string): number => counts.get(symbol) ?? 0;
  const signs = count('+') + count('-') > count('1') && (count('+') > 0 || count('1') === 0);
  const numbers = [...counts.keys()].map(readNumber);
  const graded = numbers.some((number) => number > 0 && number < 1);
  const statesFromOne = count('0') === 0 && count('2') > 0;

  function senseOf(symbol: string): Sense {
    if (WORDS.has(symbol)) return WORDS.get(symbol);
    // In Longobardi's files ? is undefined, unless another symbol already is.
    if (symbol === '?')
      return graded || count('-1') > 0 || count('undefined') > 0 || (signs ? count('0') > 0 : count('2') > 0)
        ? 'unknown'
        : 'undefined';
    const number = readNumber(symbol);
    if (number > 0 && number < 1) return number === UNDEFINED ? 'undefined' : number;
    if (symbol !== 'n/a' && /\p{L}/u.test(symbol)) return 'state';
    if (signs)
      return symbol === '+' ? 'plus' : symbol === '-' ? 'minus' : symbol === '0' ? 'undefined' : undefined;
    if (symbol === '0') return 'minus';
    if (symbol === '1' && !statesFromOne) return 'plus';
    return /^\d+$/.test(symbol) ? 'state' : undefined;
  }
  return new Map([...counts.keys()].map((symbol) => [symbol, senseOf(symbol)]));
}
