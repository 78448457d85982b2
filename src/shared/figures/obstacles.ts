import { extent } from 'd3-array';
import type { Point } from '../analysis/split-networks/equal-angle.ts';
import type { Box } from './box.ts';
import { boxPatch, linePatch, reachOf, touch, type Line, type Patch } from './labels/patches.ts';
export type { Line };

const CELL = 16;

export const boxAround = (points: Point[]): Box => {
  const [[left = 0, right = 0], [top = 0, bottom = 0]] = [0, 1].map((axis) =>
    extent(points, (point) => point[axis]),
  );
  return { left, top, width: right - left, height: bottom - top };
};

export const contains = (outer: Box, inner: Box): boolean =>
  inner.left >= outer.left &&
  inner.top >= outer.top &&
  inner.left + inner.width <= outer.left + outer.width &&
  inner.top + inner.height <= outer.top + outer.height;

export const padded = ({ left, top, width, height }: Box, by: number): Box => ({
  left: left - by,
  top: top - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

interface Entry<Owner> {
  patch: Patch;
  owner: Owner;
  /** The last search that came to it. */
  seen: number;
}

/** Things on the page, found by where they lie, so that a check looks only at its neighbours. */
export class Obstacles<Owner = void> {
  readonly #cells = new Map<number, Entry<Owner>[]>();
  #searches = 0;

  /** Stops at the first cell under `patch` for which `visit` is true. */
  #someCell(patch: Patch, visit: (key: number) => unknown): boolean {
    const right = reachOf(patch, 1, 0);
    const down = reachOf(patch, 0, 1);
    for (let row = Math.floor((patch.y - down) / CELL); row * CELL <= patch.y + down; row++)
      for (let column = Math.floor((patch.x - right) / CELL); column * CELL <= patch.x + right; column++)
        if (visit(4096 * row + column) === true) return true;
    return false;
  }

  add(patch: Patch, owner: Owner): void {
    const entry = { patch, owner, seen: 0 };
    this.#someCell(patch, (key) => this.#cells.get(key)?.push(entry) ?? this.#cells.set(key, [entry]));
  }

  addBox(this: Obstacles, box: Box): void {
    this.add(boxPatch(box));
  }

  addLine(this: Obstacles, line: Line, lineWidth = 0): void {
    this.add(linePatch(line, lineWidth));
  }

  remove(patch: Patch): void {
    this.#someCell(patch, (key) => {
      const cell = this.#cells.get(key)!;
      cell.splice(
        cell.findIndex((entry) => entry.patch === patch),
        1,
      );
    });
  }

  /** Of all that `patch` touches. */
  owners(patch: Patch): Owner[] {
    const found: Owner[] = [];
    this.meets(patch, (owner) => !found.push(owner));
    return found;
  }

  /** Whether `patch` touches something whose owner `counts`. Each such thing is asked about once. */
  meets(patch: Patch, counts?: (owner: Owner) => boolean): boolean {
    const search = ++this.#searches;
    return this.#someCell(patch, (key) => {
      for (const entry of this.#cells.get(key) ?? []) {
        if (entry.seen === search) continue;
        entry.seen = search;
        if (touch(entry.patch, patch) && (!counts || counts(entry.owner))) return true;
      }
      return false;
    });
  }
}
