import { range } from '../arrays.ts';
import type { Orientation, ReadingChoices } from '../sources/syntax/raw-table.ts';
import { checkSheetSize, readLabel, type Row } from './cells.ts';
import { headingOf } from './headings.ts';
import { chosenRoles, omit, sampleOf, type Layout, type Part, type Role, type Verdict } from './layout.ts';
import { legendIn } from './legend.ts';
import { profiler } from './notation.ts';
import { findLabels, findLegend, guessOrientation, SAMPLE, type Column } from './sheet-guesses.ts';
import { alignHeadings, findHeader } from './sheet-header.ts';
import {
  DESCRIBING,
  findNotation,
  judgeLines,
  looksLikeParameter,
  type Company,
  type Line,
} from './sheet-roles.ts';
import { isValueSheet } from './syntax-export.ts';

/** Its `rows` go with those of the sheet, one for one. */
export interface SheetLayout extends Layout {
  orientation: Orientation;
}

/** Only one line can have each role but `values`: the user's, or else the first. */
function keepFirst(parts: Part[], chosen: Map<number, Verdict>): Part[] {
  const taken = new Set<Role>();
  const all = parts.map((part) =>
    chosen.has(part.number) ? { ...part, reason: undefined, ...chosen.get(part.number) } : part,
  );
  const kept = new Set(
    [...all.filter(({ number }) => chosen.has(number)).reverse(), ...all].filter(
      ({ role }) => !taken.has(role) && taken.add(role),
    ),
  );
  return all.map((part) =>
    part.role === 'values' || part.role === 'omit' || kept.has(part)
      ? part
      : { ...part, ...omit('as a repeat') },
  );
}

