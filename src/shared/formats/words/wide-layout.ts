// A sheet of concepts by languages, either way round: which of its rows and columns hold what.
import { range } from '../../arrays.ts';
import { InputError } from '../../errors.ts';
import { checkListSize } from '../../sources/words/word-list.ts';
import type { WordChoices, WordLayout } from '../../sources/words/reading.ts';
import { nameKey } from '../../wording.ts';
import type { Row } from '../cells.ts';
import { headingOf } from '../headings.ts';
import { chosenRoles, omit, sampleOf, type Part, type Role, type Verdict } from '../layout.ts';
import { isSetCodes } from './cells.ts';
import { factOf, FACTS, isComment, isHeading } from './headings.ts';
import {
  DESCRIPTION,
  filled,
  isCapitalised,
  isHeadedSets,
  isNumbers,
  judge,
  mostly,
  wordsOf,
  type Strip,
} from './strips.ts';
import { wholeHeader } from './two-tier-header.ts';

const COMMON_CONCEPTS = new Set(
  (
    'i you we one two three person man woman fish bird dog louse tree leaf skin blood bone horn ear eye nose mouth tooth tongue ' +
    'knee hand foot head hair heart liver drink eat see hear die come sleep sun moon star water rain stone fire path mountain ' +
    'night full new name big small red black white good house mother father child egg'
  ).split(' '),
);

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
    share(titles, (title) => isCapitalised(title) && isLanguage(title)) +
    share(titles, (title) => isCapitalised(title)) / 2 -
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

/** The column that says what each row is: one that is headed so, or else the first that has words and is no description. */
function findLabels(columns: Strip[]): Strip | undefined {
  const first = columns.slice(0, 6).filter((column) => filled(column).length);
  const worded = first.filter((column) => !isNumbers(column) && !factOf(column.title));
  const isNamed = ({ title }: Strip): boolean =>
    (isHeading(title, 'concepts') && !/^english$/i.test(title)) || isHeading(title, 'languages');
  // Further on, "village" and "meaning" may be concepts, and have forms under them.
  const isNamedFurtherOn = (column: Strip): boolean =>
    isNamed(column) &&
    Boolean(worded[0]?.title) &&
    (isHeading(column.title, 'languages')
      ? mostly(filled(column), isCapitalised)
      : isCapitalised(column.title) && !mostly(filled(worded[0] ?? column), isCapitalised));
  const leads = (k: number): boolean =>
    k === 0 || headingOf(worded[0].title) === 'label' || DESCRIPTION.test(wordsOf(worded[0].title));
  return (
    worded.slice(0, 3).find((column, k) => isNamed(column) && leads(k)) ??
    // Sites may go by their numbers.
    first.slice(0, 1).find(isNamed) ??
    columns.find(isNamedFurtherOn) ??
    worded.find(({ title }) => !DESCRIPTION.test(wordsOf(title))) ??
    first[0]
  );
}

/** `chosen` has the user's roles for rows, by line. */
export function layOutWide(
  rows: Row[],
  found: Row,
  chosen: Map<number, Verdict>,
  choices: WordChoices,
  isLanguage: (name: string) => boolean,
): WordLayout {
  const { rows: headings, titles: written, spare } = wholeHeader(rows, found);
  const header = headings.at(-1)!;
  const repeats = ({ cells }: Row): boolean =>
    headings.some((row) => cells.join('\t') === row.cells.join('\t'));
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
  // R writes no heading over the rows' names.
  const titles =
    body.length > 0 && body.every((row) => row.width === header.width + 1) ? ['', ...written] : written;
  const columns = range(width).map((k): Strip => ({
    number: k + 1,
    title: titles[k] ?? '',
    cells: body.map(({ cells }) => cells[k] ?? ''),
  }));
  const given = chosenRoles(choices, 'columns', () => columns.map(({ number, title }) => [number, [title]]));
  for (const number of spare) if (!given.has(number)) given.set(number, omit('as not needed'));
  const labels =
    columns.find(({ number }) => given.get(number)?.role === 'labels') ??
    findLabels(columns.filter(({ number }) => !given.has(number))) ??
    columns[0];

  const cells = columns
    .slice(labels.number, labels.number + 50)
    .flatMap((column) => column.cells.slice(0, 50).filter(Boolean));
  if (cells.some((cell) => cell === '+' || cell === '1') && mostly(cells, (cell) => /^[-−+01?]$/.test(cell)))
    throw new InputError('Its cells are values such as + and −, or 1 and 0. Import it as a table.', {
      flags: 'syntax FILE',
    });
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
      !factOf(columns[number - 1].title) &&
      !isHeadedSets(columns[number - 1].title),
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
        headings.includes(row)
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
