import { tickStep } from 'd3-array';
import type { Scaling } from '../analysis/matrices/mds.ts';
import { sum } from '../arrays.ts';
import { formatPercent } from '../wording.ts';
import type { Axis } from './axes.ts';
import { MARGIN, type Figure } from './figure.ts';
import { languagePoints, type Cast } from './language-points.ts';
import type { FigureStyle } from './style.ts';
import { xyFrame } from './xy-frame.ts';

/** Distances that no Euclidean space can hold have negative eigenvalues, and then the "shares" can pass 100%. */
const areShares = (shares: number[]): boolean => sum(shares) < 1 + 1e-9;

export const axisTitle = (shares: number[], axis: number): string =>
  `Axis ${axis + 1}${areShares(shares) ? ` (${formatPercent(shares[axis], 0)})` : ''}`;

export function describeShares(scaling: Scaling, axes: 2 | 3 = 2): string {
  const shares = [...scaling.shares, scaling.third.share].slice(0, axes);
  const percents = shares.map((share) => formatPercent(share, 0));
  return areShares(shares)
    ? `The ${axes === 2 ? 'two' : 'three'} MDS axes hold ${percents.slice(0, -1).join(', ')} and ${percents.at(-1)} of the spread.`
    : 'These distances are far from Euclidean, so the MDS axes have no share of the spread, and the plot distorts them.';
}

/** Both axes are to one scale, so that a distance on the page is a distance. */
export function scalingAxes({ points, shares }: Scaling, style: FigureStyle): Axis[] {
  const ranges = [0, 1].map((axis) => [
    Math.min(...points.map((point) => point[axis])),
    Math.max(...points.map((point) => point[axis])),
  ]);
  const span = Math.max(...ranges.map(([least, most]) => most - least)) || 1;
  const interval = tickStep(0, span, style.width / (7 * style.fontSize));
  // Many names need room beside the outermost points.
  const margins = [points.length > 40 && !style.screen ? span / 10 : span / 25, span / 25];
  return ranges.map(([least, most], axis): Axis => ({
    title: axisTitle(shares, axis),
    min: Math.floor((least - margins[axis]) / interval) * interval,
    max: Math.ceil((most + margins[axis]) / interval) * interval,
    interval,
  }));
}

export function scalingPlot(scaling: Scaling, cast: Cast, style: FigureStyle): Figure {
  const { points } = scaling;
  const [across, up] = scalingAxes(scaling, style);
  const { axes, x, y, width, height, plot } = xyFrame(
    style,
    across,
    up,
    (up.max - up.min) / (across.max - across.min),
    true,
  );
  const spots = points.map((point, row) => ({
    row,
    at: [x(point[0]), y(point[1])] as [number, number],
    radius: points.length > 200 ? 1.4 : points.length > 100 ? 2 : 2.4,
  }));
  const { marks, ...rest } = languagePoints(style, cast, spots, {
    ...plot,
    width: width - MARGIN - plot.left,
  });
  return { width, height, plot, ...rest, marks: [...axes, ...marks] };
}
