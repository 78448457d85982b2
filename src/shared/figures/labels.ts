import type { Point } from '../networks/equal-angle.ts';
import type { Box } from './figure.ts';
import { boxPath, fill, round, stroke, text, type Mark } from './marks.ts';
import { textWidth, type FigureStyle } from './style.ts';

export interface Labelled {
  at: Point;
  /** Of its mark, which labels keep clear of. */
  radius: number;
  name: string;
  /** The direction to try first, in radians. */
  toward?: number;
  selected?: boolean;
  ink?: string | null;
}

const TURNS = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6].map((step) => (step * Math.PI) / 6);
/** How far from its mark a label may go, in font sizes. Beyond the first it gets a leader line. */
const REACHES = [0.25, 1.2, 2.2, 3.4, 5];
/** With more points than this, labels stay close and may cover marks, or none would fit. */
const CROWD = 250;

const overlaps = (a: Box, b: Box): boolean =>
  a.left < b.left + b.width &&
  b.left < a.left + a.width &&
  a.top < b.top + b.height &&
  b.top < a.top + a.height;

/** Labels that touch neither each other nor the edge. `hidden` counts those that found no room. */
export function placeLabels(
  style: FigureStyle,
  points: Labelled[],
  bounds: Box,
): { marks: Mark[]; hidden: number } {
  const { fontSize, theme } = style;
  const crowded = points.length > CROWD;
  const taken = crowded
    ? []
    : points.map(({ at: [x, y], radius }) => ({
        left: x - radius,
        top: y - radius,
        width: 2 * radius,
        height: 2 * radius,
      }));
  const isFree = (box: Box): boolean =>
    box.left >= bounds.left &&
    box.top >= bounds.top &&
    box.left + box.width <= bounds.left + bounds.width &&
    box.top + box.height <= bounds.top + bounds.height &&
    !taken.some((other) => overlaps(box, other));

  const labels: Mark[] = [];
  let [leaders, highlights] = ['', ''];
  let waiting = points.toSorted((a, b) => Number(b.selected ?? false) - Number(a.selected ?? false));
  // Everyone gets the chance of a near place before anyone takes a far one.
  for (const reach of crowded ? REACHES.slice(0, 1) : REACHES) {
    waiting = waiting.filter(({ at: [x, y], radius, name, toward = 0, selected, ink }) => {
      const [width, height] = [textWidth(style, name) + 2, 1.1 * fontSize];
      const distance = radius + reach * fontSize;
      for (const turn of crowded ? [0, Math.PI] : TURNS) {
        const [cos, sin] = [Math.cos(toward + turn), Math.sin(toward + turn)];
        const lean = (along: number): number => Math.max(-1, Math.min(1, 2 * along)) / 2 - 0.5;
        const box = {
          left: x + distance * cos + width * lean(cos),
          top: y + distance * sin + height * lean(sin),
          width,
          height,
        };
        if (!isFree(box)) continue;
        taken.push(box);
        labels.push(text(style, box.left + 1, box.top + height / 2, name, { colour: ink ?? undefined }));
        if (selected) highlights += boxPath(box);
        if (reach > REACHES[0])
          leaders += `M${round(x + radius * cos)} ${round(y + radius * sin)}L${round(x + distance * cos)} ${round(y + distance * sin)}`;
        return false;
      }
      return true;
    });
  }
  return {
    marks: [
      ...(highlights ? [fill(highlights, theme.highlight)] : []),
      ...(leaders ? [stroke(leaders, theme.muted, 0.35)] : []),
      ...labels,
    ],
    hidden: waiting.length,
  };
}
