<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue';
import { foldTree } from '../../shared/analysis/trees/tree.ts';
import type { Figure } from '../../shared/figures/figure.ts';
import { needMarkers } from '../../shared/figures/markers.ts';
import { castOf } from '../../shared/figures/run-figures.ts';
import { nodeOf, UNFOLDED } from '../../shared/figures/screen/folding.ts';
import { treeWindow } from '../../shared/figures/screen/tree-window.ts';
import type { FigureStyle } from '../../shared/figures/style.ts';
import { visibleNodes } from '../../shared/figures/trees/drawn-tree.ts';
import { distanceTitle } from '../../shared/reporting/run.ts';
import { formatCount, plural } from '../../shared/wording.ts';
import CutHandle from '../drawing/CutHandle.vue';
import FigureView from '../drawing/FigureView.vue';
import { tallest } from '../drawing/screen-style.ts';
import type { FoldedTree } from './folding.ts';
import { useRunPage } from './scene.ts';

const { folded } = defineProps<{ folded: FoldedTree }>();
const { folding, whole, tree, order } = folded;
const { run, result, groups, cut, stops, scene, selected, select } = useRunPage();
const view = useTemplateRef('view');

const cast = computed(() => castOf(scene.value));
const cladeNames = computed(
  () =>
    new Map(
      foldTree<number[]>(
        whole.value,
        (row) => [row],
        (below) => ([] as number[]).concat(...below),
      ).flatMap((rows, node) => {
        const name = rows.length > 1 && groups.value.nameOf(rows);
        return name ? [[node, name]] : [];
      }),
    ),
);

function draw(style: FigureStyle): Figure {
  const figure = treeWindow(
    {
      ...cast.value,
      tree: tree.value,
      cladeNames: cladeNames.value,
      axisTitle: distanceTitle(result.value.view),
      marked: groups.value.by !== 'cut' || needMarkers(style.theme, cast.value.groups),
    },
    style,
    tallest.value,
  );
  return {
    ...figure,
    hit(x, y) {
      const hit = figure.hit!(x, y);
      const name = hit && cladeNames.value.get(nodeOf(whole.value, hit.members)!);
      return name ? { ...hit, lines: [name, ...hit.lines] } : hit;
    },
  };
}

const shown = computed(() => visibleNodes(tree.value));
const wedges = computed(() => shown.value.tips.filter((node) => node >= run.value.size));
const isFocused = computed(() => order.value.length < run.value.size);
/** The selection's node, if it is a clade that can be seen, and less than all that is shown. */
const clade = computed(() => {
  const node = nodeOf(whole.value, selected.value);
  return [...shown.value.forks.slice(0, -1), ...wedges.value].find((other) => other === node);
});
const isCollapsed = computed(() => wedges.value.includes(clade.value!));
const hint = computed(() => (clade.value === undefined ? "Click a clade's branch first" : undefined));

async function toggle(): Promise<void> {
  const others = folding.value.collapsed.filter((members) => nodeOf(whole.value, members) !== clade.value);
  folding.value = {
    ...folding.value,
    collapsed: isCollapsed.value ? others : [...others, [...selected.value]],
  };
  await nextTick();
  view.value!.keepInView(selected.value);
}

function focus(): void {
  folding.value = { ...folding.value, focused: [...folding.value.focused, [...selected.value]] };
  select([]);
}

function back(): void {
  const focused = folding.value.focused.filter((members) => nodeOf(whole.value, members) !== undefined);
  select(focused.pop()!);
  folding.value = { ...folding.value, focused };
}

const state = computed(() =>
  [
    isFocused.value &&
      `Focused on ${formatCount(order.value.length)} of ${plural(run.value.size, 'language')}.`,
    wedges.value.length > 0 && `${plural(wedges.value.length, 'clade')} collapsed.`,
  ]
    .filter(Boolean)
    .join(' '),
);
</script>

<template>
  <FigureView ref="view" label="Dendrogram" :draw :subject="order.join()" @select="select">
    <template #tools>
      <button :disabled="clade === undefined" :title="hint" @click="toggle">
        {{ isCollapsed ? 'Expand' : 'Collapse' }}
      </button>
      <button :disabled="clade === undefined" :title="hint" @click="focus">Focus</button>
      <button v-if="isFocused" @click="back">Back</button>
      <button v-if="state" @click="folding = UNFOLDED">Whole tree</button>
    </template>
    <template #notice>
      <p v-if="state" class="warning small">{{ state }} Exports and figures have the whole tree.</p>
    </template>
    <template #default="{ figure }">
      <CutHandle v-if="cut !== null && figure.heights" v-model="cut" label="Cut" :figure :stops />
    </template>
  </FigureView>
</template>

<style scoped>
.warning {
  margin: 2px 4px;
  padding: 3px 8px;
}
</style>
