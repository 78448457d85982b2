import type { History } from '../../analysis/characters/parsimony.ts';
import type { Reconstruction } from '../../analysis/characters/reconstruction.ts';
import type { LegendEntry } from '../legend.ts';
import { fromTree, type DrawnTree } from './drawn-tree.ts';
import type { ScaledTreeData } from './rectangular.ts';

/** By levels, so that every branch has room for its marks, and without the support. */
export const bareTree = ({ tree: { labels, nodes } }: Reconstruction): DrawnTree =>
  fromTree({ labels, nodes: nodes.map(({ children, unresolved }) => ({ children, unresolved })) }, 'levels');

/** With the number of unambiguous changes on each branch. `names` go by tip. */
export function countedTree(found: Reconstruction, names: string[]): ScaledTreeData {
  const tree = bareTree(found);
  const counts = tree.nodes.map(() => 0);
  for (const { changes } of found.histories)
    for (const { node, ambiguous } of changes) if (!ambiguous) counts[node]++;
  counts.forEach((count, node) => (tree.nodes[node].label = count ? String(count) : undefined));
  return { tree, names: names.map((name, tip) => (counts[tip] ? `${name} (${counts[tip]})` : name)) };
}

/** By node, its state if it has just one. */
export const soleStates = ({ cells, states }: History): (number | undefined)[] =>
  Array.from(cells, (cell) => (cell >= 0 && cell < states.length ? cell : undefined));

export function paintedTree(found: Reconstruction, history: History, names: string[]): ScaledTreeData {
  const tree = bareTree(found);
  for (const { node, ambiguous } of history.changes) tree.nodes[node].bar = ambiguous ? 'hollow' : 'filled';
  const painted = soleStates(history);
  return { tree, names, painted, groups: painted.slice(0, names.length), marked: true };
}

export const stateEntries = ({ states }: History): LegendEntry[] =>
  states.map((name, group) => ({ group, name }));
