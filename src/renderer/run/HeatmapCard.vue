<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Figure } from '../../shared/figures/figure.ts';
import { heatmap } from '../../shared/figures/heatmap.ts';
import { distanceHeatmap, errorHeatmap, unsymmetrisedHeatmap } from '../../shared/figures/matrix-heatmaps.ts';
import type { FigureStyle } from '../../shared/figures/style.ts';
import { distancesOf } from '../../shared/runs/measurement.ts';
import { rootedTree } from '../../shared/runs/result.ts';
import { leavesUnder } from '../../shared/trees/tree.ts';
import ButtonTabs from '../components/ButtonTabs.vue';
import FigureView from '../figures/FigureView.vue';
import { useRunView } from './scene.ts';
import ExplanationList from './syntax/ExplanationList.vue';

const { result, names, selected, select } = useRunView();

const KINDS = { errors: 'Errors', distances: 'Distances', unsymmetrised: 'Unsymmetrised' };
const errors = computed(() =>
  'errors' in result.value.measurement ? result.value.measurement.errors : undefined,
);
const kind = ref<keyof typeof KINDS>(errors.value ? 'errors' : 'distances');
const order = computed(() => leavesUnder(rootedTree(result.value)));

const content = computed(() => {
  if (kind.value === 'errors') return errorHeatmap(errors.value!, names.value);
  if (kind.value === 'unsymmetrised') return unsymmetrisedHeatmap(errors.value!, names.value);
  return distanceHeatmap(distancesOf(result.value.measurement, result.value.view), names.value, result.value);
});

const draw = (style: FigureStyle): Figure =>
  heatmap({ ...content.value, order: order.value, selected: selected.value }, style);
</script>

<template>
  <section class="card stack close">
    <div class="row">
      <h2 class="grow">Heatmap, in the tree's order</h2>
      <ButtonTabs v-if="errors" v-model="kind" label="Matrix" :options="KINDS" />
    </div>
    <div :class="{ beside: 'table' in result.measurement }">
      <FigureView
        :class="{ modest: names.length <= 30 }"
        :label="`Heatmap of ${KINDS[kind].toLowerCase()}`"
        :draw
        @select="select"
      />
      <div v-if="'table' in result.measurement" class="stack aside">
        <ExplanationList :table="result.measurement.table" :names :selected />
      </div>
    </div>
  </section>
</template>
