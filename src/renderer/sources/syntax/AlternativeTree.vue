<script setup lang="ts">
import { computed } from 'vue';
import { rootAtMidpoint } from '../../../shared/analysis/trees/rooting.ts';
import { isRooted } from '../../../shared/analysis/trees/tree-methods.ts';
import { toTree } from '../../../shared/analysis/trees/tree.ts';
import { fromTree } from '../../../shared/figures/trees/drawn-tree.ts';
import { rectangularTree } from '../../../shared/figures/trees/rectangular.ts';
import { unresolvedKey } from '../../../shared/reporting/tree.ts';
import { rootedTree } from '../../../shared/runs/shown-tree.ts';
import { DISTANCES } from '../../../shared/sources/distances.ts';
import type { Alternative } from '../../../shared/sources/syntax/side-by-side.ts';
import FigureView from '../../drawing/FigureView.vue';
import { useRunPage } from '../../run/scene.ts';
import UnresolvedKey from '../../run/UnresolvedKey.vue';
import { useAnswer } from '../../state/answer.ts';
import { api } from '../../state/api.ts';

const { alternative } = defineProps<{ alternative: Extract<Alternative, { tree: unknown }> }>();
const { run, result, request, names, selected, select } = useRunPage();

/** Above this, testing three more trees would take minutes. */
const MOST_TESTED = 200;
const linkage = computed(() => request.value.linkage!);
const isTestable = computed(
  () => result.value.supportTest !== null && !alternative.assumed && run.value.size <= MOST_TESTED,
);
const tested = useAnswer(
  async () =>
    isTestable.value &&
    api('runs.result', { ...request.value, distance: alternative.distance, orMidpoint: true }),
  () => `${linkage.value} ${isTestable.value}`,
);
const supported = computed(() => (tested.value && tested.value.supportTest ? tested.value : undefined));
const tree = computed(() => {
  const { value } = supported;
  if (value) return rootedTree({ ...value, view: { ...value.view, outgroup: undefined } }, []);
  return isRooted(linkage.value) ? toTree(alternative.tree) : rootAtMidpoint(toTree(alternative.tree));
});
const data = computed(() => ({
  tree: fromTree(tree.value, 'lengths'),
  names: names.value,
  selected: selected.value,
  axisTitle: isRooted(linkage.value) ? 'Half the distance' : 'Distance',
}));
</script>

<template>
  <div class="stack close">
    <FigureView
      :label="`${DISTANCES[alternative.distance].title} tree`"
      :draw="(style) => rectangularTree(data, { ...style, fontSize: 6.5 })"
      @select="select"
    />
    <UnresolvedKey v-if="supported" :text="unresolvedKey(supported)" />
    <p v-else-if="isTestable && !tested" class="muted small">Working out the support…</p>
    <p v-else class="muted small">Drawn without support, so a solid join may be weak.</p>
  </div>
</template>
