import { computed, watch, type ComputedRef, type Ref } from 'vue';
import { leavesUnder } from '../../shared/analysis/trees/tree.ts';
import { drawnTree } from '../../shared/figures/run-figures.ts';
import { foldedTree, revealing, UNFOLDED, type Folding } from '../../shared/figures/screen/folding.ts';
import type { DrawnTree } from '../../shared/figures/trees/drawn-tree.ts';
import { formatCount } from '../../shared/wording.ts';
import { useSeeking } from '../drawing/seeking.ts';
import { useRunPage } from './scene.ts';

export interface FoldedTree {
  folding: Ref<Folding>;
  whole: ComputedRef<DrawnTree>;
  tree: ComputedRef<DrawnTree>;
  /** Its rows from top to bottom, with those of collapsed clades. */
  order: ComputedRef<number[]>;
}

/** The run's tree as the user has collapsed and focused it. */
export function useFoldedTree(): FoldedTree {
  const { result, names, groups, remembered } = useRunPage();
  const folding = remembered('folding', UNFOLDED);
  watch(
    useSeeking()!.sought,
    (sought) => sought && (folding.value = revealing(folding.value, sought.labels)),
    { immediate: true, flush: 'sync' },
  );
  const nameOf = (rows: number[]): string =>
    groups.value.nameOf(rows)?.concat(` (${formatCount(rows.length)})`) ??
    `${names.value[rows[0]]} and ${formatCount(rows.length - 1)} more`;
  const whole = computed(() => drawnTree(result.value));
  const tree = computed(() => foldedTree(whole.value, folding.value, nameOf));
  return { folding, whole, tree, order: computed(() => leavesUnder(tree.value)) };
}
