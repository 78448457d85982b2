import { InputError } from '../errors.ts';
import type { RawTable } from '../sources/syntax/raw-table.ts';
import { plural, quote } from '../wording.ts';
import { readLabel, type Row } from './cells.ts';
import { readLanguageFacts } from './headings.ts';
import type { Part, Role } from './layout.ts';
import { legendIn } from './legend.ts';
import { commonest } from './notation.ts';
import type { SheetLayout } from './sheet-layout.ts';

/** A row with a value too few or too many has all those after it in the wrong columns. */
function checkWidths(body: [Row, Part][], columns: Part[], isHeaded: boolean): void {
  const usual = commonest(body.map(([{ cells }]) => cells.length))!;
  const expected = columns.filter(
    ({ title, number }) => title || number <= usual || (isHeaded && number < columns.at(-1)!.number),
  );
  const needed = expected.at(-1)?.number ?? 0;
  for (const [{ line, cells, width }, { title }] of body) {
    const extra = columns.slice(expected.length).filter(({ number }) => cells[number - 1]).length;
    if (extra === 0 && (width >= needed || cells.length === 1)) continue;
    const count = expected.filter(({ number }) => number <= width).length + extra;
    throw new InputError(
      `Line ${line}: the row ${quote(title)} has ${plural(count, 'value')}, but there are ${expected.length} columns.`,
    );
  }
}

/** A table from a spreadsheet's rows, with its languages in rows or in columns. */
export function readSyntaxSheet(rows: Row[], layout: SheetLayout, format: string): RawTable {
  const { orientation } = layout;
  const columns = layout.columns.filter(({ role }) => role === 'values');
  const body = layout.rows.flatMap((part, k): [Row, Part][] =>
    part.role === 'values' ? [[rows[k], part]] : [],
  );
  if (body.length === 0 || columns.length === 0)
    throw new InputError('It has no rows of values such as + - 0, or 1 0 ?.');
  const header = layout.rows.find(({ role }) => role === 'labels');
  const isLabelled = layout.columns.some(({ role }) => role === 'labels');
  if (!isLabelled && orientation === 'rows')
    throw new InputError(
      `Line ${body[0][0].line} begins with a value. Each row must begin with its language's name, unless you say that the languages are in columns.`,
      { flags: '--languages-in columns' },
    );
  checkWidths(body, columns, header !== undefined);
  const [nameless, unheaded] = [body.find(([, { title }]) => !title), columns.find(({ title }) => !title)];
  if (isLabelled && nameless)
    throw new InputError(`Line ${nameless[0].line} has values but no name. Name it, or leave it out.`, {
      flags: `--row ${nameless[0].line}=omit`,
    });
  if (header && unheaded)
    throw new InputError(
      `Line ${header.number}: column ${unheaded.number} has values but no name. Name it, or leave it out.`,
      { flags: `--column ${unheaded.number}=omit` },
    );

  /** The rows, or the columns, each with what the lines across them say of it. */
  const columnAt = new Map<string, number>(layout.columns.map(({ role, number }) => [role, number - 1]));
  const rowAt = new Map<string, Row>(layout.rows.map(({ role }, k) => [role, rows[k]]));
  const down = body.map(([{ line, cells }, { title }]) => ({
    title,
    place: `Line ${line}`,
    field: (role: string) => readLabel(cells[columnAt.get(role) ?? -1] ?? ''),
  }));
  const across = columns.map(({ title, number }) => ({
    title,
    place: `Column ${number}`,
    field: (role: string) => readLabel(rowAt.get(role)?.cells[number - 1] ?? ''),
  }));
  const [languages, parameters] = orientation === 'rows' ? [down, across] : [across, down];
  const plain: Role[] = ['values', 'labels', 'omit'];
  const isDescribed = layout[orientation === 'rows' ? 'columns' : 'rows'].some(
    ({ role }) => !plain.includes(role),
  );
  const legend = new Map(rows.flatMap((row, k) => (layout.rows[k].role === 'omit' ? legendIn(row) : [])));
  const [from, to] = [columns[0].number - 1, columns.at(-1)!.number];
  const pick = (cells: string[]): string[] =>
    to - from === columns.length && cells.length >= to
      ? cells.slice(from, to)
      : columns.map(({ number }) => cells[number - 1] ?? '');

  return {
    format,
    orientation,
    languages: languages.map(({ title, field, place }, k) => {
      const label = title || `Language ${k + 1}`;
      return {
        label,
        facts: isDescribed ? readLanguageFacts(field('names') || label, field, place) : undefined,
      };
    }),
    parameters: parameters.map(({ title, field }, k) => ({
      label: title || `P${k + 1}`,
      // Without labels, the name has become the label.
      name: field('labels') || field('names') !== title ? field('names') : '',
      condition: field('implications'),
    })),
    symbols:
      orientation === 'rows'
        ? body.map(([{ cells }]) => pick(cells))
        : columns.map(({ number }) => body.map(([{ cells }]) => cells[number - 1] ?? '')),
    lineOf: (language, parameter) => down[orientation === 'rows' ? language : parameter].place,
    // Only these two change their meaning from file to file.
    explained: legend.size > 1 ? [...legend].filter(([symbol]) => symbol === '?' || symbol === '0') : [],
    remarks: [],
  };
}
