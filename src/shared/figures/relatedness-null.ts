import { tickStep } from 'd3-array';
import type { RelatedPair, Relatedness } from '../analysis/relatedness/relatedness.ts';
import { sum } from '../arrays.ts';
import { describePair, pairName, statedP, verdictOf } from '../reporting/relatedness.ts';
import { roundAxis } from './axes.ts';
import { MARGIN, type Figure, type Hit } from './figure.ts';
import { boxPath, discPath, fill, outlined, round, shifted, stroke, textBlock } from './marks.ts';
import { blockOf, textWidth, type FigureStyle } from './style.ts';
import { xyFrame, type Frame } from './xy-frame.ts';

const NAMED_PAIRS = 8;

export const NULL_KEY =
  'The closest 5% are coloured. Each tick is a pair, and those with the smallest p are named. A filled dot is a pair that is closer than chance, allowing for their number.';

export const pairHit = (found: Relatedness, pair: RelatedPair): Hit => ({
  members: [pair.first, pair.second].flatMap((group) => found.groups[group].members),
  lines: [describePair(found, pair)],
});

/** The null's histogram, with a tick for each pair. The pairs with the smallest p are named, and so is `chosen`. */
export function nullFigure(
  found: Relatedness,
  title: string,
  style: FigureStyle,
  chosen?: RelatedPair,
): Figure {
  const { theme, fontSize, lineWidth } = style;
  const { from, width: step, shares } = found.null.histogram;
  const values = [from, from + step * shares.length, ...found.pairs.map(({ value }) => value)];
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const interval = tickStep(least, most, 6);
  const across = {
    title,
    interval,
    min: Math.floor(least / interval) * interval,
    max: Math.ceil(most / interval) * interval,
  };
  const up = roundAxis('By chance (%)', 100 * Math.max(...shares), 4);

  // The names step down to the right, so that no line crosses one.
  const named = found.pairs
    .filter((pair, place) => place < NAMED_PAIRS || pair === chosen)
    .sort((a, b) => a.value - b.value)
    .map((pair) => ({ pair, words: `${pairName(found, pair)}, ${statedP(pair)}` }));
  const roomAt = ({ x }: Frame, { value }: RelatedPair): number => style.width - MARGIN - x(value) - fontSize;
  const frameOf = (share: number, height?: number): Frame =>
    xyFrame({ ...style, width: share * style.width, height }, across, up, 0.32 / share);
  const share =
    [1, 0.9, 0.8, 0.7].find((part) =>
      named.every(
        ({ pair, words }) =>
          roomAt(frameOf(part), pair) >= Math.min(textWidth(style, words), 0.35 * style.width),
      ),
    ) ?? 0.6;
  const blocks = named.map(({ pair, words }) => blockOf(style, words, roomAt(frameOf(share), pair)));
  const heights = blocks.map(({ height }) => height + 0.25 * fontSize);
  const above = sum(heights);
  const { x, y, plot, axes, height, valueAt } = frameOf(share, style.height && style.height - above);
  const floor = above + y(0);

  const bars = (left: number, right: number): string =>
    shares
      .map((part, bin) => {
        const [start, end] = [Math.max(left, from + bin * step), Math.min(right, from + (bin + 1) * step)];
        const top = above + y(100 * part);
        return end > start
          ? boxPath({ left: x(start), top, width: x(end) - x(start), height: floor - top })
          : '';
      })
      .join('');
  const ticks = found.pairs.map(
    ({ value }) => `M${round(x(value))} ${round(floor)}v${round(-0.7 * fontSize)}`,
  );
  const rows = named.map((_, k) => MARGIN + sum(heights.slice(0, k)) + blocks[k].height / 2);
  const flags = named.flatMap(({ pair }, k) => {
    const at = x(pair.value);
    const colour = pair === chosen ? theme.ink : theme.palette[1 % theme.palette.length];
    return [
      stroke(
        `M${round(at)} ${round(rows[k])}V${round(floor)}`,
        colour,
        (pair === chosen ? 1.4 : 0.7) * lineWidth,
      ),
      outlined(
        discPath(at, rows[k], 0.28 * fontSize),
        verdictOf(pair) === 'closer' ? colour : theme.paper,
        colour,
        lineWidth,
      ),
      ...textBlock(style, at + 0.7 * fontSize, rows[k], blocks[k]),
    ];
  });
  return {
    width: style.width,
    height: above + height,
    plot: { ...plot, top: plot.top + above },
    marks: [
      outlined(bars(-Infinity, Infinity), theme.faint, theme.muted, 0.3 * lineWidth),
      fill(bars(-Infinity, found.null.quantile5), theme.palette[0]),
      ...shifted(axes, 0, above),
      stroke(ticks.join(''), theme.ink, 0.6 * lineWidth),
      ...flags,
    ],
    stops: () => named.map(({ pair }, k) => [x(pair.value), rows[k]]),
    hit(atX, atY) {
      const row = rows.findIndex((middle, k) => Math.abs(atY - middle) <= heights[k] / 2);
      if (row >= 0) return pairHit(found, named[row].pair);
      const gap = ({ value }: RelatedPair): number => Math.abs(value - valueAt(atX));
      const nearest = found.pairs.reduce((best, pair) => (gap(pair) < gap(best) ? pair : best));
      return Math.abs(x(nearest.value) - atX) < fontSize ? pairHit(found, nearest) : undefined;
    },
  };
}
