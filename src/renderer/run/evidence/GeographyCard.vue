<script setup lang="ts">
import { computed } from 'vue';
import { settle } from '../../../shared/errors.ts';
import type { Figure } from '../../../shared/figures/figure.ts';
import { geographyPlot } from '../../../shared/figures/geography-plot.ts';
import { castOf } from '../../../shared/figures/run-figures.ts';
import type { FigureStyle } from '../../../shared/figures/style.ts';
import { decayKey, describeDecay } from '../../../shared/reporting/evidence.ts';
import { distanceTitle } from '../../../shared/reporting/run.ts';
import FigureView from '../../drawing/FigureView.vue';
import { openFigure } from '../../figures/runs.ts';
import { useAnswer } from '../../state/answer.ts';
import { api } from '../../state/api.ts';
import CheckStatus from '../CheckStatus.vue';
import { useRunPage } from '../scene.ts';
import FamilyChoice from './FamilyChoice.vue';

const { run, result, request, scene, select, remembered } = useRunPage();
const wanted = remembered<string[]>('between', []);
/** A family that was renamed since is passed over. */
const between = computed({
  get: () => wanted.value.filter((name) => run.value.languages.some(({ family }) => family === name)),
  set: (families) => (wanted.value = families),
});
const outcome = useAnswer(
  () => settle(() => api('evidence.geography', { ...request.value, between: between.value })),
  () => JSON.stringify([request.value.distance, between.value, run.value.languages]),
);
const decay = computed(() => (outcome.value && 'value' in outcome.value ? outcome.value.value : undefined));
const draw = (style: FigureStyle): Figure | undefined =>
  decay.value
    ? geographyPlot(decay.value, castOf(scene.value), distanceTitle(result.value.view), style)
    : undefined;
</script>

<template>
  <section class="card beside">
    <div class="stack close">
      <div class="row">
        <h2 class="grow">Distance against kilometres</h2>
        <button v-if="decay" @click="openFigure(run.name, { ...request, kind: 'geography', between })">
          Figure of this plot
        </button>
      </div>
      <FigureView v-if="decay" label="Distance against kilometres" :draw @select="select" />
      <p v-else-if="decay === null" class="muted">{{ describeDecay(decay)[0] }}</p>
      <CheckStatus
        v-else
        :check="outcome && 'failure' in outcome ? { problem: outcome.failure.message } : undefined"
      />
    </div>
    <div class="stack close aside">
      <FamilyChoice v-model="between" :languages="run.languages" />
      <template v-if="decay">
        <p v-for="line in describeDecay(decay)" :key="line" class="small">{{ line }}</p>
        <p class="muted small">{{ decayKey(decay) }}</p>
      </template>
    </div>
  </section>
</template>
