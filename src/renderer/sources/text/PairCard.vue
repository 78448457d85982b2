<script setup lang="ts">
import { computed } from 'vue';
import { errorPlot } from '../../../shared/figures/error-plot.ts';
import type { Figure } from '../../../shared/figures/figure.ts';
import type { FigureStyle } from '../../../shared/figures/style.ts';
import { learningCurves, pointOf, withSpread } from '../../../shared/sources/experiment/experiments.ts';
import { formatPercent } from '../../../shared/wording.ts';
import { openFigure } from '../../figures/runs.ts';
import FigureView from '../../drawing/FigureView.vue';
import { api } from '../../state/api.ts';
import { useQuery } from '../../state/library.ts';
import { useRunPage } from '../../run/scene.ts';

const props = defineProps<{ labels: [string, string] }>();
const { run, names: allNames } = useRunPage();

const request = { run: run.value.run, labels: props.labels };
const networks = useQuery(
  () => api('runs.pair', request),
  () => null,
);
const confused = useQuery(
  () => api('runs.confusions', request),
  () => null,
);
const names = computed(() =>
  props.labels.map(
    (wanted) => allNames.value[run.value.languages.findIndex(({ label }) => label === wanted)],
  ),
);
const errorsOf = (side: number): number[] => networks.value!.map(({ errors }) => errors[side]);
const draw = (style: FigureStyle): Figure =>
  errorPlot(
    { xTitle: 'Epoch', series: learningCurves(networks.value!, names.value), fit: null },
    false,
    style,
  );
</script>

<template>
  <div v-if="networks" class="stack">
    <div class="columns">
      <section v-for="(name, side) in names" :key="side" class="card stack close">
        <h2>{{ name }} taken for {{ names[1 - side] }}: {{ withSpread(pointOf(0, errorsOf(side))) }}</h2>
        <p class="muted small">
          By network:
          {{
            errorsOf(side)
              .map((error) => formatPercent(error))
              .join(', ')
          }}
        </p>
        <progress v-if="!confused" aria-label="Finding the confused sentences" />
        <ul v-else class="confused" tabindex="0" :aria-label="`Confused sentences in ${name}`">
          <li v-for="({ letters, sentence }, k) in confused[side]" :key="k">
            <p>{{ sentence }}</p>
            <p class="muted small">{{ letters }}</p>
          </li>
        </ul>
      </section>
    </div>
    <section class="card stack close">
      <div class="row">
        <h2 class="grow">Learning curves</h2>
        <button @click="openFigure(names.join(' and '), { run: run.run, kind: 'curves', pair: [...labels] })">
          Make a figure of them
        </button>
      </div>
      <FigureView class="modest" label="Learning curves" :draw />
    </section>
  </div>
</template>

<style scoped>
.confused {
  max-height: 300px;
  overflow: auto;
  margin: 0;
  padding-left: 18px;
  overflow-wrap: anywhere;
}
</style>
