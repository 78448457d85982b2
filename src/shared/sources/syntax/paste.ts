import { firstRepeat, range } from '../../arrays.ts';
import type { Area } from '../../editing/area.ts';
import { tidy } from '../../editing/items.ts';
import { InputError } from '../../errors.ts';
import { nameKey, quote } from '../../wording.ts';
import { addLanguages, addParameters, fillArea, readValues, writeValues } from './edits.ts';
import { isSymbol } from './symbols.ts';
import { nameOf, type SyntaxTable } from './table.ts';

/** How pasted cells are taken. With `transposed`, each of their columns is a language. */
export interface PasteLayout {
  transposed: boolean;
  headingRow: boolean;
  headingColumn: boolean;
  /** As many values as there are parameters, or languages, begin at the first one, wherever the cursor is. */
  fromStart?: boolean;
}

type Side = keyof SyntaxTable;

function transpose(cells: string[][]): string[][] {
  const width = cells.reduce((most, { length }) => Math.max(most, length), 0);
  return range(width).map((k) => cells.map((line) => line[k]));
}

/** Finds a heading by its label, or else by a label or name, however written, that only one has. */
function finder(table: SyntaxTable, side: Side): (heading: string) => number | undefined {
  const exact = new Map(table[side].map(({ label }, place) => [label, place]));
  const loose = new Map<string, number>();
  table[side].forEach((item, place) => {
    for (const key of new Set([item.label, 'values' in item ? nameOf(item) : item.name].map(nameKey)))
      if (key) loose.set(key, loose.has(key) ? -1 : place);
  });
  return (heading) => exact.get(tidy(heading)) ?? loose.get(nameKey(tidy(heading)));
}

/** The cells with a language to a row, apart from their headings. */
function arrange(
  cells: string[][],
  layout: PasteLayout,
): { body: string[][] } & Partial<Record<Side, string[]>> {
  const [top, left] = [Number(layout.headingRow), Number(layout.headingColumn)];
  const body = cells.slice(top).map((line) => line.slice(left));
  const across = top ? cells[0].slice(left) : undefined;
  const down = left ? cells.slice(top).map((line) => line[0]) : undefined;
  return layout.transposed
    ? { body: transpose(body), languages: across, parameters: down }
    : { body, languages: down, parameters: across };
}

const RUN = /^(?:(\p{L}.*?)\s)?((?:[-−–+0?][\s,]*){3,}|(?:[01?]\s+){2,}[01?])$/u;

/** Lines from a PDF or an e-mail have spaces between their values, or nothing. A language's name may come first. */
export function splitRuns(cells: string[][]): string[][] {
  const runs = cells.map((line) => (line.length === 1 ? RUN.exec(line[0].trim()) : null));
  if (!runs.every((run) => run !== null)) return cells;
  return runs.map(([, name, values]) => [...(name ? [name] : []), ...values.replace(/[\s,]/g, '')]);
}

/** The likeliest layout. It is `sure` only for bare values that could hardly be meant the other way round. */
export function guessPaste(
  table: SyntaxTable,
  area: Area,
  cells: string[][],
): PasteLayout & { sure: boolean } {
  const [height, width] = [cells.length, transpose(cells).length];
  const areWords = (line: (string | undefined)[]): boolean =>
    2 * line.filter((cell) => cell?.trim() && !isSymbol(cell)).length > line.length;
  const inner = (line: string[]): string[] => (line.length > 1 ? line.slice(1) : line);
  const headingRow = height > 1 && areWords(inner(cells[0]));
  const headingColumn = width > 1 && areWords(inner(cells.map((line) => line[0])));
  const layouts = [false, true].map((transposed) => ({ transposed, headingRow, headingColumn }));
  const scores = layouts.map((layout) => {
    const { body, ...headings } = arrange(cells, layout);
    const sizes = { languages: body.length, parameters: transpose(body).length };
    let score = 0;
    for (const [side, from] of [
      ['languages', area.top],
      ['parameters', area.left],
    ] as const) {
      const [find, all] = [finder(table, side), table[side].length];
      if (headings[side])
        score += headings[side].filter((heading) => find(heading ?? '') !== undefined).length;
      else if (sizes[side] === all && all > 1) score += 1 / 2;
      else if (from + sizes[side] > all) score -= 1 / 4;
    }
    return score;
  });
  const transposed = height !== width || headingRow || headingColumn ? scores[1] > scores[0] : false;
  const overhangs = area.top + height > table.languages.length || area.left + width > table.parameters.length;
  // A whole row or column that starts in the middle is more likely a slip than a wish for a larger table.
  const isWhole = [height, width].some(
    (size) => size > 2 && (size === table.languages.length || size === table.parameters.length),
  );
  const sure = !transposed && !headingRow && !headingColumn && !(overhangs && isWhole);
  return { ...layouts[Number(transposed)], fromStart: !sure, sure };
}

