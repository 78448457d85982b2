// What one row or column of a sheet of concepts by languages holds.
import { nameKey } from '../../wording.ts';
import { readNumber } from '../cells.ts';
import { GLOTTOCODE, isBookkeeping, plainHeading } from '../headings.ts';
import { omit, type Verdict } from '../layout.ts';
import { isMissing, isSetCodes } from './cells.ts';
import { factOf, type Fact } from './headings.ts';

/** A row or a column, with the cells that it has within the body of the sheet. */
export interface Strip {
  number: number;
  title: string;
  cells: string[];
}

const SETS = /\b(cog\w*|sets?|class(es)?)\b|#$/i;
const LOANS = /\b(loan\w*|borrow\w*)\b/i;
const NOTES =
  /\b(notes|comments?|remarks?|sources|references?|informants?|consultants?|speakers?|concepticon\w*|elicit\w*|collect(ed|or)\b.*|recorded.*)\b|\snote$/i;
/** Of what describes a concept or a language. Some of these are concepts too, further on in a list. */
export const DESCRIPTION =
  /\b(gloss\w*|translation|meaning|concept|pos|part of speech|word class|category|domain|semantic field|swadesh|rank|id|no|nr|number|index|note|source|region|district|province|county|country|area|branch|(sub)?group|date|year|age|sex|gender|population|description|village|site|location|dialect|language)\b/i;
export const isCapitalised = (cell: string): boolean => /^\p{Lu}/u.test(cell);
const FITS: Record<Fact, (cell: string) => boolean> = {
  glottocode: (cell) => GLOTTOCODE.test(cell),
  iso: () => true,
  family: isCapitalised,
  latitude: (cell) => /\d/.test(cell),
  longitude: (cell) => /^[EW]?[^\p{L}]*\d\P{Ll}*$/u.test(cell),
};

export const filled = ({ cells }: Strip): string[] => cells.filter((cell) => !isMissing(cell));
export const mostly = (cells: string[], test: (cell: string) => boolean): boolean =>
  cells.filter(test).length > 0.8 * cells.length;
export const isNumbers = (strip: Strip): boolean =>
  mostly(filled(strip), (cell) => isSetCodes(cell) || !Number.isNaN(readNumber(cell)));
export const wordsOf = (title: string): string => title.replace(/[_.]/g, ' ').trim();

export const isHeadedSets = (title: string): boolean => SETS.test(wordsOf(title));

const SETS_OR_LOANS = new RegExp(`${SETS.source}|${LOANS.source}`, 'gi');
/** Whose sets or loan marks a heading announces, as `plainHeading` gives it: "aru" for "Cognate set (Aru)". */
export const ownerNamedIn = (title: string): string =>
  plainHeading(wordsOf(title).replace(SETS_OR_LOANS, ''));

/** Of a strip among the languages. */
const describesConcepts = (title: string): boolean =>
  NOTES.test(title) ||
  DESCRIPTION.exec(title)?.[0] === title ||
  /\b(gloss\w*|translation|meaning)\b|^(note|source)\b/i.test(title) ||
  isBookkeeping({ title, notation: '' });

/** Of a strip among the concepts, where "source" or "speaker" may be one. `owner` is the concept before it. */
function describesLanguages(
  strip: Strip,
  owner: Strip | undefined,
  follows: boolean,
  isLast: boolean,
): boolean {
  const title = wordsOf(strip.title);
  const isProse = mostly(filled(strip), (cell) => isCapitalised(cell) || cell.split(' ').length > 2);
  const standsOut = owner !== undefined && isCapitalised(title) && !isCapitalised(owner.title);
  if (/^(notes|comments|remarks)$|^(note|source)s?:/i.test(title)) return true;
  if (NOTES.test(title)) return follows || !owner || isProse || standsOut;
  return (!owner || isLast) && DESCRIPTION.test(title) && (isProse || standsOut || isNumbers(strip));
}

/** `areConcepts` says which side these are. `coded` says that the whole sheet has cognate sets in place of forms. */
export function judge(
  strips: Strip[],
  areConcepts: boolean,
  coded: boolean,
  given: Map<number, Verdict>,
): Verdict[] {
  const alternates = strips.filter((strip) => !strip.title && isNumbers(strip)).length >= strips.length / 4;
  // A lone column of this kind before the forms classes the concepts.
  const haveSets = strips.filter(({ title }) => isHeadedSets(title)).length > 1;
  const titles = new Set(strips.map(({ title }) => plainHeading(title)).filter(Boolean));
  let owner: Strip | undefined;
  function verdictOn(strip: Strip, k: number): Verdict {
    const [title, cells] = [wordsOf(strip.title), filled(strip)];
    if (cells.length === 0) return omit('for having no forms');
    const fact = areConcepts ? factOf(title) : undefined;
    const isFact = fact && (/itude$/i.test(title) || mostly(cells, FITS[fact]));
    if (isFact && (!owner || fact !== 'family')) return { role: fact };
    const follows = owner !== undefined && nameKey(title).startsWith(nameKey(wordsOf(owner.title)));
    const hasOwner = owner !== undefined || titles.has(ownerNamedIn(title));
    if (hasOwner && LOANS.test(title) && (follows || !areConcepts || new Set(cells).size <= 3))
      return { role: 'loans' };
    const leads = haveSets && isNumbers(strip) && !areConcepts && /cog/i.test(title);
    if ((hasOwner || leads) && SETS.test(title) && (follows || !areConcepts || (!coded && isNumbers(strip))))
      return { role: 'sets' };
    if (!coded && isNumbers(strip))
      return owner && (follows || (!title && alternates))
        ? { role: 'sets' }
        : omit('for having only numbers');
    // Such as dates.
    if (!coded && mostly(cells, (cell) => !/\p{L}/u.test(cell))) return omit('for having only numbers');
    if (!owner && areConcepts && plainHeading(title) === 'name' && mostly(cells, isCapitalised))
      return { role: 'names' };
    if (
      areConcepts
        ? describesLanguages(strip, owner, follows, k === strips.length - 1)
        : describesConcepts(title)
    )
      return omit('as notes');
    return title || (areConcepts && owner) ? { role: 'values' } : omit('for having no name');
  }
  return strips.map((strip, k) => {
    const verdict = given.get(strip.number) ?? verdictOn(strip, k);
    if (verdict.role === 'values') owner = strip;
    return verdict;
  });
}
