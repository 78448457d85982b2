import type { Box } from './box.ts';
import { colourBar, type ColourScale } from './colour-scale.ts';
import { MARGIN } from './figure.ts';
import { textBlock, type Mark } from './marks.ts';
import { blockOf, type FigureStyle } from './style.ts';

interface HeatmapKey {
  /** The room that it takes below the cells. */
  depth: number;
  /** `right` is how far it or the cells reach. */
  under(plot: Box): { marks: Mark[]; right: number };
}

/** A heatmap's title over its colour bar. */
export function heatmapKey(words: string, scale: ColourScale, style: FigureStyle): HeatmapKey {
  const { fontSize } = style;
  const title = blockOf(style, words, style.width - 2 * MARGIN - fontSize);
  const width = Math.max(fontSize, Math.min(24 * fontSize, style.width - 2 * MARGIN - 4 * fontSize));
  const needed = Math.max(width + 2 * fontSize, title.width);
  return {
    depth: title.height + 3.6 * fontSize,
    under(plot) {
      const left = Math.max(MARGIN + fontSize, Math.min(plot.left, style.width - MARGIN - needed));
      const top = plot.top + plot.height + fontSize;
      const bar = { left, top: top + title.height + 0.2 * fontSize, width, height: 0.8 * fontSize };
      return {
        marks: [...textBlock(style, left, top + title.height / 2, title), ...colourBar(style, scale, bar)],
        right: Math.max(plot.left + plot.width, left + needed),
      };
    },
  };
}
