// From a tree as its file has it to a run's distances, trees and support.
import { max, min } from 'd3-array';
import { checkLabels, distanceMatrix, type DistanceMatrix } from '../../analysis/matrices/matrix.ts';
import { percentLabel } from '../../analysis/trees/clade-tally.ts';
import { TIE, type Dendrogram, type Merge } from '../../analysis/trees/dendrogram.ts';
import { buildTree } from '../../analysis/trees/linkage.ts';
import { pathLengths } from '../../analysis/trees/path-lengths.ts';
import { collapseZeroBranches, foldTree, toTree, type Tree } from '../../analysis/trees/tree.ts';
import { InputError } from '../../errors.ts';
import { readNumber } from '../../formats/cells.ts';
import { LIMITS } from '../../limits.ts';
import { applying, type Sentences } from '../../reporting/prose.ts';
import type { TestedClustering } from '../../runs/result.ts';
import { formatCount, plural } from '../../wording.ts';

export interface AdoptedTree {
  measurement: { distances: DistanceMatrix };
  clustering: TestedClustering;
  hasLengths: boolean;
  reading: string[];
}

/** By node. IQ-TREE writes "SH-aLRT/bootstrap", of which the last is taken. */
export function readSupport({ labels, nodes }: Tree): { shares: (number | null)[]; reading: Sentences } {
  const written = nodes.map(({ label }, node) =>
    node >= labels.length && node < nodes.length - 1 ? label : undefined,
  );
  const values = written.map((label) =>
    label ? readNumber(label.split('/').at(-1)!.replace(/%$/, '')) : NaN,
  );
  const numbers = values.filter((value) => !Number.isNaN(value));
  const [least, most] = [min(numbers) ?? 0, max(numbers) ?? 0];
  const names = written.filter((label, node) => label && Number.isNaN(values[node])).length;
  // Programs such as ape number the nodes, from the first or from after the last leaf.
  const areCounted =
    numbers.length > 2 &&
    least <= labels.length + 2 &&
    numbers.toSorted((a, b) => a - b).every((value, k) => value === least + k);
  const areShares = numbers.length > 0 && least >= 0 && most <= 100 && !areCounted;
  const whole = most <= 1 && !written.some((label) => label?.endsWith('%')) ? 1 : 100;
  return {
    shares: values.map((value) => (areShares && !Number.isNaN(value) ? value / whole : null)),
    reading: [
      numbers.length === 0 && 'It has no support values.',
      areShares &&
        `Took the numbers at ${plural(numbers.length, 'clade')} as support, in ${whole === 1 ? 'shares of 1' : 'percent'}.`,
      areShares &&
        written.some((label) => label?.includes('/')) &&
        'Of several numbers at a clade, took the last.',
      numbers.length > 0 &&
        !areShares &&
        `Left out the numbers at its clades, which ${areCounted ? 'count' : 'run'} from ${least} to ${most} and so are not support.`,
      names > 0 && `Left out the names of ${plural(names, 'clade')}.`,
    ],
  };
}

/** The same tree as merges of two. A fork of more is joined by branches of no length, which make no clade. */
function asMerges(
  tree: Tree,
  lengths: number[],
  shares: (number | null)[],
): { merges: Merge[]; shares: (number | null)[] } {
  const merges: Merge[] = [];
  const byMerge: (number | null)[] = [];
  const leaves = tree.labels.length;
  foldTree<{ node: number; length: number }>(
    tree,
    (row) => ({ node: row, length: lengths[row] }),
    (below, node) => {
      const top = below.reduce((left, right) => {
        byMerge.push(null);
        const count = merges.push({
          left: left.node,
          right: right.node,
          height: 0,
          lengths: [left.length, right.length],
          tied: false,
        });
        return { node: leaves + count - 1, length: 0 };
      });
      const length = top.length + lengths[node];
      if (top.node >= leaves && Math.abs(length) > TIE / 2) byMerge[top.node - leaves] ??= shares[node];
      return { node: top.node, length };
    },
  );
  return { merges, shares: byMerge.with(-1, null) };
}

/** The tree without its clades of half support or less, and without lengths, as a consensus is written. */
function majorityOf(tree: Dendrogram, shares: (number | null)[]): Tree {
  const { labels, nodes } = toTree(tree, shares.map(percentLabel));
  const marked = nodes.map((node) => ({ ...node, length: Number(node.label ?? 100) > 50 ? 1 : 0 }));
  return {
    labels,
    nodes: collapseZeroBranches({ labels, nodes: marked }).nodes.map(({ length, ...node }) => node),
  };
}

export function adoptTree(tree: Tree): AdoptedTree {
  const { labels, nodes } = tree;
  checkLabels(labels);
  if (labels.length > LIMITS.languages)
    throw new InputError(
      `The tree has ${formatCount(labels.length)} languages; the limit for a run is ${formatCount(LIMITS.languages)}.`,
    );
  const branches = nodes.slice(0, -1);
  const hasLengths =
    branches.every(({ length }) => length !== undefined) && branches.some(({ length }) => length! > TIE);
  const support = readSupport(tree);
  const { merges, shares } = asMerges(
    tree,
    nodes.map(({ length }) => (hasLengths ? (length ?? 0) : 1)),
    support.shares,
  );
  const joined = { labels, merges };
  const paths = pathLengths(toTree(joined));
  const distances = distanceMatrix(labels, (i, j) => Math.max(0, paths[i * labels.length + j]));
  const given = shares.some((share) => share !== null) && {
    replicates: 1,
    shares,
    consensus: majorityOf(joined, shares),
  };
  return {
    measurement: { distances },
    clustering: {
      tree: buildTree(distances, 'average'),
      joined,
      cophenetic: null,
      support: given ? { given } : undefined,
    },
    hasLengths,
    reading: applying([
      `Read a tree of ${plural(labels.length, 'language')}.`,
      ...support.reading,
      nodes.at(-1)!.children.length > 2 &&
        'Its root has more than two branches, as that of an unrooted tree does: choose an outgroup to root it.',
    ]),
  };
}
