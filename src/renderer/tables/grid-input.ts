import Papa from 'papaparse';
import { readValues, setValues } from '../../shared/sources/syntax/edits.ts';
import { isFuzzy, symbolOf, type Value } from '../../shared/sources/syntax/table.ts';
import type { Editing } from './editing.ts';

const PAGE_ROWS = 15;
const TYPED = new Map<string, Value>(
  Object.entries({ '+': 1, '=': 1, '-': 0, '0': 0.5, '?': null, Delete: null, Backspace: null }),
);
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

/** What the grid does with the keyboard and the clipboard. */
export function gridInput({ table, cursor, area, moveTo, edit, undo, redo }: Editing): {
  keydown(event: KeyboardEvent): Promise<void> | undefined;
  copy(event: ClipboardEvent): void;
  paste(event: ClipboardEvent): Promise<void>;
} {
  function actionOf({
    key,
    ctrlKey,
    metaKey,
    shiftKey,
  }: KeyboardEvent): (() => Promise<void> | undefined) | undefined {
    const { row, column } = cursor.value;
    const command = ctrlKey || metaKey;
    const move = MOVES.get(key)?.map((step) => (command && step ? step * Infinity : step));
    if (move) return () => void moveTo({ row: row + move[0], column: column + move[1] }, shiftKey);
    if (command && key.toLowerCase() === 'z') return shiftKey ? redo : undo;
    if (command && key === 'y') return redo;
    if (command && key === 'a') {
      return () => {
        moveTo({ row: Infinity, column: Infinity });
        return void moveTo({ row: 0, column: 0 }, true);
      };
    }
    if (command || !TYPED.has(key)) return undefined;
    return () => {
      const { top, bottom, left, right } = area.value;
      const saved = edit((before) => setValues(before, area.value, [[TYPED.get(key) as Value]]));
      // A language's values can be typed straight through.
      if (key.length === 1 && top === bottom && left === right) moveTo({ column: column + 1 });
      return saved;
    };
  }

  return {
    keydown(event) {
      const action = actionOf(event);
      if (action) event.preventDefault();
      return action?.();
    },
    copy(event) {
      const { top, bottom, left, right } = area.value;
      const block = table.value.languages
        .slice(top, bottom + 1)
        .map(({ values }) => values.slice(left, right + 1));
      const spell = block.flat().some(isFuzzy) ? (value: Value): string => String(value ?? '?') : symbolOf;
      event.clipboardData!.setData(
        'text/plain',
        block.map((values) => values.map(spell).join('\t')).join('\n'),
      );
      event.preventDefault();
    },
    paste(event) {
      event.preventDefault();
      const { data } = Papa.parse<string[]>(
        event.clipboardData!.getData('text/plain').replace(/\r?\n$/, ''),
        { delimiter: '\t' },
      );
      return edit((before) => (data.length ? setValues(before, area.value, readValues(data)) : before));
    },
  };
}
