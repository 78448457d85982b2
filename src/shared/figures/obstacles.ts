import type { Point } from '../analysis/split-networks/equal-angle.ts';
import type { Box } from './box.ts';

const CELL = 20;

export const boxAround = (points: Point[]): Box => {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
};

export const contains = (outer: Box, inner: Box): boolean =>
  inner.left >= outer.left &&
  inner.top >= outer.top &&
  inner.left + inner.width <= outer.left + outer.width &&
  inner.top + inner.height <= outer.top + outer.height;

const overlaps = (a: Box, b: Box): boolean =>
  a.left < b.left + b.width &&
  b.left < a.left + a.width &&
  a.top < b.top + b.height &&
  b.top < a.top + a.height;

export type Line = [Point, Point];

/** Whether a line passes through a box that its own bounds are known to meet. */
function pierces([[x0, y0], [x1, y1]]: Line, { left, top, width, height }: Box): boolean {
  const [dx, dy] = [x1 - x0, y1 - y0];
  const offCentre = dx * (top + height / 2 - y0) - dy * (left + width / 2 - x0);
  return 2 * Math.abs(offCentre) < Math.abs(dx) * height + Math.abs(dy) * width;
}

/** Things on the page, found by where they lie, so that a check looks only at its neighbours. */
export class Grid<Item> {
  readonly #cells = new Map<number, { bounds: Box; item: Item }[]>();

  /** Stops at the first cell of `box` for which `visit` gives something. */
  #each<T>({ left, top, width, height }: Box, visit: (key: number) => T | undefined): T | undefined {
    for (let row = Math.floor(top / CELL); row * CELL <= top + height; row++) {
      for (let column = Math.floor(left / CELL); column * CELL <= left + width; column++) {
        const found = visit(4096 * row + column);
        if (found) return found;
      }
    }
    return undefined;
  }

  add(bounds: Box, item: Item): void {
    const entry = { bounds, item };
    this.#each(bounds, (key) => void (this.#cells.get(key)?.push(entry) ?? this.#cells.set(key, [entry])));
  }

  /** Something whose bounds meet `box`, and that passes `test`. */
  find(box: Box, test: (item: Item) => boolean = () => true): Item | undefined {
    return this.#each(box, (key) =>
      this.#cells.get(key)?.find(({ bounds, item }) => overlaps(bounds, box) && test(item)),
    )?.item;
  }
}

/** What a label must keep clear of. */
export class Obstacles {
  readonly #boxes = new Grid<Box>();
  readonly #lines = new Grid<Line>();

  addBox(box: Box): void {
    this.#boxes.add(box, box);
  }

  addLine(line: Line): void {
    this.#lines.add(boxAround(line), line);
  }

  hasBoxIn(box: Box, counts?: (other: Box) => boolean): boolean {
    return this.#boxes.find(box, counts) !== undefined;
  }

  hasLineIn(box: Box): boolean {
    return this.#lines.find(box, (line) => pierces(line, box)) !== undefined;
  }

  hasBoxOn(line: Line): boolean {
    return this.#boxes.find(boxAround(line), (box) => pierces(line, box)) !== undefined;
  }
}
