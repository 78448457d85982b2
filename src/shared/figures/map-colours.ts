// The colours of a dialect map's sites, and their key. All are light enough for black names to be read on them.
import type { DistanceMatrix } from '../analysis/matrices/matrix.ts';
import type { Scaling } from '../analysis/matrices/mds.ts';
import { range, sum } from '../arrays.ts';
import type { LanguageFacts } from '../languages.ts';
import { formatValue } from '../wording.ts';
import type { Box } from './box.ts';
import { colourBar, shadeOf, type ColourScale } from './colour-scale.ts';
import { boxPath, fill, text, type Mark } from './marks.ts';
import { axisTitle } from './scaling-plot.ts';
import type { FigureStyle } from './style.ts';
import type { Theme } from './themes.ts';

interface Colours {
  colourOf(row: number): string;
  /** Three lines high. */
  key(style: FigureStyle, box: Box): Mark[];
}

export interface SiteColours {
  /** The row that the colours are measured from. */
  origin?: number;
  /** What pointing at a site adds to its name. */
  describe?(row: number): string;
  /** `rows` are those in view, over which the colours are spread. */
  over(rows: number[], theme: Theme): Colours;
}

/** The row with this label, or else the first that has a place. */
export function siteOf(languages: (LanguageFacts & { label: string })[], label?: string): number {
  const chosen = languages.findIndex((language) => language.label === label);
  return chosen >= 0
    ? chosen
    : Math.max(
        0,
        languages.findIndex(({ latitude }) => latitude !== null),
      );
}

const lightShades = ({ shades }: Theme): string[] => shades.map((_, k) => shades[Math.floor(0.62 * k)]);
const extent = (values: number[]): [number, number] =>
  values.length ? [Math.min(...values), Math.max(...values)] : [0, 0];

export function distanceColours(
  { labels, values }: DistanceMatrix,
  origin: number,
  name: string,
): SiteColours {
  const distanceTo = (row: number): number => values[origin * labels.length + row];
  return {
    origin,
    describe: (row) => `${formatValue(distanceTo(row))} from ${name}`,
    over(rows, theme) {
      const [min, max] = extent(rows.filter((row) => row !== origin).map(distanceTo));
      const scale: ColourScale = { min, max, exponent: 1, dark: 'low' };
      const shades = lightShades(theme);
      return {
        colourOf: (row) => (row === origin ? '#ffffff' : shades[shadeOf(scale, distanceTo(row))]),
        key(style, { left, top, width }) {
          const { fontSize } = style;
          const bar = {
            left: left + width / 5,
            top: top + 1.3 * fontSize,
            width: 0.6 * width,
            height: 0.8 * fontSize,
          };
          return [
            text(style, left + width / 2, top + fontSize / 2, `Distance from ${name}`, { align: 'center' }),
            ...colourBar({ ...style, theme: { ...style.theme, shades } }, scale, bar),
          ];
        },
      };
    },
  };
}

const dot = (a: number[], b: number[]): number => sum(a.map((value, k) => value * b[k]));

/** From Oklab (Ottosson 2020), where equal steps look equally large, to linear sRGB. */
function linearRgb(lab: number[]): number[] {
  const cones = [
    [1, 0.3963377774, 0.2158037573],
    [1, -0.1055613458, -0.0638541728],
    [1, -0.0894841775, -1.291485548],
  ].map((weights) => dot(weights, lab) ** 3);
  return [
    [4.0767416621, -3.3077115913, 0.2309699292],
    [-1.2684380046, 2.6097574011, -0.3413193965],
    [-0.0041960863, -0.7034186147, 1.707614701],
  ].map((weights) => dot(weights, cones));
}

function hexOf(rgb: number[]): string {
  const encoded = (value: number): number =>
    value > 0.0031308 ? 1.055 * value ** (1 / 2.4) - 0.055 : 12.92 * value;
  const bytes = rgb.map((value) => Math.round(255 * encoded(Math.max(0, Math.min(1, value)))));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

const MIDDLE = [0.75, 0, 0];
/** At right angles in Oklab. The first runs from blue to yellow, which colour-blind readers see too. */
const DIRECTIONS = [
  [0.6, 0, 0.8],
  [-0.28, 0.936, 0.21],
  [0.749, 0.35, -0.562],
];
const LEAST_LIGHTNESS = 0.55;

/** The three axes share one scale, the largest that a screen can show, so a weak axis changes the colour little. */
export const scalingColours = ({ points: flat, shares, third }: Scaling): SiteColours => ({
  over(rows, theme) {
    const points = flat.map((point, row) => [...point, third.values[row]]);
    const extents = range(3).map((axis) => extent(rows.map((row) => points[row][axis])));
    const offsetOf = (row: number): number[] =>
      extents.map(([min, max], axis) => points[row][axis] - (min + max) / 2);
    const halves = extents.map(([min, max]) => (max - min) / 2);
    const widest = Math.max(...halves) || 1;
    let scale = 0.3 / widest;
    const labOf = (offset: number[]): number[] =>
      MIDDLE.map(
        (middle, k) => middle + scale * sum(offset.map((along, axis) => along * DIRECTIONS[axis][k])),
      );
    const fits = (lab: number[]): boolean =>
      lab[0] > LEAST_LIGHTNESS && linearRgb(lab).every((value) => value > -0.03 && value < 1.1);
    for (const row of rows) while (!fits(labOf(offsetOf(row)))) scale *= 0.97;

    const greys = lightShades(theme);
    const greyScale: ColourScale = { min: -halves[0], max: halves[0], exponent: 1, dark: 'low' };
    const colourAt = (offset: number[]): string =>
      theme.monochrome ? greys[shadeOf(greyScale, offset[0])] : hexOf(linearRgb(labOf(offset)));
    return {
      colourOf: (row) => colourAt(offsetOf(row)),
      key(style, { left, top, width }) {
        const { fontSize } = style;
        const axes = range(theme.monochrome ? 1 : 3);
        const [slot, steps] = [width / 3, 24];
        return axes.flatMap((axis) => {
          const middle = left + width / 2 + (axis - (axes.length - 1) / 2) * slot;
          const title = axisTitle([...shares, third.share], axis);
          // Each step runs on under the next, so that no seam shows.
          const bar = range(steps).map((step) => {
            const box = {
              left: middle + 0.8 * slot * (step / steps - 0.5),
              width: 0.8 * slot * (1 - step / steps),
            };
            const offset = [0, 0, 0].with(axis, halves[axis] * ((2 * step) / (steps - 1) - 1));
            return fill(
              boxPath({ ...box, top: top + 1.3 * fontSize, height: 0.8 * fontSize }),
              colourAt(offset),
            );
          });
          return [text(style, middle, top + fontSize / 2, title, { align: 'center' }), ...bar];
        });
      },
    };
  },
});
