/** Heights closer than this are equal. */
export const TIE = 1e-12;

export interface Merge {
  /** Nodes: a leaf is its row, and merge k is node k + the number of leaves. `left` has the smallest label. */
  left: number;
  right: number;
  /** The cophenetic distance between the two sides. */
  height: number;
  /** In neighbour joining, which has no heights: the two sides' branches. */
  lengths?: [number, number];
  /** Another merge was as close and would have given other clades: the labels' order decided. */
  tied: boolean;
}

/** An agglomerative clustering, in the order of its merges. */
export interface Dendrogram {
  labels: string[];
  merges: Merge[];
}

/** The leaves from top to bottom. Node n's are `order.slice(start[n], start[n] + size[n])`. */
export interface LeafOrder {
  order: number[];
  start: Int32Array;
  size: Int32Array;
}

export function leafOrder({ labels: { length: leaves }, merges }: Dendrogram): LeafOrder {
  const size = new Int32Array(leaves + merges.length).fill(1);
  merges.forEach(({ left, right }, k) => (size[leaves + k] = size[left] + size[right]));
  const start = new Int32Array(size.length);
  for (let k = merges.length - 1; k >= 0; k--) {
    const { left, right } = merges[k];
    start[left] = start[leaves + k];
    start[right] = start[left] + size[left];
  }
  const order = new Array<number>(leaves);
  for (let leaf = 0; leaf < leaves; leaf++) order[start[leaf]] = leaf;
  return { order, start, size };
}

export const leavesOf = ({ order, start, size }: LeafOrder, node: number): number[] =>
  order.slice(start[node], start[node] + size[node]);

/** Each node's height, raised to its children's where a linkage (Hausdorff) puts a merge below them. */
export function nodeHeights({ labels: { length: leaves }, merges }: Dendrogram): Float64Array {
  const heights = new Float64Array(leaves + merges.length);
  merges.forEach(({ left, right, height }, k) => {
    heights[leaves + k] = Math.max(height, heights[left], heights[right]);
  });
  return heights;
}

/** The clusters (lists of rows, from top to bottom) that the merges at or below `height` make. */
export function clustersAt(tree: Dendrogram, height: number): number[][] {
  const leaves = tree.labels.length;
  const heights = nodeHeights(tree);
  const layout = leafOrder(tree);
  const clusters: number[][] = [];
  const pending = [heights.length - 1];
  for (let node; (node = pending.pop()) !== undefined;) {
    if (node < leaves || heights[node] <= height + TIE) clusters.push(leavesOf(layout, node));
    else pending.push(tree.merges[node - leaves].right, tree.merges[node - leaves].left);
  }
  return clusters;
}
