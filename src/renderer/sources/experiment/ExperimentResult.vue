<script setup lang="ts">
import { Download, PenTool } from '@lucide/vue';
import { ref } from 'vue';
import { errorPlot } from '../../../shared/figures/error-plot.ts';
import type { Figure } from '../../../shared/figures/figure.ts';
import type { FigureStyle } from '../../../shared/figures/style.ts';
import { describeData } from '../../../shared/reporting/run.ts';
import { EXPERIMENT_FILES, type ExperimentFile } from '../../../shared/runs/files.ts';
import type { Run } from '../../../shared/runs/run.ts';
import ButtonTabs from '../../components/ButtonTabs.vue';
import MenuButton from '../../components/MenuButton.vue';
import ScreenHeader from '../../components/ScreenHeader.vue';
import FigureView from '../../drawing/FigureView.vue';
import { openFigure } from '../../figures/runs.ts';
import RunFacts from '../../run/RunFacts.vue';
import { api } from '../../state/api.ts';
import { save } from '../../state/files.ts';
import { useQuery } from '../../state/library.ts';
import SupplementButton from '../../supplements/SupplementButton.vue';

const props = defineProps<{ run: Run }>();

const AXES = { linear: 'Linear', logarithmic: 'Logarithmic' };
const axes = ref<keyof typeof AXES>('linear');
const result = useQuery(
  () => api('runs.experiment', { run: props.run.run }),
  () => props.run.run,
);
const draw = (style: FigureStyle): Figure => errorPlot(result.value!, axes.value === 'logarithmic', style);

async function exportFile(file: ExperimentFile): Promise<void> {
  await save(file, (await api('runs.exportExperiment', { run: props.run.run }))[file]);
}
</script>

<template>
  <div class="stack">
    <ScreenHeader :title="run.name" :subtitle="describeData(run)">
      <ButtonTabs v-model="axes" label="Axes" :options="AXES" />
      <button
        @click="
          openFigure(run.name, { run: run.run, kind: 'experiment', logarithmic: axes === 'logarithmic' })
        "
      >
        <PenTool :size="15" />Make a figure
      </button>
      <SupplementButton :run />
      <MenuButton :options="EXPERIMENT_FILES" @choose="exportFile"><Download :size="15" />Export</MenuButton>
    </ScreenHeader>
    <section v-if="result" class="card stack close">
      <p>{{ result.summary }}</p>
      <FigureView class="modest" label="Errors" :draw />
    </section>
    <RunFacts :run />
  </div>
</template>
