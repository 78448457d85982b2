// Which rows of a tree or heatmap are named, when there are more than fit.
import { textWidth, type FigureStyle } from '../style.ts';

/** Of more preferred rows than this, only the middle of each stretch is named first. */
const MOST_PREFERRED = 30;

/**
 * Of the rows at `places`, those between `from` and `to` whose names stay `gap` apart: all if they can, and else the
 * preferred ones and every second, fourth or eighth. So a name keeps its place as the view is panned or zoomed in.
 */
export function namedRows(
  places: ArrayLike<number>,
  { pitch, gap, from, to }: Record<'pitch' | 'gap' | 'from' | 'to', number>,
  preferred: number[],
): number[] {
  const stride = pitch >= gap ? 1 : 2 ** Math.ceil(Math.log2((1.3 * gap) / pitch));
  const named: number[] = [];
  function offer(row: number): void {
    const isClear = stride === 1 || named.every((other) => Math.abs(places[other] - places[row]) >= gap);
    if (places[row] >= from && places[row] <= to && isClear) named.push(row);
  }
  const middles = (): number[] => stretchesOf(preferred).map(([first, last]) => (first + last) >> 1);
  if (stride > 1) (preferred.length > MOST_PREFERRED ? middles() : preferred).forEach(offer);
  for (let row = 0; row < places.length; row += stride) offer(row);
  return named.sort((a, b) => a - b);
}

/** Cut off where it is wider than `width`. Pointing shows the whole. */
export function shortened(style: FigureStyle, name: string, width: number): string {
  if (textWidth(style, name) <= width + 0.01) return name;
  const letters = [...name];
  while (letters.length > 1 && textWidth(style, `${letters.join('')}…`) > width)
    letters.length -= Math.ceil(letters.length / 20);
  return `${letters.join('').trimEnd()}…`;
}

/** The stretches of consecutive numbers, each as its first and last. */
export function stretchesOf(rising: number[]): [first: number, last: number][] {
  const stretches: [number, number][] = [];
  for (const row of rising) {
    if (stretches.at(-1)?.[1] === row - 1) stretches.at(-1)![1] = row;
    else stretches.push([row, row]);
  }
  return stretches;
}
