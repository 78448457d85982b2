import { toBase64 } from '@exodus/bytes/base64.js';
import { encode } from 'fast-png';
import { range } from '../arrays.ts';
import { inkOn } from './colour-scale.ts';
import type { Box } from './box.ts';
import { boxPath, fill, PathsByKey, text, type Mark } from './marks.ts';
import type { FigureStyle } from './style.ts';
import { SHADE_COUNT } from './themes.ts';

/** The square of a heatmap. `i` and `j` are places from the top and from the left. */
export interface Cells {
  size: number;
  plot: Box;
  shadeAt(i: number, j: number): number;
  briefAt(i: number, j: number): string;
}

/** Of the diagonal, and of a cell still to come. */
export const NO_SHADE = SHADE_COUNT;
/** Above this many languages the cells are one image, of about IMAGE_PIXELS a side. */
const MOST_VECTOR_ROWS = 120;
const IMAGE_PIXELS = 1200;
/** The screen redraws often, and has no room for values in more cells than this. */
export const MOST_SCREEN_ROWS = 45;

function pngOf({ size, shadeAt }: Cells, { theme, screen }: FigureStyle): string {
  // A PDF reader may blur a small image. The screen is told not to.
  const side = screen ? Math.min(size, IMAGE_PIXELS) : size * Math.max(1, Math.round(IMAGE_PIXELS / size));
  const place = Int32Array.from({ length: side }, (_, pixel) => Math.floor((pixel * size) / side));
  const data = new Uint8Array(side * side);
  for (let y = 0; y < side; y++) {
    if (y > 0 && place[y] === place[y - 1]) data.copyWithin(y * side, (y - 1) * side, y * side);
    else for (let x = 0; x < side; x++) data[y * side + x] = shadeAt(place[y], place[x]);
  }
  const palette = [...theme.shades, 'rgb(174, 174, 174)'].map((colour) => colour.match(/\d+/g)!.map(Number));
  const png = encode(
    { width: side, height: side, data, depth: 8, channels: 1, palette },
    { zlib: { level: 1 } },
  );
  return `data:image/png;base64,${toBase64(png)}`;
}

/** The pixels are made only when they are drawn, which the sizes that are merely tried never are. */
function asImage(cells: Cells, style: FigureStyle): Mark {
  const { left: x, top: y, width, height } = cells.plot;
  let image: string | undefined;
  return {
    type: 'image',
    x,
    y,
    style: {
      width,
      height,
      get image() {
        return (image ??= pngOf(cells, style));
      },
    },
  };
}

/** With their values, where the widest of them fits. */
export function heatmapCells(cells: Cells, style: FigureStyle): Mark[] {
  const { size, plot, shadeAt, briefAt } = cells;
  const { theme, fontSize, leastSize } = style;
  if (size > (style.screen ? MOST_SCREEN_ROWS : MOST_VECTOR_ROWS)) return [asImage(cells, style)];
  const [cell, row] = [plot.width / size, plot.height / size];
  const all = range(size).flatMap((i) =>
    range(size).map((j) => ({
      x: plot.left + (j + 0.5) * cell,
      y: plot.top + (i + 0.5) * row,
      shade: shadeAt(i, j),
      brief: cell > 1.5 * leastSize ? briefAt(i, j) : '',
    })),
  );
  // Small cells overlap a little, or a viewer would show seams between them.
  const [width, height] = [cell, row].map((side) => (cell > 8 ? side - 0.6 : 1.04 * side));
  const paths = new PathsByKey<number>();
  for (const { x, y, shade } of all)
    paths.add(shade, boxPath({ left: x - width / 2, top: y - height / 2, width, height }));
  const widest = all.reduce((most, { brief }) => Math.max(most, style.measure(brief)), 1);
  const valueSize = Math.min(fontSize, Math.floor((8.5 * cell) / widest) / 10);
  const values = all
    .filter(({ brief }) => brief && valueSize >= leastSize)
    .map(({ x, y, shade, brief }) =>
      text(style, x, y, brief, {
        align: 'center',
        size: valueSize,
        colour: shade === NO_SHADE ? theme.muted : inkOn(shade),
      }),
    );
  return [...[...paths].map(([shade, path]) => fill(path, theme.shades[shade] ?? theme.faint)), ...values];
}
