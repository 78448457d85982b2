import type { Point } from '../../analysis/split-networks/equal-angle.ts';
import { markers } from '../markers.ts';
import { linesPath, stroke, type Mark } from '../marks.ts';
import type { Line } from '../obstacles.ts';
import type { FigureStyle } from '../style.ts';
import type { Tip } from './branches.ts';

/** The marker of each tip that is in a group. `at` takes its place among `tips`. */
export const tipMarkers = (tips: Tip[], { theme, fontSize }: FigureStyle, at: (k: number) => Point): Mark[] =>
  markers(
    theme,
    tips.flatMap(({ group }, k) =>
      group === undefined ? [] : { at: at(k), radius: 0.33 * fontSize, group },
    ),
  );

/** Faint lines from the tips that stop short to their names. */
export const guideLines = (lines: Line[], { theme }: FigureStyle): Mark[] =>
  lines.length ? [stroke(linesPath(lines), theme.muted, 0.3, true)] : [];