/** Where each pasted row or column goes, in a table that has grown to take them. */
function place(
  table: SyntaxTable,
  side: Side,
  from: number,
  count: number,
  headings?: string[],
): { table: SyntaxTable; places: number[] } {
  const all = table[side].length;
  const grow = (by: number): SyntaxTable =>
    (side === 'languages' ? addLanguages : addParameters)(table, all, by);
  if (!headings) return { table: grow(from + count - all), places: range(count).map((k) => from + k) };

  const find = finder(table, side);
  const fresh: string[] = [];
  const labels = range(count).map((k) => tidy(headings[k] ?? ''));
  const places = labels.map((label, k) => {
    if (!label) throw new InputError(`Heading ${k + 1} of the pasted ${side} is empty.`);
    const found = find(label) ?? all + fresh.push(label) - 1;
    if (found < 0) throw new InputError(`Several ${side} are called ${quote(label)}. Use its label.`);
    return found;
  });
  const repeated = firstRepeat(labels) ?? labels[places.indexOf(firstRepeat(places) ?? -1)];
  if (repeated) throw new InputError(`${quote(repeated)} is pasted twice.`);
  const grown = grow(fresh.length);
  return {
    places,
    table: {
      ...grown,
      [side]: grown[side].map((item, k) => (k < all ? item : { ...item, label: fresh[k - all] })),
    },
  };
}

/** Headings say where values go, and new ones add rows or columns. Without them, values go from the area's corner. */
export function pasteCells(
  before: SyntaxTable,
  area: Area,
  cells: string[][],
  layout: PasteLayout,
): SyntaxTable {
  const { body, languages, parameters } = arrange(cells, layout);
  // In the order in which they were pasted, so that a message names the right cell.
  const block = readValues(
    cells.map((line, row) =>
      line.map((cell, k) =>
        (layout.headingRow && row === 0) || (layout.headingColumn && k === 0) ? '' : cell,
      ),
    ),
  );
  const valueAt = (row: number, column: number): number | null | undefined => {
    const [down, across] = layout.transposed ? [column, row] : [row, column];
    return block[down + Number(layout.headingRow)][across + Number(layout.headingColumn)];
  };
  const [height, width] = [body.length, transpose(body).length];
  if (height * width === 0) throw new InputError('There are no values to paste.');
  if (height * width === 1 && !languages && !parameters) return fillArea(before, area, valueAt(0, 0) ?? null);

  const start = (side: Side, corner: number, count: number): number =>
    layout.fromStart && count === before[side].length ? 0 : corner;
  const columns = place(before, 'parameters', start('parameters', area.left, width), width, parameters);
  const rows = place(columns.table, 'languages', start('languages', area.top, height), height, languages);
  const [rowOf, columnOf] = [rows, columns].map(({ places }) => new Map(places.map((at, k) => [at, k])));
  return writeValues(rows.table, (row) =>
    rowOf.has(row)
      ? (column) => (columnOf.has(column) ? valueAt(rowOf.get(row)!, columnOf.get(column)!) : undefined)
      : undefined,
  );
}
