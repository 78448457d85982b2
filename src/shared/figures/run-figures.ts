import { placeOf } from '../analysis/matrices/geography.ts';
import { looksByRow, type ShownGroups } from '../groups/shown.ts';
import { displayNames } from '../languages.ts';
import type { Result } from '../runs/result.ts';
import type { Run } from '../runs/run.ts';
import { rootedConsensus, rootedTree, testLabels, unresolvedMerges } from '../runs/shown-tree.ts';
import { LEAST_SUPPORT, type TestName } from '../runs/tests.ts';
import type { Cast } from './language-points.ts';
import type { MapData } from './map.ts';
import { fromDendrogram, fromTree, type DrawnTree } from './trees/drawn-tree.ts';

/** A run as the user is looking at it. The screen and the export draw from the same. */
export interface Scene {
  run: Run;
  result: Result;
  cut: number | null;
  groups: ShownGroups;
  selected?: ReadonlySet<string>;
}

export function castOf({ run: { languages }, result: { tree }, groups, selected }: Scene): Cast {
  return {
    labels: tree.labels,
    names: displayNames(languages),
    groups: looksByRow(groups.coloured, languages.length),
    inks: languages.map(({ colour }) => colour),
    selected,
  };
}

/** Each test's value is on the branches, the support first. */
export const drawnTree = (result: Result): DrawnTree =>
  result.joined
    ? fromTree(rootedTree(result, result.tests), 'lengths')
    : fromDendrogram(result.tree, testLabels(result, result.tests), unresolvedMerges(result));

export function drawnConsensus(result: Result, test: TestName): DrawnTree {
  const { labels, nodes } = rootedConsensus(result, test);
  const isWeak = (label?: string): boolean =>
    test === result.supportTest && Number(label) < 100 * LEAST_SUPPORT;
  return fromTree(
    { labels, nodes: nodes.map((node) => ({ ...node, unresolved: isWeak(node.label) })) },
    'levels',
  );
}

export const mapContent = ({ run, result: { measurement } }: Scene): Omit<MapData, 'projection'> => ({
  places: run.languages.map(placeOf),
  sizes:
    'errors' in measurement
      ? run.languages.map((_, row) => 1 / measurement.errors.values[row * (run.size + 1)] - 1)
      : undefined,
});
