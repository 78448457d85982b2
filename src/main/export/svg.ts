import { readFileSync } from 'node:fs';
import { create, type Font } from 'fontkit';
import { init, setPlatformAPI } from '../../shared/figures/echarts.ts';
import { figureOption, type Figure } from '../../shared/figures/figure.ts';
import { round } from '../../shared/figures/marks.ts';
import { DEFAULT_STYLE, POINTS_PER_MM, type FigureStyle } from '../../shared/figures/style.ts';
import { requireInstalled } from '../installation.ts';

const font = create(
  readFileSync(requireInstalled.resolve('@expo-google-fonts/arimo/400Regular/Arimo_400Regular.ttf')),
) as Font;

/** In ems. A letter that the font lacks is given a full em, as Han needs. */
function measure(text: string): number {
  const glyphs = font.glyphsForString(text);
  return glyphs.reduce((width, glyph) => width + (glyph.id ? glyph.advanceWidth / font.unitsPerEm : 1), 0);
}

setPlatformAPI({
  measureText: (text, cssFont) => ({
    width: measure(text) * Number(/([\d.]+)px/.exec(cssFont ?? '')?.[1] ?? 12),
  }),
});

export const PRINT_STYLE: FigureStyle = { ...DEFAULT_STYLE, measure };

/** An SVG file whose size is given in millimetres, and whose units inside are points. */
export function renderSvg(figure: Figure): string {
  const [width, height] = [figure.width, figure.height].map(round);
  const chart = init(null, null, { renderer: 'svg', ssr: true, width, height });
  chart.setOption(figureOption(figure, PRINT_STYLE));
  const svg = chart.renderToSVGString();
  chart.dispose();
  const [across, down] = [width, height].map((points) => (points / POINTS_PER_MM).toFixed(2));
  return `${svg
    .replace(/^<svg width="[^"]*" height="[^"]*"/, `<svg width="${across}mm" height="${down}mm"`)
    .replace(/ (class|pointer-events|ecmeta_\w+)="[^"]*"|<style[^]*?<\/style>/g, '')}\n`;
}
