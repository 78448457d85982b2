import Papa from 'papaparse';
import type { ClassValue, StyleValue } from 'vue';
import type { Area } from '../../shared/editing/area.ts';
import type { Selection } from './selection.ts';

/** How a cell or a heading looks. The grid itself styles the classes `excluded`, `noted` and `marked`. */
export interface Look {
  text: string;
  /** A short name that a wide cell shows at its end, however long its text is. */
  tag?: string;
  title?: string;
  class?: ClassValue;
  style?: StyleValue;
  /** What is wrong with it. */
  problem?: string;
}

/** What a grid shows. It asks only for what is in view, and asks again when something reactive that they read changes. */
export interface GridContent {
  rowHeading(row: number): Look;
  columnHeading(column: number): Look;
  cell(row: number, column: number): Look;
  /** What goes on the clipboard. */
  copy(area: Area): string[][];
}

/** In pixels. */
export interface GridLayout {
  cellWidth: number;
  cellHeight: number;
  rowHeadingWidth: number;
  columnHeadingHeight: number;
}

const PAGE_ROWS = 15;
const MOVES = new Map(
  Object.entries({
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    Enter: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
    PageUp: [-PAGE_ROWS, 0],
    PageDown: [PAGE_ROWS, 0],
    Home: [0, -Infinity],
    End: [0, Infinity],
  }),
);

/** Returns whether the key was one that moves or selects. */
export function navigate(
  { cursor, moveTo }: Selection,
  { key, ctrlKey, metaKey, shiftKey }: KeyboardEvent,
): boolean {
  const command = ctrlKey || metaKey;
  if (command && key === 'a') {
    moveTo({ row: Infinity, column: Infinity });
    moveTo({ row: 0, column: 0 }, true);
    return true;
  }
  const move = MOVES.get(key)?.map((step) => (command && step ? step * Infinity : step));
  if (move) moveTo({ row: cursor.value.row + move[0], column: cursor.value.column + move[1] }, shiftKey);
  return move !== undefined;
}

/** Cells as spreadsheets put them on the clipboard. */
export const readClipboard = (text: string): string[][] =>
  Papa.parse<string[]>(text.replace(/\r?\n$/, ''), { delimiter: '\t' }).data;
export const writeClipboard = (cells: string[][]): string =>
  Papa.unparse(cells, { delimiter: '\t', newline: '\n' });
