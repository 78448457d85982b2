<script setup lang="ts">
import { computed } from 'vue';
import type { Figure } from '../../shared/figures/figure.ts';
import { fitScale } from '../../shared/figures/heatmap.ts';
import { heatmapOf, MATRIX_TITLES } from '../../shared/figures/matrix-heatmaps.ts';
import { heatmapWindow } from '../../shared/figures/screen/heatmap-window.ts';
import type { FigureStyle } from '../../shared/figures/style.ts';
import ButtonTabs from '../components/ButtonTabs.vue';
import { distancesWhenReady } from '../drawing/distances.ts';
import FigureView from '../drawing/FigureView.vue';
import { tallest } from '../drawing/screen-style.ts';
import { screensOf } from '../sources/index.ts';
import { useRunPage } from './scene.ts';

/** The rows from top to bottom, which are fewer while the tree is focused on a clade. */
const props = defineProps<{ order: number[] }>();

const { run, result, names, selected, select, matrix } = useRunPage();

const explanation = computed(() => screensOf(run.value.method).explanation);

const content = computed(() => {
  const distances = distancesWhenReady(result.value);
  const cells = distances && heatmapOf(result.value, matrix.value, names.value, distances);
  return cells && { ...cells, scale: fitScale(cells) };
});

const draw = (style: FigureStyle): Figure | undefined =>
  content.value &&
  heatmapWindow(
    { ...content.value, order: props.order, selected: selected.value },
    style,
    tallest.value + 100,
  );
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
        :class="{ modest: order.length <= 30 }"
        :label="`Heatmap of ${MATRIX_TITLES[matrix].toLowerCase()}`"
        :draw
        :subject="order.join()"
        @select="select"
      />
      <div v-if="explanation" class="stack aside">
        <component :is="explanation" />
      </div>
    </div>
  </section>
</template>
