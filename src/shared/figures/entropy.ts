import type { Dendrogram } from '../analysis/trees/dendrogram.ts';
import { entropyPlateaus, rankCuts } from '../analysis/trees/entropy-cut.ts';
import { formatValue, plural } from '../wording.ts';
import { roundAxis } from './axes.ts';
import { type Figure } from './figure.ts';
import { groupColour } from './markers.ts';
import { round, stroke, text } from './marks.ts';
import { textWidth, type FigureStyle } from './style.ts';
import { xyFrame } from './xy-frame.ts';

/** The clusters' entropy against the height of the cut, with the two best plateaus marked. */
export function entropyPlot(tree: Dendrogram, axisTitle: string, style: FigureStyle): Figure {
  const { theme, fontSize, lineWidth } = style;
  const plateaus = entropyPlateaus(tree);
  const root = plateaus.at(-1)?.to ?? 0;
  const heights = roundAxis(axisTitle, root, style.width / (8 * fontSize));
  const most = Math.log(tree.labels.length);
  const { axes, x, y, valueAt, ...frame } = xyFrame(style, heights, roundAxis('Entropy S', most, 5));
  const steps = plateaus.map(({ to, entropy }) => `V${round(y(entropy))}H${round(x(to))}`).join('');
  const best = rankCuts(tree)
    .slice(0, 2)
    .flatMap(({ from, to, entropy, clusters }, rank) => {
      const colour = groupColour(theme, rank);
      const label = [plural(clusters, 'cluster'), String(clusters)].find(
        (words) => textWidth(style, words) < x(to) - x(from),
      );
      return [
        stroke(`M${round(x(from))} ${round(y(entropy))}H${round(x(to))}`, colour, 3 * lineWidth),
        ...(label
          ? [text(style, x((from + to) / 2), y(entropy) - fontSize, label, { align: 'center', colour })]
          : []),
      ];
    });
  return {
    ...frame,
    heights: [0, heights.max],
    marks: [
      ...axes,
      stroke(`M${round(x(0))} ${round(y(most))}${steps}V${round(y(0))}`, theme.ink, lineWidth),
      ...best,
    ],
    hit(atX) {
      const plateau = plateaus.find(({ from, to }) => from <= valueAt(atX) && valueAt(atX) < to);
      if (!plateau) return undefined;
      const { from, to, clusters, entropy } = plateau;
      const lines = [
        `${plural(clusters, 'cluster')}, S = ${entropy.toFixed(4)}`,
        `From ${formatValue(from)} to ${formatValue(to)}`,
      ];
      return { members: [], lines };
    },
  };
}
