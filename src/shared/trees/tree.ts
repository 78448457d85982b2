import { TIE, type Dendrogram } from './dendrogram.ts';

/** A rooted tree as files hold it: any number of children, and the length of the branch above. */
export interface TreeNode {
  label?: string;
  length?: number;
  children: TreeNode[];
}

/** A node stands at half its merge's height, so a path is as long as its cophenetic distance. */
export function toTree({ labels, merges }: Dendrogram): TreeNode {
  const nodes: TreeNode[] = labels.map((label) => ({ label, children: [] }));
  const heightOf = (node: number): number => (node < labels.length ? 0 : merges[node - labels.length].height);
  for (const { left, right, height } of merges) {
    const children = [left, right].flatMap((child) => {
      const rise = height - heightOf(child);
      // A branch of no length is no clade.
      if (child >= labels.length && Math.abs(rise) <= TIE) return nodes[child].children;
      return { ...nodes[child], length: rise / 2 };
    });
    nodes.push({ children });
  }
  return nodes[nodes.length - 1];
}
