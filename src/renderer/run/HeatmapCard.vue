<script setup lang="ts">
import { computed } from 'vue';
import { leavesUnder } from '../../shared/analysis/trees/tree.ts';
import type { Figure } from '../../shared/figures/figure.ts';
import { heatmap } from '../../shared/figures/heatmap.ts';
import { heatmapOf, MATRIX_TITLES } from '../../shared/figures/matrix-heatmaps.ts';
import type { FigureStyle } from '../../shared/figures/style.ts';
import { rootedMerges } from '../../shared/runs/shown-tree.ts';
import ButtonTabs from '../components/ButtonTabs.vue';
import { distancesWhenReady } from '../drawing/distances.ts';
import FigureView from '../drawing/FigureView.vue';
import { screensOf } from '../sources/index.ts';
import { useRunPage } from './scene.ts';

const { run, result, names, selected, select, matrix } = useRunPage();

const explanation = computed(() => screensOf(run.value.method).explanation);
const order = computed(() => leavesUnder(rootedMerges(result.value)));

const content = computed(() => {
  const distances = distancesWhenReady(result.value);
  return distances && heatmapOf(result.value, matrix.value, names.value, distances);
});

const draw = (style: FigureStyle): Figure | undefined =>
  content.value && heatmap({ ...content.value, order: order.value, selected: selected.value }, style);
</script>

<template>
  <section class="card stack close">
    <div class="row">
      <h2 class="grow">Heatmap, in the tree's order</h2>
      <ButtonTabs
        v-if="'errors' in result.measurement"
        v-model="matrix"
        label="Matrix"
        :options="MATRIX_TITLES"
      />
    </div>
    <div :class="{ beside: explanation }">
      <FigureView
        :class="{ modest: names.length <= 30 }"
        :label="`Heatmap of ${MATRIX_TITLES[matrix].toLowerCase()}`"
        :draw
        @select="select"
      />
      <div v-if="explanation" class="stack aside">
        <component :is="explanation" />
      </div>
    </div>
  </section>
</template>
