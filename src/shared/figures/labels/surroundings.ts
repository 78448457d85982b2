// The places around a point where its label could go.
import type { Point } from '../../analysis/split-networks/equal-angle.ts';
import { range } from '../../arrays.ts';
import type { Box } from '../box.ts';
import { contains, Obstacles } from '../obstacles.ts';
import type { Block, FigureStyle } from '../style.ts';
import type { Option } from './arrangement.ts';
import {
  boundsOf,
  discPatch,
  gapBetween,
  grown,
  linePatch,
  nearestIn,
  patchAt,
  type Line,
  type Patch,
} from './patches.ts';
import type { Disc } from './spread.ts';

export interface Anchor extends Disc {
  /** The direction to try first, in radians. */
  toward?: number;
}

export interface Place extends Option {
  block: Block;
  /** The text itself. */
  ink: Patch;
  leader?: Line;
}

/** From a marker to a label with no leader line, in ems. */
const BESIDE = 0.2;
/** The lengths of a leader line, in ems. No label is farther from its point. */
export const REACHES = [1, 1.6, 2.3, 3.1, 4, 5, 6.2];

const turns = (count: number): number[] => range(count).map((k) => ((k % 2 ? k + 1 : -k) * Math.PI) / count);
const [NEAR_TURNS, FAR_TURNS] = [turns(16), turns(28)];

export const leaderPatch = (leader: Line): Patch => linePatch(leader, 0.9);

/** From the edge of `anchor` to the nearest point of a label, unless that is beside it. */
export function leaderTo(ink: Patch, { at, radius }: Disc, fontSize: number): Line | undefined {
  const end = nearestIn(grown(ink, 0.1 * fontSize, 0), ...at);
  const gap = gapBetween(at, end);
  const start = at.map((from, axis) => from + ((end[axis] - from) * radius) / gap) as Point;
  return gap - radius > 0.5 * fontSize ? [start, end] : undefined;
}

/** What is drawn in one view, which labels keep clear of. */
export class Surroundings {
  /** Nothing may cross these. */
  readonly #markers = new Obstacles<Disc | undefined>();
  /** Only a leader may cross these. */
  readonly #lines = new Obstacles();
  readonly #bounds: Box;
  readonly #em: number;

  constructor({ fontSize }: FigureStyle, bounds: Box, discs: Disc[], lines: Line[], solids: Patch[] = []) {
    [this.#bounds, this.#em] = [bounds, fontSize];
    for (const disc of discs) this.#markers.add(discPatch(disc.at, disc.radius), disc);
    for (const solid of solids) this.#markers.add(solid, undefined);
    for (const line of lines) this.#lines.addLine(line, 0.5);
  }

  #inkAt(centre: Point, { width, height }: Block): Patch {
    return patchAt(centre, width, height - 0.13 * this.#em);
  }

  /** Labels on one line keep apart, or they would read as one, and so does one of several lines. */
  #place(ink: Patch, block: Block, cost: number, leader?: Line): Place {
    const room = grown(ink, 0.25 * this.#em, block.lines.length > 1 ? 0.3 * this.#em : 0);
    return { cost, block, ink, leader, patches: leader ? [room, leaderPatch(leader)] : [room] };
  }

  /** The label with its middle at `offset` ems from `anchor`, whatever lies there. */
  placeAt(anchor: Anchor, block: Block, offset: Point): Place {
    const ink = this.#inkAt(anchor.at.map((from, axis) => from + offset[axis] * this.#em) as Point, block);
    return this.#place(ink, block, 0, leaderTo(ink, anchor, this.#em));
  }

  /** The clear places for a label, nearest first. `blocks` are the ways to set it, best first. `only` limits the directions to these turns. */
  *places(anchor: Anchor, blocks: Block[], mostReach: number, cost = 0, only?: number[]): Generator<Place> {
    const { at, radius, toward = 0 } = anchor;
    const em = this.#em;
    const isOther = (disc?: Disc): boolean => disc?.at !== at;
    const lean = (along: number): number => Math.max(-1, Math.min(1, 2 * along));
    const blocked = new Map<number, number>();
    const tries = [BESIDE, ...REACHES.filter((one) => one <= mostReach)]
      .flatMap((reach) =>
        blocks.map((block, rank) => ({ reach, block, least: (reach > BESIDE ? 1 + reach : 0) + 3.5 * rank })),
      )
      .sort((a, b) => a.least - b.least);
    for (const { reach, block, least } of tries) {
      const { along, across } = this.#inkAt(at, block);
      const isFar = reach > BESIDE;
      for (const turn of only ?? (isFar ? FAR_TURNS : NEAR_TURNS)) {
        if (reach >= (blocked.get(turn) ?? Infinity)) continue;
        const [cos, sin] = [Math.cos(toward + turn), Math.sin(toward + turn)];
        const out = (distance: number): Point => [at[0] + distance * cos, at[1] + distance * sin];
        const end = out(radius + reach * em);
        const leader: Line | undefined = isFar ? [out(radius), end] : undefined;
        if (leader && this.#markers.meets(leaderPatch(leader), isOther)) {
          blocked.set(turn, reach);
          continue;
        }
        const ink = this.#inkAt(
          [end[0] + (along + (isFar ? 0.1 * em : 0)) * lean(cos), end[1] + across * lean(sin)],
          block,
        );
        // A label that is as near to another marker could be either's.
        const [sides, ends] = block.lines.length > 1 ? [0.9, 0.3] : isFar ? [0.5, 0.2] : [0.5, 0.3];
        if (
          contains(this.#bounds, boundsOf(ink)) &&
          !this.#markers.meets(grown(ink, sides * em, ends * em), isOther) &&
          !this.#lines.meets(ink)
        )
          yield this.#place(ink, block, cost + least + Math.abs(turn) / 10, leader);
      }
    }
  }
}
