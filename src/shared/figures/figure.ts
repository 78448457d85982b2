import type { Point } from '../analysis/split-networks/equal-angle.ts';
import type { Box } from './box.ts';
import { shifted, type Mark } from './marks.ts';
import type { Zooming } from './screen/zoom.ts';

/** What lies under a point: its languages, by label, and a few lines about it. */
export interface Hit {
  members: string[];
  lines: string[];
}

/** Where a tree's clades are drawn. A clade's members are `tips.slice(from, to)`. */
export interface Forks {
  tips: string[];
  clades: { at: Point; from: number; to: number }[];
}

/** Marks that begin at the top of their own height. */
export interface Part {
  marks: Mark[];
  height: number;
}

export const stacked = (parts: Part[]): Part =>
  parts.reduce((above, { marks, height }) => ({
    marks: [...above.marks, ...shifted(marks, 0, above.height)],
    height: above.height + height,
  }));

export const movedForks = (forks: Forks, right: number, down: number): Forks => ({
  ...forks,
  clades: forks.clades.map((clade) => ({ ...clade, at: [clade.at[0] + right, clade.at[1] + down] })),
});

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
  /** A point on each language, in reading order, for the keyboard to go through. */
  stops?(): Point[];
  /** On a map: the longitude and latitude of a point. */
  placeAt?(x: number, y: number): [number, number] | undefined;
  forks?(): Forks;
  /** The names that found no room. */
  hidden?: string[];
  /** How many languages share a ring and its range of numbers, and so can't be told apart. */
  ringed?: number;
  /** In print, the insets and the key of numbers that go under it, across the whole width. */
  appendix?: Part & { hasInsets?: boolean };
  /** What its caption must say of this layout. */
  remarks?: string[];
  zooming?: Zooming;
  /** On the screen, marks beside the zoomed area, which stay where they are. */
  key?: Mark[];
}

/** The space kept clear at a figure's edges. */
export const MARGIN = 4;
