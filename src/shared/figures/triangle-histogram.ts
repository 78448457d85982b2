import { sum } from '../arrays.ts';
import { TAU_RANGE } from '../analysis/matrices/triangles.ts';
import { formatPercent, plural } from '../wording.ts';
import { roundAxis } from './axes.ts';
import { type Figure } from './figure.ts';
import { boxPath, fill, PathsByKey } from './marks.ts';
import type { FigureStyle } from './style.ts';
import { xyFrame } from './xy-frame.ts';

/** `counts` are equal bins over TAU_RANGE. Those below zero, which break the inequality, stand out. */
export function triangleHistogram(counts: number[], style: FigureStyle): Figure {
  const [min, max] = TAU_RANGE;
  const bin = (max - min) / counts.length;
  const triads = Math.max(1, sum(counts));
  const { axes, x, y, valueAt, ...frame } = xyFrame(
    style,
    { title: 'τ', min, max, interval: 0.5 },
    roundAxis('Triads (%)', (100 * Math.max(...counts)) / triads, 5),
  );
  const bars = new PathsByKey<string>();
  counts.forEach((count, k) => {
    if (count === 0) return;
    const [from, top] = [min + k * bin, y((100 * count) / triads)];
    const box = { left: x(from) + 0.3, top, width: x(bin) - x(0) - 0.6, height: y(0) - top };
    bars.add(style.theme.palette[from + bin / 2 < 0 ? 1 : 0], boxPath(box));
  });
  return {
    ...frame,
    marks: [...[...bars].map(([colour, path]) => fill(path, colour)), ...axes],
    hit(atX) {
      const k = Math.floor((valueAt(atX) - min) / bin);
      if (!counts[k]) return undefined;
      const [from, to] = [k, k + 1].map((edge) => (min + edge * bin).toFixed(1));
      return {
        members: [],
        lines: [
          `τ from ${from} to ${to}`,
          `${plural(counts[k], 'triad')}, ${formatPercent(counts[k] / triads)}`,
        ],
      };
    },
  };
}
