// A sheet of concepts by languages, either way round: which of its rows and columns hold what.
import { range } from '../../arrays.ts';
import { InputError } from '../../errors.ts';
import { checkListSize } from '../../sources/words/word-list.ts';
import type { WordChoices, WordLayout } from '../../sources/words/reading.ts';
import { nameKey } from '../../wording.ts';
import { readNumber, type Row } from '../cells.ts';
import { GLOTTOCODE, headingOf, isBookkeeping, plainHeading } from '../headings.ts';
import { chosenRoles, omit, sampleOf, type Part, type Role, type Verdict } from '../layout.ts';
import { isMissing, isSetCodes } from './cells.ts';
import { factOf, FACTS, isComment, isHeading, type Fact } from './headings.ts';

/** A row or a column, with the cells that it has within the body of the sheet. */
interface Strip {
  number: number;
  title: string;
  cells: string[];
}

const COMMON_CONCEPTS = new Set(
  (
    'i you we one two three person man woman fish bird dog louse tree leaf skin blood bone horn ear eye nose mouth tooth tongue ' +
    'knee hand foot head hair heart liver drink eat see hear die come sleep sun moon star water rain stone fire path mountain ' +
    'night full new name big small red black white good house mother father child egg'
  ).split(' '),
);

const SETS = /\b(cog\w*|sets?|class(es)?)\b|#$/i;
const LOANS = /\b(loan\w*|borrow\w*)\b/i;
/** No concept is called so. */
const NOTES =
  /\b(notes|comments?|remarks?|sources|references?|informants?|consultants?|speakers?|concepticon\w*|elicit\w*|collect(ed|or)\b.*|recorded.*)\b|\w.*\bnote$/i;
/** Of what describes a concept or a language. Some of these are concepts too, further on in a list. */
const DESCRIPTION =
  /\b(gloss\w*|translation|meaning|concept|pos|part of speech|word class|category|domain|semantic field|swadesh|rank|id|no|nr|number|index|note|source|region|district|province|county|country|area|branch|(sub)?group|date|year|age|sex|gender|population|description|village|site|location|dialect|language)\b/i;
const FITS: Record<Fact, (cell: string) => boolean> = {
  glottocode: (cell) => GLOTTOCODE.test(cell),
  iso: () => true,
  family: (cell) => /^\p{Lu}/u.test(cell),
  latitude: (cell) => /\d/.test(cell),
  longitude: (cell) => /^[^\p{L}]*\d/u.test(cell),
};

const filled = ({ cells }: Strip): string[] => cells.filter((cell) => !isMissing(cell));
const mostly = (cells: string[], test: (cell: string) => boolean): boolean =>
  cells.filter(test).length > 0.8 * cells.length;
const isNumbers = (strip: Strip): boolean =>
  mostly(filled(strip), (cell) => isSetCodes(cell) || !Number.isNaN(readNumber(cell)));
const wordsOf = (title: string): string => title.replace(/[_.]/g, ' ').trim();

/** The row that names the corner, or else the first that is about as full as the rest. */
export function findWideHeader(rows: Row[]): Row | undefined {
  const top = rows.filter(({ cells }) => !isComment(cells)).slice(0, 30);
  const counts = top.map(({ cells }) => cells.filter(Boolean).length);
  const full = top.filter((_, k) => counts[k] >= 2 && counts[k] >= Math.max(...counts) / 2);
  const namesCorner = ({ cells }: Row): boolean =>
    cells.slice(0, 3).some((cell) => isHeading(cell, 'concepts') || isHeading(cell, 'languages'));
  // Further down, "English" or "village" is the label of a row.
  const named = full
    .slice(0, 3)
    .find(
      (row, k) =>
        namesCorner(row) && (k === 0 || counts[top.indexOf(full[k - 1])] < counts[top.indexOf(row)] - 1),
    );
  return named ?? full[0];
}

