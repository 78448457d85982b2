import { compareText, range } from '../../arrays.ts';
import { InputError } from '../../errors.ts';
import { workspace } from '../../kernels/workspace.ts';
import type { DistanceMatrix } from '../matrices/matrix.ts';
import { TIE, type Dendrogram, type Merge } from './dendrogram.ts';
import { neighbourJoiner } from './neighbour-joining.ts';
import type { Progress, TreeBuilder } from './tree-builder.ts';
import type { TreeMethod } from './tree-methods.ts';

/** Each linkage's number in kernels/assembly/linkage.ts. */
const LINKAGE_NUMBERS: Record<Exclude<TreeMethod, 'nj' | 'given'>, number> = {
  average: 0,
  single: 1,
  complete: 2,
  weighted: 3,
  ward: 4,
  hausdorff: 5,
};

/** The rows sorted by label. Clustering in this order is what makes the tree independent of row order. */
export const rowsByLabel = (labels: readonly string[]): number[] =>
  range(labels.length).sort((a, b) => compareText(labels[a], labels[b]));

export function treeBuilder(rows: readonly number[], method: TreeMethod, tell?: Progress): TreeBuilder {
  if (method === 'given') throw new InputError('An imported tree cannot be built again.');
  if (method === 'nj') return neighbourJoiner(rows, tell);
  const n = rows.length;
  const extra = method === 'hausdorff' ? 2 * n * n + 2 * n : 0;
  const { agglomerate, d, work, out, points } = workspace(
    {
      d: n * n,
      work: 4 * n,
      out: 4 * n,
      points: extra,
    },
    tell,
  );
  return {
    distances: d,
    run() {
      agglomerate(
        d.byteOffset,
        n,
        LINKAGE_NUMBERS[method],
        TIE,
        work.byteOffset,
        points.byteOffset,
        out.byteOffset,
      );
      const nodeIn = [...rows];
      const merges: Merge[] = [];
      for (let at = 0; merges.length < n - 1; at += 4) {
        merges.push({
          left: nodeIn[out[at]],
          right: nodeIn[out[at + 1]],
          height: out[at + 2],
          tied: out[at + 3] > 0,
        });
        nodeIn[out[at]] = n + merges.length - 1;
      }
      return merges;
    },
  };
}

/** New memory costs more than the clustering does, so the last builder is used again while it lasts. */
let spare: WeakRef<TreeBuilder & { key: string; tell?: Progress }> | undefined;
/** Past this, it is better that the memory can be freed at once. */
const MOST_SPARED = 2500;

/** One over the rows 0 to n - 1. */
function builderFor(n: number, method: TreeMethod, tell?: Progress): TreeBuilder {
  const key = `${method} ${n}`;
  const last = spare?.deref();
  if (last?.key === key) return Object.assign(last, { tell });
  const builder: TreeBuilder & { key: string; tell?: Progress } = {
    ...treeBuilder(range(n), method, (share) => builder.tell?.(share)),
    key,
    tell,
  };
  if (n <= MOST_SPARED) spare = new WeakRef(builder);
  return builder;
}

/** The same tree for any row order: ties go to the clusters with the smallest labels. */
export function buildTree(
  { labels, values }: DistanceMatrix,
  method: TreeMethod,
  tell?: Progress,
): Dendrogram {
  const n = labels.length;
  const rows = rowsByLabel(labels);
  const { distances, run } = builderFor(n, method, tell);
  const inOrder = rows.every((row, place) => row === place);
  for (let i = 0; i < n; i++) {
    const from = rows[i] * n;
    if (inOrder) distances.set(values.subarray(from + i, from + n), from + i);
    else for (let j = i + 1; j < n; j++) distances[i * n + j] = values[from + rows[j]];
  }
  const merges = run();
  for (const merge of merges) {
    if (merge.left < n) merge.left = rows[merge.left];
    if (merge.right < n) merge.right = rows[merge.right];
  }
  return { labels, merges };
}
