import type { SplitNetwork } from './neighbor-net.ts';

export type Point = [x: number, y: number];

export interface NetworkLayout {
  /** By row. */
  leaves: Point[];
  /** The edges of one split are parallel, and as long as its weight. */
  edges: { split: number; from: Point; to: Point }[];
}

/**
 * The equal-angle drawing (Dress & Huson 2004), by one sweep round the circle. The path from the first
 * language to the present one is a stack of splits. A split that ends beneath others crosses them all, and
 * taking it out shifts their edges over, leaving a band of parallelograms.
 */
export function equalAngleLayout({ cycle, splits }: SplitNetwork): NetworkLayout {
  const n = cycle.length;
  const leaves = cycle.map((): Point => [0, 0]);
  const edges: NetworkLayout['edges'] = [];
  const path: { split: number; end: Point }[] = [];
  const endOf = (depth: number): Point => path[depth]?.end ?? [0, 0];

  function extend(split: number, depth: number): void {
    const { from, to, weight } = splits[split];
    const angle = (Math.PI * (from + to)) / n;
    const start = endOf(depth - 1);
    path[depth] = { split, end: [start[0] + weight * Math.cos(angle), start[1] + weight * Math.sin(angle)] };
    edges.push({ split, from: start, to: path[depth].end });
  }

  const widestFirst = [...splits.keys()].sort((a, b) => splits[b].to - splits[a].to);
  for (let place = 1; place < n; place++) {
    for (let ending; (ending = path.findLastIndex(({ split }) => splits[split].to < place)) >= 0;) {
      const [{ split: removed }, ...above] = path.splice(ending);
      above.forEach(({ split, end }, k) => {
        extend(split, ending + k);
        edges.push({ split: removed, from: endOf(ending + k), to: end });
      });
    }
    for (const split of widestFirst) if (splits[split].from === place) extend(split, path.length);
    leaves[cycle[place]] = endOf(path.length - 1);
  }
  return { leaves, edges };
}
