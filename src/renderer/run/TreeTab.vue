<script setup lang="ts">
import { computed } from 'vue';
import { treeFigure } from '../../shared/figures/run-figures.ts';
import { caveats, describeFidelity } from '../../shared/runs/describe.ts';
import { TEST_TITLES, testsIn } from '../../shared/runs/support.ts';
import { listSome } from '../../shared/wording.ts';
import CutHandle from '../drawing/CutHandle.vue';
import FigureView from '../drawing/FigureView.vue';
import ClusterList from './ClusterList.vue';
import EntropyCard from './EntropyCard.vue';
import HeatmapCard from './HeatmapCard.vue';
import { useRunView } from './scene.ts';
import ExplanationList from '../sources/syntax/ExplanationList.vue';
import TriangleCard from './TriangleCard.vue';

const { run, result, names, cut, stops, scene, selected, select } = useRunView();

const remarks = computed(() => {
  const { support, view } = result.value;
  const tests = testsIn(support).map((test) => TEST_TITLES[test]);
  const all = [
    support && `At each clade, its support in percent: ${tests.join(' / ')}.`,
    ...caveats(run.value, result.value),
    describeFidelity(run.value, view),
  ];
  return all.filter((text) => typeof text === 'string');
});
</script>

<template>
  <p v-if="run.notes.length" class="warning">{{ listSome(run.notes, 3, '\n') }}</p>
  <section class="card beside">
    <FigureView
      v-slot="{ figure }"
      label="Dendrogram"
      :draw="(style) => treeFigure(scene, style)"
      @select="select"
    >
      <CutHandle v-if="cut !== null && figure.heights" v-model="cut" label="Cut" :figure :stops />
    </FigureView>
    <div class="stack aside">
      <p v-if="result.cophenetic !== null">
        <strong class="headline" data-testid="cophenetic">c = {{ result.cophenetic.toFixed(4) }}</strong
        ><br />
        <span class="muted small">Cophenetic correlation: at 1, the tree keeps every distance.</span>
      </p>
      <ClusterList />
      <ExplanationList
        v-if="'table' in result.measurement"
        :table="result.measurement.table"
        :names
        :selected
      />
      <p v-for="remark in remarks" :key="remark" class="muted small">{{ remark }}</p>
    </div>
  </section>
  <HeatmapCard />
  <div class="columns">
    <EntropyCard />
    <TriangleCard v-if="run.size > 2" :run :result />
  </div>
</template>

<style scoped>
.headline {
  font-size: 19px;
}
</style>
