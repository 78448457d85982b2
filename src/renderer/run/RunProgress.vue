<script setup lang="ts">
import { Pause, Play, X } from '@lucide/vue';
import { computed } from 'vue';
import { range } from '../../shared/arrays.ts';
import type { Figure } from '../../shared/figures/figure.ts';
import { heatmap } from '../../shared/figures/heatmap.ts';
import { errorHeatmap } from '../../shared/figures/matrix-heatmaps.ts';
import type { FigureStyle } from '../../shared/figures/style.ts';
import { displayNames } from '../../shared/languages.ts';
import { describeMethod, describeStatus } from '../../shared/runs/describe.ts';
import { isActive, type Run } from '../../shared/runs/run.ts';
import { formatDuration } from '../../shared/wording.ts';
import ScreenHeader from '../components/ScreenHeader.vue';
import FigureView from '../figures/FigureView.vue';
import { api } from '../state/api.ts';
import { refresh, useQuery } from '../state/library.ts';

const props = defineProps<{ run: Run }>();

/** A bigger heatmap costs more to fetch and draw, so it is renewed less often. */
const updates = computed(() => Math.max(20, 2e5 / props.run.size ** 2));
const errors = useQuery(
  async () =>
    props.run.method.source === 'text' ? api('runs.errorsSoFar', { run: props.run.run }) : undefined,
  () => `${props.run.status} ${Math.floor(props.run.progress * updates.value)}`,
);
const names = displayNames(props.run.languages);

const draw = (style: FigureStyle): Figure =>
  heatmap({ ...errorHeatmap(errors.value!, names), order: range(names.length) }, style);

async function tell(method: 'runs.pause' | 'runs.resume' | 'runs.cancel'): Promise<void> {
  await api(method, { run: props.run.run });
  await refresh();
}
</script>

<template>
  <div class="stack">
    <ScreenHeader :title="run.name" :subtitle="describeMethod(run.method)">
      <button v-if="isActive(run.status)" @click="tell('runs.pause')"><Pause :size="15" />Pause</button>
      <button v-else class="primary" @click="tell('runs.resume')"><Play :size="15" />Resume</button>
      <button v-if="run.status !== 'cancelled'" @click="tell('runs.cancel')"><X :size="15" />Cancel</button>
    </ScreenHeader>
    <section class="card stack close">
      <div class="row">
        <strong class="grow" data-testid="status">{{ describeStatus(run) }}</strong>
        <span v-if="run.status === 'queued'" class="muted">Waiting for the run before it.</span>
        <span v-else-if="!isActive(run.status) && errors" class="muted">The finished networks are kept.</span>
        <span v-else-if="run.secondsLeft !== null" class="muted"
          >About {{ formatDuration(run.secondsLeft) }} left</span
        >
      </div>
      <progress :value="run.progress" aria-label="Progress" />
      <p v-if="run.problem" class="problem">{{ run.problem }}</p>
      <p v-if="run.notes.length" class="warning">{{ run.notes.join('\n') }}</p>
    </section>
    <section v-if="errors" class="card">
      <FigureView class="heatmap" label="Errors so far" :draw />
    </section>
  </div>
</template>

<style scoped>
progress {
  width: 100%;
}
.heatmap {
  max-width: max(560px, 100vh - 290px);
  margin: auto;
}
</style>