function guessArrangement(
  corner: string,
  across: string[],
  down: string[],
  isLanguage: (name: string) => boolean,
): 'rows' | 'columns' {
  const share = (titles: string[], test: (title: string) => boolean): number =>
    titles.filter(test).length / (titles.length || 1);
  const likeLanguages = (titles: string[]): number =>
    share(titles, (title) => /^\p{Lu}/u.test(title) && isLanguage(title)) +
    share(titles, (title) => /^\p{Lu}/u.test(title)) / 2 -
    2 * share(titles, (title) => COMMON_CONCEPTS.has(nameKey(title).replace(/^to | ?\(.*/g, ''))) -
    Number(titles.some((title) => factOf(title) === 'latitude' || factOf(title) === 'glottocode'));
  const lead =
    2 * (Number(isHeading(corner, 'concepts')) - Number(isHeading(corner, 'languages'))) +
    likeLanguages(across.slice(0, 300)) -
    likeLanguages(down.slice(0, 300));
  if (Math.abs(lead) >= 0.2) return lead > 0 ? 'columns' : 'rows';
  throw new InputError(
    'Nothing says whether its languages are in the rows or the columns. Say which, or head the first column "Concept" or "Language".',
    {
      flags: '--languages-in rows, or --languages-in columns',
    },
  );
}

/** `areConcepts` says which side these are. `coded` says that the whole sheet has cognate sets in place of forms. */
function judge(
  strips: Strip[],
  areConcepts: boolean,
  coded: boolean,
  given: Map<number, Verdict>,
): Verdict[] {
  const alternates = strips.filter((strip) => !strip.title && isNumbers(strip)).length >= strips.length / 4;
  let owner: Strip | undefined;
  function verdictOn(strip: Strip, k: number): Verdict {
    const [title, cells] = [wordsOf(strip.title), filled(strip)];
    if (cells.length === 0) return omit('for having no forms');
    const fact = areConcepts ? factOf(title) : undefined;
    if (fact && mostly(cells, FITS[fact]) && (!owner || fact !== 'family')) return { role: fact };
    const follows = owner !== undefined && nameKey(title).startsWith(nameKey(wordsOf(owner.title)));
    if (owner && LOANS.test(title) && (follows || !areConcepts || new Set(cells).size <= 3))
      return { role: 'loans' };
    if (owner && SETS.test(title) && (follows || !areConcepts || (!coded && isNumbers(strip))))
      return { role: 'sets' };
    if (!coded && isNumbers(strip))
      return owner && (follows || (!title && alternates))
        ? { role: 'sets' }
        : omit('for having only numbers');
    if (!owner && areConcepts && plainHeading(title) === 'name' && mostly(cells, FITS.family))
      return { role: 'names' };
    const isProse = mostly(cells, (cell) => /^\p{Lu}| .* /u.test(cell));
    const describes = areConcepts
      ? (!owner || k === strips.length - 1) &&
        DESCRIPTION.test(title) &&
        (isProse || isNumbers(strip) || /^(note|source)\b/i.test(title))
      : DESCRIPTION.exec(title)?.[0] === title ||
        /\b(gloss\w*|translation|meaning)\b|^(note|source)\b/i.test(title) ||
        isBookkeeping({ title, notation: '' });
    if (NOTES.test(title) || describes) return omit('as notes');
    return title || (areConcepts && owner) ? { role: 'values' } : omit('for having no name');
  }
  return strips.map((strip, k) => {
    const verdict = given.get(strip.number) ?? verdictOn(strip, k);
    if (verdict.role === 'values') owner = strip;
    return verdict;
  });
}

/** `chosen` has the user's roles for rows, by line. */
export function layOutWide(
  rows: Row[],
  header: Row,
  chosen: Map<number, Verdict>,
  choices: WordChoices,
  isLanguage: (name: string) => boolean,
): WordLayout {
  const repeats = ({ cells }: Row): boolean => cells.join('\t') === header.cells.join('\t');
  const body = rows.filter(
    (row) => row.line > header.line && (chosen.has(row.line) || !(isComment(row.cells) || repeats(row))),
  );
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  // Each form may have its set and a note beside it.
  checkListSize(
    Math.ceil(Math.min(width, body.length) / 3),
    Math.ceil(Math.max(width, body.length) / 3),
    Math.ceil((width * body.length) / 15),
  );
  const columns = range(width).map((k): Strip => ({
    number: k + 1,
    title: header.cells[k] ?? '',
    cells: body.map(({ cells }) => cells[k] ?? ''),
  }));
  const given = chosenRoles(choices, 'columns', () => columns.map(({ number, title }) => [number, [title]]));
  const free = columns.slice(0, 6).filter((column) => !given.has(column.number) && filled(column).length);
  const names = ({ title }: Strip): boolean =>
    (isHeading(title, 'concepts') && !/^english$/i.test(title)) || isHeading(title, 'languages');
  const worded = free.filter((column) => !isNumbers(column));
  const labels =
    columns.find(({ number }) => given.get(number)?.role === 'labels') ??
    worded
      .slice(0, 3)
      .find(
        (column, k) =>
          names(column) &&
          (k === 0 || headingOf(worded[0].title) === 'label' || DESCRIPTION.test(wordsOf(worded[0].title))),
      ) ??
    // Sites may go by their numbers.
    free.slice(0, 1).find(names) ??
    worded.find((column) => !DESCRIPTION.test(wordsOf(column.title)) && !factOf(column.title)) ??
    free[0] ??
    columns[0];

  const others = columns.filter((column) => column !== labels);
  const arrangement =
    choices.arrangement ??
    guessArrangement(
      labels.title,
      others.map(({ title }) => title),
      labels.cells,
      isLanguage,
    );
  const after = others.filter(({ number }) => number > labels.number);
  const coded = after.filter((column) => mostly(filled(column), isSetCodes)).length > 0.75 * after.length;
  const leading = others.filter(
    ({ number }) =>
      number < labels.number &&
      !given.has(number) &&
      isNumbers(columns[number - 1]) &&
      !factOf(columns[number - 1].title),
  );
  for (const { number } of leading) given.set(number, omit('for having only numbers'));
  // Rows of facts, such as latitudes, don't say what a column holds.
  const isFactRow = (row: number): boolean =>
    arrangement === 'columns' && factOf(labels.cells[row]) !== undefined;
  const plain = others.map((column) => ({
    ...column,
    cells: column.cells.filter((_, row) => !isFactRow(row)),
  }));
  const columnVerdicts = judge(plain, arrangement === 'rows', coded, given);
  const valued = others.filter((_, k) => columnVerdicts[k].role === 'values');
  const strips = body.map(({ line }, row): Strip => ({
    number: line,
    title: labels.cells[row],
    cells: valued.map(({ cells }) => cells[row]),
  }));
  const rowVerdicts = judge(strips, arrangement === 'columns', coded, chosen);

  const part = ({ number, title, cells }: Strip, verdict: Verdict): Part => ({
    ...verdict,
    number,
    title,
    sample: sampleOf(cells),
  });
  const inBody = new Set(body);
  const outside = rows
    .filter((row) => !inBody.has(row))
    .map((row) =>
      part(
        { number: row.line, title: '', cells: row.cells },
        row === header
          ? { role: 'labels' }
          : omit(
              row.line < header.line
                ? 'above the headings'
                : repeats(row)
                  ? 'for repeating the headings'
                  : 'as a comment',
            ),
      ),
    );
  const inOrder = (parts: Part[]): Part[] => parts.sort((a, b) => a.number - b.number);
  const rolesOf = (areConcepts: boolean): Role[] => [
    'values',
    'labels',
    'sets',
    'loans',
    ...(areConcepts ? (['names', ...FACTS] as const) : []),
    'omit',
  ];
  return {
    arrangement,
    columns: inOrder([
      part(labels, { role: 'labels' }),
      ...others.map((column, k) => part(column, columnVerdicts[k])),
    ]),
    rows: inOrder([...outside, ...strips.map((strip, k) => part(strip, rowVerdicts[k]))]),
    roles: { columns: rolesOf(arrangement === 'rows'), rows: rolesOf(arrangement === 'columns') },
  };
}
