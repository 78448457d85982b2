// A sheet's marks, which are what the screen draws too, with what every file format needs to place them.
import type { Mark, TextMark } from '../../shared/figures/marks.ts';
import type { Sheet } from '../../shared/figures/print/sheet.ts';
import type { TextRun, Typesetter } from './typesetter.ts';

export interface Drawing {
  width: number;
  height: number;
  paper: string;
  marks: Mark[];
  typesetter: Typesetter;
}

const isBlank = (mark: Mark): boolean =>
  mark.type === 'path' ? mark.shape.pathData === '' : mark.type === 'text' && mark.style.text === '';

export const drawingOf = ({ width, height, marks, theme }: Sheet, typesetter: Typesetter): Drawing => ({
  width,
  height,
  paper: theme.paper,
  marks: marks.filter((mark) => !isBlank(mark)),
  typesetter,
});

/** As SVG and PDF both take it. */
export type Matrix = [number, number, number, number, number, number];

/** From a mark's own coordinates to the sheet's. A rotation is anticlockwise, and y points down. */
export function placementOf(mark: Mark): Matrix {
  const turn = mark.type === 'text' ? mark.rotation : 0;
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  return [cos, -sin, sin, cos, mark.x ?? 0, mark.y ?? 0];
}

/** From the middle of a line to its baseline, in ems. Drawing programs ignore `dominant-baseline`. */
const BASELINE = 0.345;
const SHARE_BEFORE = { left: 0, center: 0.5, right: 1 };

export const baselineOf = ({ style }: TextMark): number => BASELINE * style.fontSize;

/** A line's runs, each with where it begins, in the mark's own coordinates. */
export function placedRuns({ style }: TextMark, typesetter: Typesetter): { run: TextRun; x: number }[] {
  const bold = style.fontWeight === 'bold';
  let next = -SHARE_BEFORE[style.align] * style.fontSize * typesetter.measure(style.text, bold);
  return typesetter.runs(style.text, bold).map((run) => {
    const x = next;
    next += run.width * style.fontSize;
    return { run, x };
  });
}
