import { formatPercent, plural } from '../wording.ts';
import { roundAxis } from './axes.ts';
import type { Figure } from './figure.ts';
import { boxPath, fill } from './marks.ts';
import type { FigureStyle } from './style.ts';
import { xyFrame } from './xy-frame.ts';

/** How many of the trees lie at each Robinson-Foulds distance. */
export function distanceHistogram(distances: number[], style: FigureStyle): Figure {
  const counts = new Map<number, number>();
  for (const distance of distances) counts.set(distance, (counts.get(distance) ?? 0) + 1);
  const share = (count: number): number => count / distances.length;
  const { axes, x, y, valueAt, ...frame } = xyFrame(
    style,
    roundAxis('Robinson-Foulds distance to the unperturbed tree', Math.max(5, ...counts.keys()) + 1, 6),
    roundAxis('Trees (%)', 100 * share(Math.max(...counts.values())), 4),
    0.42,
  );
  const bars = [...counts].map(([distance, count]) => {
    const [left, top] = [x(Math.max(0, distance - 0.45)), y(100 * share(count))];
    return boxPath({ left, top, width: x(distance + 0.45) - left, height: y(0) - top });
  });
  return {
    ...frame,
    marks: [fill(bars.join(''), style.theme.palette[0]), ...axes],
    hit(atX) {
      const distance = Math.round(valueAt(atX));
      const count = counts.get(distance);
      return count
        ? { members: [], lines: [`${plural(count, 'tree')} (${formatPercent(share(count))}) at ${distance}`] }
        : undefined;
    },
  };
}
