import { isOneCell, type Cell } from '../../shared/editing/area.ts';
import { fillArea } from '../../shared/sources/syntax/edits.ts';
import { UNDEFINED, type SyntaxTable, type Value } from '../../shared/sources/syntax/table.ts';
import { quote } from '../../shared/wording.ts';
import type { Editing } from './editing.ts';

const KEYS: [string, Value][] = [
  ['+=1', 1],
  ['-_−–', 0],
  ['0½', UNDEFINED],
  ['?', null],
];
const SEPARATORS = [' ', ',', ';'];

/** Values typed straight through a row, until the cursor is moved in some other way. */
interface Stretch {
  at: [Cell, Cell];
  firstColumn: number;
  /** Why further keys are refused. Taking them would put values under the wrong parameters. */
  stop?: string;
}

/** What the grid does with the keys that are values. */
export function typing({
  corners,
  cursor,
  area,
  size,
  remark,
  moveTo,
  edit,
  editValues,
}: Editing): (event: KeyboardEvent) => void {
  let latest: Stretch | undefined;

  function set(value: Value): void {
    const fill = (before: SyntaxTable): SyntaxTable => fillArea(before, area.value, value);
    if (isOneCell(area.value)) edit(fill);
    else editValues('Filled the selection', fill);
  }

  function type(key: string, stretch: Stretch): void {
    const value = KEYS.find(([keys]) => keys.includes(key))?.[1];
    if (value === undefined) {
      stretch.stop ??= `${quote(key)} is not a value, so typing has stopped at this cell. Press Escape to go on. A fuzzy value goes in the Value field.`;
    }
    if (stretch.stop) return void (remark.value = { text: stretch.stop, isWarning: true });
    set(value!);
    if (!isOneCell(area.value)) return;
    if (key === '1')
      remark.value = { text: '1 was taken as +. Type - for absent: 0 means undefined.', isWarning: false };
    if (cursor.value.column < size.value.columns - 1) moveTo({ column: cursor.value.column + 1 });
    else
      stretch.stop =
        'That is more values than there are parameters. Press Enter for the next language, or Escape to change this cell.';
    stretch.at = corners.value;
  }

  return (event) => {
    const { key } = event;
    // AltGr, which some keyboards need for these signs, counts as Ctrl and Alt.
    if (event.metaKey || event.ctrlKey !== event.altKey) return;
    const stretch = latest?.at === corners.value ? latest : undefined;
    if (key === 'Delete' || key === 'Backspace') {
      // Straight after typing, Backspace means the value just typed.
      if (key === 'Backspace' && stretch && !stretch.stop && cursor.value.column > stretch.firstColumn)
        moveTo({ column: cursor.value.column - 1 });
      set(null);
      latest = stretch && { firstColumn: stretch.firstColumn, at: corners.value };
    } else if (key === 'Escape') {
      latest = remark.value = undefined;
    } else if (key === 'Enter' && stretch && cursor.value.row < size.value.rows - 1) {
      moveTo({ row: cursor.value.row + 1, column: stretch.firstColumn });
    } else if ([...key].length === 1) {
      if (!SEPARATORS.includes(key))
        type(key, (latest = stretch ?? { at: corners.value, firstColumn: cursor.value.column }));
    } else if (key !== 'Enter' || !stretch) {
      return;
    }
    event.preventDefault();
  };
}
