import { range, sum } from '../../arrays.ts';
import { MARGIN, type Part } from '../figure.ts';
import { text, textBlock } from '../marks.ts';
import { blockOf, LEADING, textWidth, widestBlock, type FigureStyle } from '../style.ts';

/** A key is at most this many times as tall as it is wide. */
const MOST_ASPECT = 1.5;

/** The names that the numbers from 1 stand for, down as many columns as fit the width. Nothing, if they are too many. */
export function numberKey(
  entries: { name: string; ink?: string | null }[],
  style: FigureStyle,
): Part | undefined {
  const { fontSize, theme } = style;
  if (entries.length === 0) return { marks: [], height: 0 };
  const room = style.width - 2 * MARGIN;
  const digits = textWidth(style, String(entries.length));
  const [indent, gutter] = [digits + 0.4 * fontSize, 0.8 * fontSize];
  const blocks = entries.map(({ name }) => blockOf(style, name, Math.min(room - indent, 16 * fontSize)));
  const widthsWith = (rows: number): number[] =>
    range(Math.ceil(blocks.length / rows)).map(
      (column) => indent + widestBlock(blocks.slice(column * rows, (column + 1) * rows)) + gutter,
    );
  let rows = Math.ceil((blocks.length * (indent + gutter)) / room);
  while (rows < blocks.length && sum(widthsWith(rows)) - gutter > room) rows++;
  const widths = widthsWith(rows);
  const spare = Math.min(2 * fontSize, (room + gutter - sum(widths)) / Math.max(1, widths.length - 1));

  const key: Part = { marks: [], height: 0 };
  let [left, top] = [MARGIN, 0];
  blocks.forEach((block, k) => {
    if (k && k % rows === 0) [left, top] = [left + widths[k / rows - 1] + spare, 0];
    key.marks.push(
      text(style, left + digits, top + (LEADING * fontSize) / 2, String(k + 1), {
        align: 'right',
        colour: theme.muted,
      }),
      ...textBlock(style, left + indent, top + block.height / 2, block, { colour: entries[k].ink }),
    );
    top += block.height;
    key.height = Math.max(key.height, top + MARGIN);
  });
  return key.height <= MOST_ASPECT * style.width ? key : undefined;
}
