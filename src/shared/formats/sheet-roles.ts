// Which rows and columns of a sheet hold values. One rule serves both, since a table may be either way round.
import { isSymbol } from '../sources/syntax/symbols.ts';
import { headingOf, isBookkeeping, type Heading } from './headings.ts';
import { omit, type Role, type Verdict } from './layout.ts';
import type { Notation, Profile } from './notation.ts';

/** A row or a column. */
export interface Line extends Profile {
  title: string;
}

export interface Company {
  /** What a line of values stands for. */
  holds: 'language' | 'parameter';
  isLanguage(label: string): boolean;
  /** The user has said that there are features with several states. */
  hasStates: boolean;
  /** In a sheet that Stammbaum wrote, a language or parameter may have any name. */
  isOwn: boolean;
  /** Most of the table's values are words for states. */
  isWorded: boolean;
}

const FACTS = ['glottocode', 'iso', 'family', 'latitude', 'longitude'] as const;

/** What lines that lie among languages can say of each parameter, and the other way round. */
export const DESCRIBING: Record<Company['holds'], Role[]> = {
  language: ['names', 'implications'],
  parameter: ['names', ...FACTS],
};
const ROLE_OF: Partial<Record<Heading, Role>> = {
  ...Object.fromEntries(FACTS.map((fact) => [fact, fact])),
  name: 'names',
  language: 'names',
  parameter: 'names',
  condition: 'implications',
};

/** Such as FGM, P12, GB020 or 7. */
export const looksLikeParameter = (label: string): boolean =>
  /^([A-Z]{3}|[A-Za-z]{0,3}[ _]?\d{1,3}[A-Za-z]?)$/.test(label);
const isCode = (label: string, holds: Company['holds']): boolean =>
  (holds === 'language' ? /^[\p{L}\p{N}]{1,4}$/u : /^\p{L}$/u).test(label) || looksLikeParameter(label);

const isBrief = ({ distinct }: Line): boolean => distinct.every(({ length }) => length <= 60);

/** Words that could be the states of a feature, such as SOV or "no dominant order". */
const isStates = (line: Line): boolean =>
  line.notation === 'text' && isBrief(line) && line.distinct.length <= Math.max(4, line.filled / 2);

/** A value with a gloss or a doubt, such as +? or "- (rare)". */
const isGlossed = (cell: string): boolean => /^[([]?[-+−–01](?![\p{L}\p{N}]|[-/.,:]\d)/u.test(cell);

/** Notes in which a dash stands for "nothing to say". */
const isDashedNotes = ({ notation, distinct }: Line): boolean =>
  notation === 'signs' &&
  distinct.some((cell) => /^\p{L}.* /u.test(cell)) &&
  distinct.every((cell) => /^[-–—]$/.test(cell) || !isSymbol(cell));

/** Whether a table's values are mostly words for states, and whether a line is written as its other values are. */
export function findNotation(lines: Line[]): { isWorded: boolean; fits(line: Line): boolean } {
  const plain = lines.filter((line) => !headingOf(line.title) && !isBookkeeping(line) && !line.isNumbering);
  const coded = plain.filter(({ notation }) => /signs|words|numbers/.test(notation));
  const worded = plain.filter((line) => isStates(line) && line.distinct.length < line.filled);
  const isWorded = worded.length > Math.max(1, 2 * coded.length);
  const largest = coded.reduce((most, line) => Math.max(most, line.largest), 1);
  const [signs, words, numbers] = ['signs', 'words', 'numbers'].map(
    (one) => coded.filter((line) => line.notation === one).length,
  );
  const usual = Math.max(signs, words, numbers);
  const counts: Partial<Record<Notation, number>> = { signs, words, numbers };
  const isUsual = (count?: number): boolean =>
    count !== undefined && (isWorded || usual < 2 || 2 * count >= usual + 1);
  return {
    isWorded,
    fits: (line) =>
      line.notation === 'zeros' ||
      (isUsual(counts[line.notation]) &&
        !(headingOf(line.title) && (line.isNumbering || line.largest > largest))),
  };
}

export function judgeLines(
  lines: Line[],
  { holds, isLanguage, hasStates, isOwn, isWorded }: Company,
): Verdict[] {
  const { fits } = findNotation(lines);
  const fitting = lines.map(fits);
  const [first, last] = [fitting.indexOf(true), fitting.lastIndexOf(true)];
  const titles = lines.flatMap(({ title }, k) => (fitting[k] ? title : []));
  const areCodes = 2 * titles.filter((title) => isCode(title, holds)).length > titles.length;
  const resembles = (title: string): boolean =>
    (areCodes && isCode(title, holds)) || (holds === 'language' && isLanguage(title));

  // One language doesn't have counts or fractions where all the others have ones and zeros.
  const graded = lines.filter((line, k) => fitting[k] && line.graded > 0);
  const isOdd = (line: Line): boolean =>
    holds === 'language' &&
    titles.length > 3 &&
    graded.length === 1 &&
    2 * line.graded > line.known &&
    line.title !== '';

  function judgeText(line: Line, k: number): Verdict {
    const { title, distinct, known, length } = line;
    const isFeature =
      holds === 'parameter' &&
      isStates(line) &&
      distinct[0] !== title &&
      ((hasStates && k > first) ||
        (2 * known > length &&
          (resembles(title) ||
            (k > first && k < last) ||
            distinct.every((cell) => /^[A-Z/]{1,7}$/.test(cell)))));
    // A language whose values are mistyped, or ticks, is asked about and not left out.
    const isMarks =
      resembles(title) && (distinct.every((cell) => cell.length === 1) || distinct.every(isGlossed));
    return title && ((isWorded && isBrief(line) && distinct[0] !== title) || isFeature || isMarks)
      ? { role: 'values' }
      : omit('as text, not values');
  }

  return lines.map((line, k): Verdict => {
    const heading = headingOf(line.title);
    if (line.filled === 0 && !heading) return omit('for having no values');
    if (isOwn && line.filled > 0 && (fitting[k] || line.notation === 'unknown')) return { role: 'values' };
    // Among short labels, Ok and Lat are languages, if their cells could be a language's.
    const couldBe = line.notation === 'signs' ? fitting[k] : line.notation === 'unknown' && line.filled > 0;
    if (couldBe && areCodes && isCode(line.title, holds)) return { role: 'values' };
    if (heading && !fitting[k]) {
      const role = ROLE_OF[heading];
      return role && DESCRIBING[holds].includes(role) ? { role } : omit('as notes or numbering');
    }
    if (isBookkeeping(line) || (line.isNumbering && !line.title)) return omit('as notes or numbering');
    if (!resembles(line.title) && !isWorded) {
      if (!hasStates && isDashedNotes(line)) return omit('as text, not values');
      if (line.known === 0 && 2 * line.filled < line.length) return omit('for having no values');
    }
    if (isOdd(line) && !resembles(line.title)) return omit('for being written unlike the values');
    if (fitting[k] || line.notation === 'unknown' || (isWorded && /signs|words|numbers/.test(line.notation)))
      return { role: 'values' };
    if (line.notation === 'text') return judgeText(line, k);
    return !line.title || resembles(line.title)
      ? { role: 'values' }
      : omit('for being written unlike the values');
  });
}
