import { compareText, range } from '../arrays.ts';
import type { DistanceMatrix } from '../matrices/matrix.ts';
import { TIE, type Dendrogram, type Merge } from './dendrogram.ts';
import { hausdorffDistances } from './hausdorff.ts';

export const LINKAGES = ['average', 'single', 'complete', 'weighted', 'ward', 'hausdorff'] as const;
export type Linkage = (typeof LINKAGES)[number];

/** The rows sorted by label. Clustering in this order is what makes the tree independent of row order. */
export const rowsByLabel = (labels: readonly string[]): number[] =>
  range(labels.length).sort((a, b) => compareText(labels[a], labels[b]));

/** The Lance-Williams update: the distance from k to the union of i and j, given their sizes. */
function update(
  method: Linkage,
  ik: number,
  jk: number,
  ij: number,
  i: number,
  j: number,
  k: number,
): number {
  if (method === 'average') return (i * ik + j * jk) / (i + j);
  if (method === 'single') return Math.min(ik, jk);
  if (method === 'complete') return Math.max(ik, jk);
  if (method === 'weighted') return (ik + jk) / 2;
  return Math.sqrt(((i + k) * ik * ik + (j + k) * jk * jk - k * ij * ij) / (i + j + k));
}

/**
 * Clusters `rows`, overwriting their distances: those of i < j, counted along `rows`, at `d[i * n + j]`.
 * Of the closest pairs it takes the first. A cluster lives in the slot of its first member, and each slot
 * keeps a lower bound on its distance to the later ones, renewed only when it is the least (after
 * Müllner 2011, "Modern hierarchical, agglomerative clustering algorithms"): about n² steps in all.
 */
export function agglomerate(d: Float64Array, rows: readonly number[], method: Linkage): Merge[] {
  const n = rows.length;
  const slots = new Int32Array(n);
  const node = new Int32Array(n);
  const size = new Int32Array(n);
  const nearest = new Int32Array(n);
  const bound = new Float64Array(n);
  for (let i = 0; i < n; i++) {
    slots[i] = i;
    node[i] = rows[i];
    size[i] = 1;
  }
  let live = n;

  const renew = (at: number): void => {
    const i = slots[at];
    let least = Infinity;
    let which = i;
    for (let next = at + 1; next < live; next++) {
      const k = slots[next];
      if (d[i * n + k] < least) {
        least = d[i * n + k];
        which = k;
      }
    }
    bound[i] = least;
    nearest[i] = which;
  };
  const isExact = (i: number): boolean => size[nearest[i]] > 0 && d[i * n + nearest[i]] === bound[i];

  for (let at = 0; at < n; at++) renew(at);
  const hausdorff = method === 'hausdorff' ? hausdorffDistances(d, n) : undefined;
  const merges: Merge[] = [];
  while (live > 1) {
    let least = Infinity;
    for (let at = 0; at < live - 1; at++) {
      const i = slots[at];
      if (bound[i] > least + TIE) continue;
      if (!isExact(i)) renew(at);
      if (bound[i] < least) least = bound[i];
    }
    const limit = least + TIE;
    let first = 0;
    while (bound[slots[first]] > limit) first++;
    const i = slots[first];
    let second = first + 1;
    while (d[i * n + slots[second]] > limit) second++;
    const j = slots[second];
    const height = d[i * n + j];

    slots.copyWithin(second, second + 1, live--);
    const joined = hausdorff?.(i, j);
    let tied = false;
    bound[i] = Infinity;
    for (let at = 0; at < live; at++) {
      const k = slots[at];
      if (k === i) continue;
      const cell = k < i ? k * n + i : i * n + k;
      const ik = d[cell];
      const jk = d[k < j ? k * n + j : j * n + k];
      const distance = joined ? joined[k] : update(method, ik, jk, height, size[i], size[j], size[k]);
      d[cell] = distance;
      if (distance > limit && (ik <= limit || jk <= limit)) tied = true;
      const earlier = k < i ? k : i;
      if (distance < bound[earlier]) {
        bound[earlier] = distance;
        nearest[earlier] = k < i ? i : k;
      }
    }
    merges.push({ left: node[i], right: node[j], height, tied });
    node[i] = n + merges.length - 1;
    size[i] += size[j];
    size[j] = 0;
  }
  return merges;
}

/** The same tree for any row order: ties go to the clusters with the smallest labels. */
export function linkage({ labels, values }: DistanceMatrix, method: Linkage): Dendrogram {
  const n = labels.length;
  const rows = rowsByLabel(labels);
  const d = new Float64Array(n * n);
  for (let i = 0; i < n; i++) for (let j = i + 1; j < n; j++) d[i * n + j] = values[rows[i] * n + rows[j]];
  return { labels, merges: agglomerate(d, rows, method) };
}
