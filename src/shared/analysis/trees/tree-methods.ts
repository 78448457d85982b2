import { REFERENCES, type Reference } from '../../reporting/references.ts';

interface TreeMethodFacts {
  title: string;
  /** Whether the method places the root, and gives each join a height. If not, it gives branch lengths. */
  rooted: boolean;
  /** None for a tree that Stammbaum did not build. */
  reference?: Reference;
}

const linkage = (name: string, reference: Reference): TreeMethodFacts => ({
  title: `${name} linkage`,
  rooted: true,
  reference,
});

const METHODS = {
  average: linkage('average', REFERENCES.average),
  single: linkage('single', REFERENCES.clustering),
  complete: linkage('complete', REFERENCES.clustering),
  weighted: linkage('weighted', REFERENCES.weighted),
  ward: linkage('Ward', REFERENCES.ward),
  hausdorff: linkage('Hausdorff', REFERENCES.hausdorff),
  nj: { title: 'neighbour joining', rooted: false, reference: REFERENCES.nj },
  given: { title: 'as imported', rooted: false },
} satisfies Record<string, TreeMethodFacts>;

export type TreeMethod = keyof typeof METHODS;
export const TREE_METHODS: Record<TreeMethod, TreeMethodFacts> = METHODS;

/** Whether the tree is built from the distances. An imported tree's distances are read off it instead. */
export const isBuilt = (method: TreeMethod): boolean => method !== 'given';
/** Those that can be chosen. */
export const TREE_METHOD_NAMES = (Object.keys(METHODS) as TreeMethod[]).filter(isBuilt);

export const isRooted = (method: TreeMethod): boolean => TREE_METHODS[method].rooted;
