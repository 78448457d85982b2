// A heatmap whose columns are too narrow for names. They are numbered, and the rows or a key say which is which.
import type { Box } from './box.ts';
import { MARGIN, type Part } from './figure.ts';
import { numberKey } from './labels/number-key.ts';
import { round, stroke, text, type LabelTag, type Mark } from './marks.ts';
import { textWidth, widestText, type FigureStyle } from './style.ts';

export interface Lettering {
  plot: Box;
  marks: Mark[];
  appendix?: Part;
  remarks?: string[];
}

/** A named row's height in ems, at least and at best. */
const [LEAST_ROW, BEST_ROW] = [1, 1.1];
/** A cell is at most this many times as tall as it is wide. */
const MOST_STRETCH = 2.8;
/** With no height given, the figure is at most this many times as tall as it is wide. */
const MOST_ASPECT = 1.2;
const STRIDES = [1, 5, 10, 20, 50, 100];

/** `names` are from top to bottom. `below` is the height of the colour bar. Nothing, if the key would be too long. */
export function numberedLettering(
  names: LabelTag[],
  style: FigureStyle,
  indent: number,
  below: number,
): Lettering | undefined {
  const { fontSize, theme, width } = style;
  const size = names.length;
  const digits = textWidth(style, String(size));
  const [tick, gap] = [0.3 * fontSize, 0.4 * fontSize];
  const top = MARGIN + 1.2 * fontSize + tick;
  const tallest = (style.height ?? MOST_ASPECT * width) - top - below - MARGIN;
  const roomFrom = (left: number): number => width - left - MARGIN - digits / 2;

  /** The numbers, from 1, that are printed along cells of this side when each takes `room`. */
  function numbers(side: number, room: number): number[] {
    const stride = STRIDES.find((one) => one * side >= room) ?? size;
    return names
      .map((_, k) => k + 1)
      .filter((number) => number % stride === 0 || (number === 1 && (stride - 1) * side >= room));
  }
  function columnMarks(plot: Box): Mark[] {
    const side = plot.width / size;
    const xOf = (number: number): number => plot.left + (number - 0.5) * side;
    const shown = numbers(side, digits + 0.35 * fontSize);
    const ticks = names.map(
      (_, k) =>
        `M${round(xOf(k + 1))} ${round(top)}v${round(shown.includes(k + 1) ? -tick : side > 2 ? -tick / 2 : 0)}`,
    );
    return [
      stroke(ticks.join(''), theme.muted, 0.35),
      ...shown.map((number) =>
        text(style, xOf(number), MARGIN + 0.6 * fontSize, String(number), {
          align: 'center',
          colour: theme.muted,
        }),
      ),
    ];
  }
  const rowNumber = (x: number, y: number, number: number): Mark =>
    text(style, x, y, String(number), { align: 'right', colour: theme.muted });

  const left =
    MARGIN +
    indent +
    widestText(
      style,
      names.map(({ name }) => name),
    ) +
    digits +
    2 * gap;
  const row = Math.min(BEST_ROW * fontSize, tallest / size);
  if (row >= LEAST_ROW * fontSize && MOST_STRETCH * roomFrom(left) >= row * size) {
    const plot = { left, top, width: Math.min(roomFrom(left), row * size), height: row * size };
    const rows = names.flatMap((label, k) => [
      text(style, indent ? MARGIN + indent : left - digits - 2 * gap, top + (k + 0.5) * row, label.name, {
        align: indent ? 'left' : 'right',
        label,
      }),
      rowNumber(left - gap, top + (k + 0.5) * row, k + 1),
    ]);
    return {
      plot,
      marks: [...rows, ...columnMarks(plot)],
      remarks: ['The columns are numbered as the rows are.'],
    };
  }

  const appendix = numberKey(names, style);
  if (!appendix) return undefined;
  const start = MARGIN + indent + digits + gap + tick;
  const side = Math.max(fontSize, Math.min(roomFrom(start), tallest));
  const plot = { left: start, top, width: side, height: side };
  const yOf = (number: number): number => top + ((number - 0.5) * side) / size;
  const shown = numbers(side / size, 1.1 * fontSize);
  return {
    plot,
    marks: [
      stroke(
        shown.map((number) => `M${round(start)} ${round(yOf(number))}h${round(-tick)}`).join(''),
        theme.muted,
        0.35,
      ),
      ...shown.map((number) => rowNumber(start - tick - gap / 2, yOf(number), number)),
      ...columnMarks(plot),
    ],
    appendix,
    remarks: ['The rows and columns are numbered as in the key.'],
  };
}
