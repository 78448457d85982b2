import type { EChartsOption } from 'echarts';
import { text, type Mark } from './marks.ts';
import { wrapText, type FigureStyle } from './style.ts';

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** What lies under a point: its languages, by label, and a few lines about it. */
export interface Hit {
  members: string[];
  lines: string[];
}

/** The same for the screen and for export. */
export interface Figure {
  width: number;
  height: number;
  marks: Mark[];
  /** The area inside the axes. */
  plot: Box;
  /** Where a cut can be dragged: the heights at the plot's left and right edges. */
  heights?: [number, number];
  hit?(x: number, y: number): Hit | undefined;
  /** On a map: the longitude and latitude of a point. */
  placeAt?(x: number, y: number): [number, number] | undefined;
  /** What the figure had to leave out. */
  remark?: string;
}

/** The space kept clear at a figure's edges. */
export const MARGIN = 4;

export const figureOption = ({ marks }: Figure, { theme }: FigureStyle): EChartsOption => ({
  animation: false,
  backgroundColor: theme.paper,
  series: {
    type: 'custom',
    coordinateSystem: 'none',
    silent: true,
    data: [0],
    renderItem: () => ({ type: 'group', children: marks }) as Mark,
  },
});

/** The figure with a few lines of text beneath it. */
export function withCaption(figure: Figure, caption: string, style: FigureStyle): Figure {
  const lineHeight = 1.3 * style.fontSize;
  const lines = wrapText(style, caption, figure.width - 2 * MARGIN).map((line, k) =>
    text(style, MARGIN, figure.height + (k + 0.5) * lineHeight, line, { colour: style.theme.muted }),
  );
  return {
    ...figure,
    height: figure.height + lines.length * lineHeight + MARGIN,
    marks: [...figure.marks, ...lines],
  };
}
