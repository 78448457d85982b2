import type { Agreement } from '../analysis/comparison/compare.ts';
import { formatValue, quote } from '../wording.ts';
import { roundAxis } from './axes.ts';
import type { Figure } from './figure.ts';
import { nearest } from './language-points.ts';
import { discPath, fill, PathsByKey } from './marks.ts';
import type { FigureStyle } from './style.ts';
import { xyFrame } from './xy-frame.ts';

export interface ScatterData extends Pick<Agreement, 'scatter'> {
  labels: string[];
  names: string[];
  /** Of the two runs. */
  titles: string[];
  selected?: ReadonlySet<string>;
}

/** Each pair's distance in one run against its distance in another. */
export function distanceScatter(
  { scatter, labels, names, titles, selected }: ScatterData,
  style: FigureStyle,
): Figure {
  const [across, up] = titles.map((title, axis) =>
    roundAxis(`Distance in ${quote(title)}`, Math.max(...scatter.map(({ point }) => point[axis])), 5),
  );
  const { axes, x, y, width, height, plot } = xyFrame(style, across, up, 0.8);
  const radius = scatter.length > 500 ? 0.7 : 1.4;
  const discs = new PathsByKey<boolean>([[false, '']]);
  for (const { rows, point } of scatter) {
    const chosen =
      rows.filter((row) => selected?.has(labels[row])).length === Math.min(2, selected?.size || 2);
    discs.add(chosen, discPath(x(point[0]), y(point[1]), chosen ? radius + 0.7 : radius));
  }
  return {
    width,
    height,
    plot,
    marks: [...axes, ...[...discs].map(([chosen, path]) => fill(path, style.theme.palette[Number(chosen)]))],
    hit(atX, atY) {
      const pair = nearest(scatter, ({ point }) => Math.hypot(x(point[0]) - atX, y(point[1]) - atY), 4);
      return (
        pair && {
          members: pair.rows.map((row) => labels[row]),
          lines: [
            pair.rows.map((row) => names[row]).join(' and '),
            pair.point.map(formatValue).join(' and '),
          ],
        }
      );
    },
  };
}
