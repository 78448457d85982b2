import { firstRepeat, range } from '../arrays.ts';
import { isStackHeader, readLabel, type Row } from './cells.ts';
import { headingOf, isBookkeeping } from './headings.ts';
import {
  chosenRoles,
  omit,
  sampleOf,
  type GridChoices,
  type Layout,
  type Part,
  type Role,
  type Side,
  type Verdict,
} from './layout.ts';
import {
  cellsAt,
  findBareRow,
  findCross,
  findPairs,
  hasValues,
  isIndex,
  isMostly,
  isNumberedCross,
  isText,
  looseKey,
} from './matrix-guesses.ts';
import { isValue } from './matrix-numbers.ts';
import { fewestNames } from './spellings.ts';
import { checkSize, isBlank } from './written-matrix.ts';

/** A language that the user leaves out keeps its place, so that the others are still told by their order. */
export type MatrixPart = Part & { isLanguage?: boolean };
export type MatrixLayout = Pick<Layout, 'roles'> & Record<Side, MatrixPart[]>;

export type Line = Row & Part;
export type ReadCell = (row: Line, column: Part) => number;

/** The header and the labels are looked for in so many rows and columns. */
const [TOP, MARGIN, SAMPLE] = [30, 6, 200];
const SUMMARY = /^(totals?|sum|mean|average)$/i;
const ROLES: Role[] = ['values', 'labels', 'omit'];

/** Refuses a list of pairs of too many languages before each row is judged. A name that comes only once may be a note. */
function checkListed(rows: Row[], sides: number[]): void {
  const [seen, repeated] = [new Set<string>(), new Set<string>()];
  for (const { cells } of rows) {
    for (const at of sides) (seen.has(cells[at] ?? '') ? repeated : seen).add(cells[at] ?? '');
  }
  checkSize(fewestNames([...repeated], String));
}

