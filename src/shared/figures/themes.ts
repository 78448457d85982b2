import { interpolateCividis, interpolateGreys, interpolateYlGnBu } from 'd3-scale-chromatic';
import { range } from '../arrays.ts';

export interface Theme {
  paper: string;
  ink: string;
  muted: string;
  faint: string;
  highlight: string;
  land: string;
  sea: string;
  /** For the first groups, in turn. */
  palette: readonly string[];
  /** A heatmap's SHADE_COUNT colours, from light to dark. */
  shades: readonly string[];
  /** Groups are told apart by shape alone. */
  monochrome?: boolean;
}

export const SHADE_COUNT = 64;
const ramp = (colourAt: (share: number) => string, from: number, to: number): string[] =>
  range(SHADE_COUNT).map((shade) => colourAt(from + ((to - from) * shade) / (SHADE_COUNT - 1)));

/** Six of Okabe & Ito's colours and Tol's indigo, which colour-blind readers can tell apart. */
export const PRINT: Theme = {
  paper: '#ffffff',
  ink: '#1c1f24',
  muted: '#5d6570',
  faint: '#e4e6ea',
  highlight: '#fdf0c2',
  land: '#e9e6df',
  sea: '#f7fafc',
  palette: ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', '#332288'],
  shades: ramp(interpolateYlGnBu, 0.02, 0.98),
};

export const DARK: Theme = {
  paper: '#1e2126',
  ink: '#e6e8eb',
  muted: '#9ba3ae',
  faint: '#363b43',
  highlight: '#4b4422',
  land: '#333840',
  sea: '#191c21',
  palette: ['#56b4e9', '#f08a45', '#2fc79b', '#e29ac2', '#f2dc5d', '#8fecf7', '#8271f2'],
  shades: PRINT.shades,
};

export const PALETTES = {
  'okabe-ito': PRINT,
  /** Paul Tol's "muted" scheme, made for colour-blind readers too. */
  tol: {
    ...PRINT,
    palette: [
      '#332288',
      '#cc6677',
      '#117733',
      '#aa4499',
      '#999933',
      '#44aa99',
      '#882255',
      '#88ccee',
      '#ddcc77',
    ],
    shades: ramp(interpolateCividis, 1, 0),
  },
  grey: {
    paper: '#ffffff',
    ink: '#000000',
    muted: '#555555',
    faint: '#ffffff',
    highlight: '#dddddd',
    land: '#e6e6e6',
    sea: '#ffffff',
    palette: ['#858585', '#000000'],
    shades: ramp(interpolateGreys, 0.1, 0.95),
    monochrome: true,
  },
} satisfies Record<string, Theme>;
