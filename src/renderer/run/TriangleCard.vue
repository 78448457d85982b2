<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Figure } from '../../shared/figures/figure.ts';
import type { FigureStyle } from '../../shared/figures/style.ts';
import { triangleHistogram } from '../../shared/figures/triangle-histogram.ts';
import { describeTriangles } from '../../shared/reporting/checks.ts';
import type { Result } from '../../shared/runs/result.ts';
import type { Run } from '../../shared/runs/run.ts';
import FigureView from '../drawing/FigureView.vue';
import { useAnswer } from '../state/answer.ts';
import { api } from '../state/api.ts';

const props = defineProps<{ run: Run; result: Result }>();

const raw = ref(false);
const inRowOrder = ref(false);
const request = computed(() => ({
  run: props.run.run,
  distance: props.result.view.distance ?? undefined,
  raw: raw.value,
}));
const test = useAnswer(
  () => api('runs.triangles', request.value),
  () => JSON.stringify(request.value),
);

const draw = (style: FigureStyle): Figure =>
  triangleHistogram(inRowOrder.value ? test.value!.histogramInRowOrder : test.value!.histogram, style);
</script>

<template>
  <section class="card stack close">
    <div class="row">
      <h2 class="grow">Triangle test</h2>
      <label class="small"><input v-model="inRowOrder" type="checkbox" />In row order</label>
      <label v-if="'errors' in result.measurement" class="small"
        ><input v-model="raw" type="checkbox" />Unsymmetrised</label
      >
    </div>
    <template v-if="test">
      <FigureView label="Triangle histogram" :draw />
      <p class="muted small">
        Below zero, a detour through a third language is shorter than the direct way.
        {{ describeTriangles(test) }}
      </p>
    </template>
  </section>
</template>