/** What each row and column of a matrix's sheet is. Its `rows` go with the sheet's; two columns of labels make pairs. */
export function layOutMatrix(all: Row[], choices: GridChoices = {}): MatrixLayout {
  const chosenRows = chosenRoles(choices, 'rows', () =>
    all.map(({ line, cells }) => [line, cells.slice(0, MARGIN)]),
  );
  const roleOf = ({ line }: Row): Role | undefined => chosenRows.get(line)?.role;
  // A row that is left out may be in the way, as a title or note, or be one language too many.
  const isInRun = (k: number): boolean =>
    [all[k - 1], all[k + 1]].some(
      (row) => row && hasValues(row) && Math.abs(row.cells.length - all[k].cells.length) <= 1,
    );
  const rows = all.filter((row, k) => roleOf(row) !== 'omit' || isInRun(k));
  const numeric = rows.filter(hasValues);
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const margin = rows.reduce((least, { cells }) => Math.min(least, cells.findIndex(Boolean)), width);
  const first = range(width).filter((at) => at >= margin && (at < margin + MARGIN || at > width - MARGIN));
  const texts = first.filter((at) => isMostly(cellsAt(numeric.slice(0, SAMPLE), at), isText));

  const pairs = findPairs(numeric, texts);
  if (pairs && !choices.rows?.length && !choices.columns?.length) checkListed(numeric, pairs);
  const tops = rows.slice(0, TOP).filter((row) => !roleOf(row));
  const cross = pairs ? undefined : findCross(tops, rows, first);
  // Columns may be headed 1, 2, 3, or by nothing that the rows have.
  const isNumbering = ({ cells }: Row): boolean =>
    texts.length > 0 &&
    isIndex(cells.slice(texts[0] + 1)) &&
    (!cells[texts[0]] ||
      headingOf(cells[texts[0]]) === 'language' ||
      (cells.length - texts[0] - 1 !== numeric.length && cells.length > 3));
  const paired = new Set(pairs?.flatMap((at) => cellsAt(numeric, at)));
  const above = tops.filter(
    (row) =>
      row.line < (numeric[0]?.line ?? Infinity) &&
      row.cells.filter((cell) => isText(cell)).length > 1 &&
      // A pair whose distance is NA.
      !pairs?.every((at) => paired.has(row.cells[at])) &&
      2 * (row.cells.length - margin) > width - margin,
  );
  const isNumbered = !cross && texts.length === 0 && numeric.length > 2 && isNumberedCross(numeric);
  // R heads the column of site 101 with X101.
  const isNumberedAbove =
    texts.length === 0 && above.length > 0 && isNumberedCross([above.at(-1)!, ...numeric]);
  const header =
    rows.findLast((row) => roleOf(row) === 'labels') ??
    cross?.header ??
    (tops.includes(numeric[0]) &&
    (isNumbered || isNumbering(numeric[0]) || (pairs && isStackHeader(numeric, pairs)))
      ? numeric[0]
      : above.at(-1));
  const below = rows.filter(
    (row) => row !== header && (row.line > (header?.line ?? 0) || roleOf(row) === 'values'),
  );
  const full = below.filter((row) => hasValues(row) && !SUMMARY.test(row.cells[margin]));

  const guessed =
    pairs ??
    (cross
      ? [cross.at]
      : isNumbered || isNumberedAbove
        ? [0]
        : texts
            .filter((at) => firstRepeat(cellsAt(full, at)) === undefined)
            .concat(
              texts.filter((at) => !full.some(({ cells }) => isValue(cells[at - 1])) || at < margin + 2),
            )
            .slice(0, 1));
  // R writes no corner cell.
  // NumPy writes its header as a comment.
  const cells = header?.cells.with(0, header.cells[0].replace(/^# /, '')) ?? [];
  const isShort =
    header && header.width === (full.at(-1)?.width ?? 0) - 1 && isValue(full.at(-1)!.cells[header.width]);
  const startsWithName =
    cross &&
    cellsAt(below, cross.at).some((label) => label && looseKey(label) === looseKey(cells[cross.at] ?? '')) &&
    cells.lastIndexOf(cells[cross.at]) === cross.at;
  const headings = (cells[0] && isShort) || startsWithName ? ['', ...cells] : cells;
  const titles = range(Math.max(width, headings.length)).map((at) => readLabel(headings[at] ?? ''));
  const chosenColumns = chosenRoles(choices, 'columns', () => titles.map((title, at) => [at + 1, [title]]));
  const told = titles.flatMap((_, at) => (chosenColumns.get(at + 1)?.role === 'labels' ? at : []));
  const kept = guessed.filter((at) => !chosenColumns.has(at + 1));
  const labelled = [...told, ...kept].slice(0, Math.max(told.length, guessed.length));
  const labelOf = (row: Row): string => labelled.map((at) => readLabel(row.cells[at] ?? '')).join(', ');
  const [rowKeys, columnKeys] = [below.map(labelOf), titles].map(
    (names) => new Set(names.filter(Boolean).map(looseKey)),
  );

  const lastValues = full.reduce(
    (last, { cells }) =>
      Math.max(
        last,
        cells.findLastIndex((cell) => isValue(cell)),
      ),
    -1,
  );

  function judgeColumn(at: number): Verdict | undefined {
    if (labelled.includes(at)) return { role: 'labels' };
    if (SUMMARY.test(titles[at])) return omit('as notes or numbering');
    if (rowKeys.has(looseKey(titles[at])) && labelled.length === 1) return { role: 'values' };
    const filled = cellsAt(full, at).filter((cell) => !isBlank(cell));
    if (filled.length === 0 && !titles[at]) return undefined;
    const isNumber =
      isIndex(filled) &&
      filled.length === full.length &&
      (labelled.length
        ? at < labelled[0]
        : !titles[at] || (at === margin && width - margin === full.length + 1));
    if (
      isNumber ||
      (at < labelled[0] && labelled.at(-1)! < lastValues) ||
      isBookkeeping({ title: titles[at], notation: '' })
    )
      return omit('as notes or numbering');
    if (isMostly(filled, isText)) return omit('as text, not values');
    if (labelled.length === 0) return { role: 'values' };
    if (cross && headingOf(titles[at])) return omit('as notes or numbering');
    // In a lower triangle that was cut short, the empty columns are those of the lost rows.
    return filled.length > 0 ||
      !cross ||
      !isValue(full[0]?.cells[lastValues]) ||
      full.length > lastValues - labelled[0]
      ? { role: 'values' }
      : omit('for having no values');
  }
  const columns = titles.flatMap((title, at) => {
    const guess = judgeColumn(at);
    const verdict = chosenColumns.get(at + 1) ?? guess;
    const isLanguage =
      guess?.role === 'values' &&
      labelled.length < 2 &&
      (cross ? rowKeys.has(looseKey(title)) : at - (labelled[0] ?? -1) <= full.length + Number(!header));
    return verdict
      ? { number: at + 1, title, isLanguage, sample: sampleOf(cellsAt(below.slice(0, TOP), at)), ...verdict }
      : [];
  });

  const bare =
    cross || labelled.length !== 1
      ? undefined
      : findBareRow(
          below,
          full.filter(({ cells }) => cells.findLastIndex((cell) => isValue(cell)) > labelled[0]),
          labelled[0],
        );
  const valueColumns = columns.filter(({ role }) => role === 'values');
  function judgeRow(row: Row, title: string): Verdict {
    if (row === header) return { role: 'labels' };
    if (header && row.line < header.line) return omit('for standing above the table');
    if (
      header?.cells.length === row.cells.length &&
      row.cells.every((cell, at) => at === 0 || cell === header.cells[at])
    )
      return omit('as a repeat');
    if (SUMMARY.test(title)) return omit('as notes or numbering');
    if (row === bare || (labelled.length === 1 && columnKeys.has(looseKey(title)))) return { role: 'values' };
    if (isBookkeeping({ title, notation: '' })) return omit('as notes or numbering');
    const held = valueColumns
      .slice(0, labelled.length === 2 ? 1 : undefined)
      .map(({ number }) => row.cells[number - 1] ?? '');
    const isPair = labelled.length === 2 && labelled.every((at) => row.cells[at]);
    const isDiagonal = !cross && title !== '' && held.some((cell) => cell && isBlank(cell));
    return held.some(isValue) || isPair || isDiagonal ? { role: 'values' } : omit('for having no values');
  }
  return {
    columns,
    rows: all.map((row) => {
      const title = row === header ? '' : labelOf(row);
      const guess = judgeRow(row, title);
      const verdict = chosenRows.get(row.line) ?? guess;
      return {
        isLanguage:
          guess.role === 'values' &&
          labelled.length < 2 &&
          (cross ? columnKeys.has(looseKey(title)) : verdict.role !== 'omit' || rows.includes(row)),
        number: row.line,
        title: title || (verdict.role === 'omit' ? row.cells.find(Boolean)! : ''),
        sample: sampleOf(row.cells.slice(0, TOP).filter((_, at) => row === header || !labelled.includes(at))),
        ...verdict,
      };
    }),
    roles: { columns: ROLES, rows: ROLES },
  };
}
