import { workspace } from '../../kernels/workspace.ts';
import { TIE, type Merge } from './dendrogram.ts';
import type { Progress, TreeBuilder } from './tree-builder.ts';

/** Its merges have branch lengths in place of heights, and the last one is no real root. */
export function neighbourJoiner(rows: readonly number[], tell?: Progress): TreeBuilder {
  const n = rows.length;
  const { joinNeighbours, d, work, out } = workspace({ d: n * n, work: 200 * (n + 2), out: 5 * n }, tell);
  return {
    distances: d,
    run() {
      joinNeighbours(d.byteOffset, n, TIE * Math.max(1, d[1]), work.byteOffset, out.byteOffset);
      const nodeIn = [...rows];
      const merges: Merge[] = [];
      for (let at = 0; merges.length < n - 1; at += 5) {
        merges.push({
          left: nodeIn[out[at]],
          right: nodeIn[out[at + 1]],
          height: 0,
          lengths: [out[at + 2], out[at + 3]],
          tied: out[at + 4] > 0,
        });
        nodeIn[out[at]] = n + merges.length - 1;
      }
      return merges;
    },
  };
}
