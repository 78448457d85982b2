import { least } from 'd3-array';
import type { Point } from '../../analysis/split-networks/equal-angle.ts';
import { boxAround } from '../obstacles.ts';
import { gapBetween } from './patches.ts';
import type { Anchor } from './surroundings.ts';

type Ringable<P> = Anchor & { id: string; name: string; members?: P[] };

const clearance = (a: Anchor, b: Anchor): number => gapBetween(a.at, b.at) - a.radius - b.radius;

function ringAround<P extends Ringable<P>>(inside: P[]): P {
  const members = inside.flatMap((point) => point.members ?? point);
  const { left, top, width, height } = boxAround(members.map(({ at }) => at));
  const at: Point = [left + width / 2, top + height / 2];
  const radius = Math.max(...members.map((member) => gapBetween(member.at, at) + member.radius)) + 0.8;
  const first = members.find(({ name }) => name) ?? members[0];
  return { ...first, id: `ring ${first.id}`, ink: undefined, at, radius, members };
}

/** Each of `left` in a ring with its nearest neighbour and all that the ring then covers, unless its radius would be over `most`. */
export function ringed<P extends Ringable<P>>(points: P[], left: P[], most: number): P[] {
  let all = points;
  for (const { id } of left) {
    const point = all.find((one) => one.id === id);
    const others = all.filter((one) => one !== point);
    // An earlier ring may have taken it in.
    if (!point || others.length === 0) continue;
    const inside = [point];
    let ring = point;
    for (let more = [least(others, (one) => clearance(one, point))!]; more.length;) {
      inside.push(...more);
      ring = ringAround(all.filter((one) => inside.includes(one)));
      more = others.filter((one) => !inside.includes(one) && clearance(one, ring) < -one.radius / 2);
    }
    if (ring.radius <= most) all = [...others.filter((one) => !inside.includes(one)), ring];
  }
  return all;
}
