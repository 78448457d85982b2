import { range } from '../arrays.ts';
import { withSpread, type ExperimentResult } from '../sources/experiment/experiments.ts';
import { logAxis, roundAxis } from './axes.ts';
import type { Figure } from './figure.ts';
import { nearest } from './language-points.ts';
import { legend } from './legend.ts';
import { groupColour, markers } from './markers.ts';
import { round, shifted, stroke } from './marks.ts';
import type { FigureStyle } from './style.ts';
import { xyFrame } from './xy-frame.ts';

/** Errors in percent with their standard deviations, on linear or logarithmic axes. */
export function errorPlot(
  { xTitle, series, fit }: Omit<ExperimentResult, 'summary'>,
  logarithmic: boolean,
  style: FigureStyle,
  withLegend = true,
): Figure {
  const { theme, lineWidth } = style;
  const key = legend(withLegend ? series.map(({ name }, group) => ({ name, group })) : [], style);
  const all = series.flatMap(({ name, points }) => points.map((point) => ({ name, ...point })));
  const [xs, means] = [all.map(({ x }) => x), all.map(({ mean }) => 100 * mean)];
  const [first, last, highest] = [
    Math.min(...xs),
    Math.max(...xs),
    Math.max(...all.map(({ mean, deviation }) => 100 * (mean + deviation))),
  ];
  const across = logarithmic ? logAxis(xTitle, first, last) : roundAxis(xTitle, last, 7);
  const up = logarithmic
    ? logAxis('Error (%)', Math.min(100, ...means.filter(Boolean)), highest)
    : roundAxis('Error (%)', 1.15 * highest, 5);
  const { axes, x, y, width, height, plot } = xyFrame(
    { ...style, height: style.height && style.height - key.height },
    across,
    up,
  );
  const yOf = (error: number): number => round(y(Math.max(up.min, Math.min(up.max, 100 * error))));

  const drawn = series.flatMap(({ points }, group) => {
    const colour = groupColour(theme, group);
    const dense = points.length > 40;
    return [
      stroke(
        points
          .map(
            ({ x: at, mean, deviation }) =>
              `M${round(x(at))} ${yOf(mean - deviation)}V${yOf(mean + deviation)}`,
          )
          .join(''),
        colour,
        (dense ? 0.3 : 0.7) * lineWidth,
      ),
      ...markers(
        theme,
        points.map(({ x: at, mean }) => ({ at: [x(at), yOf(mean)], radius: dense ? 1.1 : 2.2, group })),
      ),
    ];
  });
  const along = range(41).map((k) => first + ((last - first) * k) / 40);
  const law = fit
    ? [
        stroke(
          `M${along.map((at) => `${round(x(at))} ${yOf(fit.factor * at ** fit.gamma)}`).join('L')}`,
          theme.muted,
          0.7 * lineWidth,
        ),
      ]
    : [];
  return {
    width,
    height: height + key.height,
    plot,
    marks: [...axes, ...law, ...drawn, ...shifted(key.marks, 0, height)],
    hit(atX, atY) {
      const point = nearest(all, (one) => Math.hypot(x(one.x) - atX, yOf(one.mean) - atY), 6);
      return point && { members: [], lines: [point.name, `${xTitle} ${point.x}: ${withSpread(point)}`] };
    },
  };
}
