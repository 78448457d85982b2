<script setup lang="ts">
import { Pause, Play, Server, X } from '@lucide/vue';
import { computed, ref } from 'vue';
import { RouterLink, useRouter } from 'vue-router';
import { range } from '../../shared/arrays.ts';
import type { Figure } from '../../shared/figures/figure.ts';
import { heatmap } from '../../shared/figures/heatmap.ts';
import { errorHeatmap } from '../../shared/figures/matrix-heatmaps.ts';
import type { FigureStyle } from '../../shared/figures/style.ts';
import { displayNames } from '../../shared/languages.ts';
import { describeData, describeStatus } from '../../shared/reporting/run.ts';
import { isActive, type Run } from '../../shared/runs/run.ts';
import type { TextMethod } from '../../shared/sources/text/method.ts';
import { formatDuration } from '../../shared/wording.ts';
import ScreenHeader from '../components/ScreenHeader.vue';
import FigureView from '../drawing/FigureView.vue';
import JobCard from '../slurm/JobCard.vue';
import JobDialog from '../slurm/JobDialog.vue';
import { screensOf } from '../sources/index.ts';
import { api } from '../state/api.ts';
import { refresh, useQuery } from '../state/library.ts';
import RunNotes from './RunNotes.vue';

const props = defineProps<{ run: Run }>();

const { trainsPairs } = screensOf(props.run.method);

/** A bigger heatmap costs more to fetch and draw, so it is renewed less often. */
const updates = computed(() => Math.max(20, 2e5 / props.run.size ** 2));
const errors = useQuery(
  async () => (trainsPairs ? api('runs.errorsSoFar', { run: props.run.run }) : undefined),
  () => `${props.run.status} ${Math.floor(props.run.progress * updates.value)}`,
);
const names = displayNames(props.run.languages);

const draw = (style: FigureStyle): Figure =>
  heatmap({ ...errorHeatmap(errors.value!, names), order: range(names.length) }, style);

const setup = useQuery(() => api('slurm.get', { run: props.run.run }));
const hasJob = computed(() => Boolean(setup.value?.folder));
const onSlurm = computed(() => hasJob.value && props.run.status === 'paused');
const router = useRouter();
const asking = ref('slurm' in router.currentRoute.value.query);
/** Counts the jobs written, so that the card of each starts afresh. */
const written = ref(0);

async function stopAsking(): Promise<void> {
  asking.value = false;
  await router.replace({ query: {} });
}

async function cancel(): Promise<void> {
  await tell('runs.cancel');
  if (hasJob.value && setup.value!.slurm) await api('slurm.cancel', { run: props.run.run });
}

async function tell(method: 'runs.pause' | 'runs.resume' | 'runs.cancel'): Promise<void> {
  await api(method, { run: props.run.run });
  await refresh();
}
</script>

<template>
  <div class="stack">
    <ScreenHeader :title="run.name" :subtitle="describeData(run)">
      <button v-if="trainsPairs && !hasJob" @click="asking = true">
        <Server :size="15" />Run on a cluster…
      </button>
      <RouterLink
        v-if="trainsPairs && run.status === 'failed'"
        class="button"
        :to="{ path: '/new/text', query: { from: run.run } }"
        >Change the settings</RouterLink
      >
      <button v-if="isActive(run.status)" @click="tell('runs.pause')"><Pause :size="15" />Pause</button>
      <button v-else :class="{ primary: !hasJob && run.status !== 'failed' }" @click="tell('runs.resume')">
        <Play :size="15" />{{ hasJob ? 'Resume here' : 'Resume' }}
      </button>
      <button v-if="run.status !== 'cancelled'" @click="cancel"><X :size="15" />Cancel</button>
    </ScreenHeader>
    <section class="card stack close">
      <div class="row">
        <strong class="grow" data-testid="status">{{
          onSlurm ? `For a cluster, ${Math.floor(100 * run.progress)}% collected` : describeStatus(run)
        }}</strong>
        <span v-if="run.status === 'queued'" class="muted">Waiting for the run before it.</span>
        <span v-else-if="!isActive(run.status) && errors" class="muted">The finished networks are kept.</span>
        <span v-else-if="run.secondsLeft !== null" class="muted"
          >About {{ formatDuration(run.secondsLeft) }} left</span
        >
      </div>
      <progress :value="run.progress" aria-label="Progress" />
      <p v-if="run.problem" class="problem">{{ run.problem }}</p>
      <RunNotes :notes="run.notes" />
    </section>
    <JobCard
      v-if="hasJob"
      :key="`${written} ${run.status}`"
      :run="run.run"
      :setup="setup!"
      @change="asking = true"
    />
    <JobDialog
      v-if="asking && setup && trainsPairs"
      :run
      :method="run.method as TextMethod"
      :setup
      @written="written++"
      @close="stopAsking"
    />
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