/** What each row and column of a sheet is, as the user says or else as it looks. */
export function layOutSheet(
  rows: Row[],
  choices: ReadingChoices,
  isLanguage: Company['isLanguage'],
): SheetLayout {
  const profile = profiler();
  const lineOf = (title: string, { cells }: Row, places: number[]): Line =>
    Object.assign(
      profile(places.length, (k) => cells[places[k]] ?? ''),
      { title },
    );
  const chosenRows = chosenRoles(choices, 'rows', () =>
    rows.map(({ line, cells }) => [line, cells.slice(0, 5)]),
  );
  const roleOf = ({ line }: Row): Role | undefined => chosenRows.get(line)?.role;
  const isOwn = isValueSheet(rows);
  const open = rows.filter((row) => !roleOf(row) || roleOf(row) === 'values');
  const told =
    rows.findLast((row) => roleOf(row) === 'labels') ?? (isOwn && !roleOf(rows[0]) ? rows[0] : undefined);
  const found = told ? { header: told, start: told } : findHeader(open.length ? open : rows);
  const header = found.header && roleOf(found.header) !== 'values' ? found.header : undefined;
  const below = open.filter((row) => row !== header && (row.line >= found.start.line || roleOf(row)));
  const headings = header ? alignHeadings(header, below) : [];

  const repeatsHeader = ({ cells }: Row): boolean =>
    cells.length > 2 &&
    cells.every((cell, k) => !cell || k === 0 || cell === headings[k]) &&
    !/^\d+$/.test(cells.at(-1)!);
  const isAside = (row: Row): boolean =>
    !isOwn && !roleOf(row) && (repeatsHeader(row) || legendIn(row).length > 0);
  const body = below.filter((row) => !isAside(row));
  // Section headings say nothing of the columns.
  const filled = body.filter(({ cells }) => cells.findIndex(Boolean) < cells.length - 1);
  const width = below.reduce((most, { cells }) => Math.max(most, cells.length), headings.length);
  checkSheetSize(filled.length, filled.length * width);
  const columns = range(width)
    .map((at): Column => ({
      ...profile(filled.length, (k) => filled[k].cells[at] ?? ''),
      title: readLabel(headings[at] ?? ''),
      at,
    }))
    .filter(({ title, filled }) => title || filled);

  const chosenColumns = chosenRoles(choices, 'columns', () =>
    columns.map(({ at, title }) => [at + 1, [title]]),
  );
  const free = columns.filter(({ at }) => !chosenColumns.has(at + 1));
  const { fits, isWorded } = findNotation(free.slice(1));
  const isValues = (column: Column): boolean => fits(column) && !column.isNumbering;
  const labels =
    columns.findLast(({ at }) => chosenColumns.get(at + 1)?.role === 'labels') ??
    (isOwn ? free[0] : findLabels(free, isValues));
  const others = columns.filter((column) => column !== labels);
  const labelOf = ({ cells }: Row): string => readLabel((labels && cells[labels.at]) ?? '');
  const orientation =
    choices.orientation ??
    guessOrientation(
      columns
        .filter(
          (column) =>
            column === labels || (!isValues(column) && column.known > 0) || (isOwn && column.at < 3),
        )
        .map(({ title }) => headingOf(title)),
      [filled.slice(0, SAMPLE).map(labelOf), others.filter(isValues).map(({ title }) => title)],
      isLanguage,
    );
  const [across, down] =
    orientation === 'rows' ? (['parameter', 'language'] as const) : (['language', 'parameter'] as const);
  // A feature's states recur along its own line, which may be a row.
  const isWordedAcross = (): boolean =>
    !others.some(isValues) &&
    findNotation(
      filled.slice(0, SAMPLE).map((row) =>
        lineOf(
          labelOf(row),
          row,
          others.map(({ at }) => at),
        ),
      ),
    ).isWorded;
  const company = {
    isLanguage,
    isOwn,
    isWorded: isWorded || isWordedAcross(),
    hasStates: choices.multistate !== undefined,
  };

  const verdicts = new Map(
    judgeLines(others, { ...company, holds: across }).map((verdict, k) => [others[k], verdict]),
  );
  // What stands past an empty column, with no heading, is no part of the table.
  const gap = columns.find(
    (other, k) => k > 0 && other.at > columns[k - 1].at + 1 && other.at >= headings.length,
  );
  const unheaded: Role[] = !header && across === 'language' ? ['names', 'implications'] : [];
  function judgeColumn(column: Column): Verdict {
    if (column === labels) return { role: 'labels' };
    const { at, title, length, notation, distinct } = column;
    if (isOwn && at < 3) return { role: at === 1 ? 'names' : 'implications' };
    if (labels && filled.every(({ cells }) => cells[at] === cells[labels.at])) return omit('as a repeat');
    const isBefore = labels && at < labels.at && labels !== columns.at(-1) && !headingOf(title);
    if (isBefore && (notation === 'text' || !title || distinct.length === length))
      return omit('as notes or numbering');
    if (notation === 'text' && unheaded.length) return { role: unheaded.shift()! };
    if (header && gap && at >= gap.at) return omit('for standing beside the table');
    return verdicts.get(column)!;
  }
  const columnParts = keepFirst(
    columns.map((column) => ({
      number: column.at + 1,
      title: column.title,
      sample: sampleOf(filled.slice(0, SAMPLE).flatMap(({ cells }) => cells[column.at] || [])),
      ...judgeColumn(column),
    })),
    chosenColumns,
  );

  const valueColumns = columnParts.flatMap(({ role, number }) => (role === 'values' ? number - 1 : []));
  const lines = body.map((row) => lineOf(labelOf(row), row, valueColumns));
  const areCodes = 2 * lines.filter(({ title }) => looksLikeParameter(title)).length > lines.length;
  const legend = findLegend(
    body,
    lines,
    (title) => isOwn || (title.length > 1 && (areCodes ? looksLikeParameter(title) : isLanguage(title))),
  );
  const judged = new Map(
    judgeLines(lines, { ...company, holds: down }).map((verdict, k) => [body[k], verdict]),
  );
  const conditions = columnParts.find(({ role }) => role === 'implications');
  const implied = new Set(
    conditions &&
      body.flatMap(({ cells }) => cells[conditions.number - 1]?.match(/(?<=[+\-−–0])[^\s()&|,]+/g) ?? []),
  );
  function judgeRow(row: Row): Verdict {
    if (row === header) return { role: 'labels' };
    if (legend.has(row) || (!judged.has(row) && legendIn(row).length > 0)) return omit('as a legend');
    if (!judged.has(row))
      return omit(row.line < found.start.line ? 'for standing above the table' : 'as a repeat');
    // A parameter that has no values yet is kept if an implication needs it.
    return implied.has(labelOf(row)) ? { role: 'values' } : judged.get(row)!;
  }
  const rowParts = rows.map((row): Part => {
    const title = row === header ? '' : labelOf(row);
    const verdict = judgeRow(row);
    return {
      number: row.line,
      title: title || (verdict.role === 'omit' ? row.cells.find(Boolean)! : ''),
      sample: sampleOf(row.cells.slice(0, 12).filter((cell) => cell !== title)),
      ...verdict,
    };
  });
  const rolesFor = (holds: Company['holds']): Role[] => ['values', 'labels', ...DESCRIBING[holds], 'omit'];
  return {
    orientation,
    columns: columnParts,
    rows: keepFirst(rowParts, chosenRows),
    roles: { columns: rolesFor(across), rows: rolesFor(down) },
  };
}
