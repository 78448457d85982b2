import type { Point } from '../../analysis/split-networks/equal-angle.ts';
import { boxAround } from '../obstacles.ts';
import { gapBetween } from './patches.ts';
import type { Anchor } from './surroundings.ts';

type Ringable<P> = Anchor & { id: string; name: string; members?: P[] };

/** A wider ring would say too little of where each language is. In ems. */
const MOST_RADIUS = 4;

const clearance = (a: Anchor, b: Anchor): number => gapBetween(a.at, b.at) - a.radius - b.radius;

function ringAround<P extends Ringable<P>>(inside: P[]): P {
  const members = inside.flatMap((point) => point.members ?? point);
  const { left, top, width, height } = boxAround(members.map(({ at }) => at));
  const at: Point = [left + width / 2, top + height / 2];
  const radius = Math.max(...members.map((member) => gapBetween(member.at, at) + member.radius)) + 0.8;
  const first = members.find(({ name }) => name) ?? members[0];
  return { ...first, id: `ring ${first.id}`, ink: undefined, at, radius, members };
}

/** `points`, with each of `left` in a ring with its nearest neighbour and all that the ring then touches. Nothing, if no ring can be drawn. */
export function ringed<P extends Ringable<P>>(points: P[], left: P[], fontSize: number): P[] | undefined {
  let all = points;
  for (const { id } of left) {
    const point = all.find((one) => one.id === id);
    if (!point || all.length < 2) continue;
    const inside = all
      .toSorted((a, b) => gapBetween(a.at, point.at) - a.radius - gapBetween(b.at, point.at) + b.radius)
      .filter((one) => one !== point)
      .slice(0, 1)
      .concat(point);
    let ring = ringAround(inside);
    for (
      let more;
      (more = all.filter((one) => !inside.includes(one) && clearance(one, ring) < -one.radius / 2)).length;
    ) {
      inside.push(...more);
      ring = ringAround(inside);
    }
    if (ring.radius <= MOST_RADIUS * fontSize) all = [...all.filter((one) => !inside.includes(one)), ring];
  }
  return all === points ? undefined : all;
}
