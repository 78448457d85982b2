import { REFERENCES, type Reference } from '../../reporting/references.ts';

interface TreeMethodFacts {
  title: string;
  /** Whether the method places the root, and gives each join a height. If not, it gives branch lengths. */
  rooted: boolean;
  reference: Reference;
}

const linkage = (name: string, reference: Reference): TreeMethodFacts => ({
  title: `${name} linkage`,
  rooted: true,
  reference,
});

export const TREE_METHODS = {
  average: linkage('average', REFERENCES.average),
  single: linkage('single', REFERENCES.clustering),
  complete: linkage('complete', REFERENCES.clustering),
  weighted: linkage('weighted', REFERENCES.weighted),
  ward: linkage('Ward', REFERENCES.ward),
  hausdorff: linkage('Hausdorff', REFERENCES.hausdorff),
  nj: { title: 'neighbour joining', rooted: false, reference: REFERENCES.nj },
} satisfies Record<string, TreeMethodFacts>;

export type TreeMethod = keyof typeof TREE_METHODS;
export const TREE_METHOD_NAMES = Object.keys(TREE_METHODS) as TreeMethod[];

export const isRooted = (method: TreeMethod): boolean => TREE_METHODS[method].rooted;
