<script setup lang="ts">
import { computed, ref } from 'vue';
import { percentLabel } from '../../shared/analysis/trees/clade-tally.ts';
import { distanceHistogram } from '../../shared/figures/count-histogram.ts';
import { drawnConsensus } from '../../shared/figures/run-figures.ts';
import { treeWindow } from '../../shared/figures/screen/tree-window.ts';
import { uncited } from '../../shared/reporting/prose.ts';
import { consensusKey, describeTest, testTitle } from '../../shared/reporting/tree.ts';
import { summariseTest } from '../../shared/runs/support.ts';
import type { TestName } from '../../shared/runs/tests.ts';
import { sourceOf } from '../../shared/sources/index.ts';
import { formatCount, formatValue } from '../../shared/wording.ts';
import ButtonTabs from '../components/ButtonTabs.vue';
import FigureView from '../drawing/FigureView.vue';
import { tallest } from '../drawing/screen-style.ts';
import PivotGallery from '../sources/syntax/PivotGallery.vue';
import CladeTable from './CladeTable.vue';
import { useRunPage } from './scene.ts';
import UnresolvedKey from './UnresolvedKey.vue';

const { run, result, names, selected, select } = useRunPage();

const chosen = ref<TestName>();
const shown = computed({
  get: () => result.value.tests.find((test) => test === chosen.value) ?? result.value.tests[0],
  set: (test) => (chosen.value = test),
});
const titles = computed(() =>
  Object.fromEntries(result.value.tests.map((test) => [test, testTitle(run.value.method, test)])),
);
const pivots = computed(() => result.value.support?.pivots);
const pivotClasses = computed(() => summariseTest(pivots.value!, result.value).classes);
const consensus = computed(() => drawnConsensus(result.value, shown.value));
</script>

<template>
  <p v-for="shortfall in result.shortfalls" :key="shortfall" class="warning">{{ shortfall }}</p>
  <template v-if="result.support">
    <div class="columns">
      <section class="card stack close">
        <h2>How far the tree holds</h2>
        <p v-for="test in result.tests" :key="test">
          {{ sourceOf(run.method).tests[test]!.describe(uncited) }}
          {{ describeTest(run.method, result, test) }}
        </p>
        <table v-if="pivots" class="list small" aria-label="Pivot classes">
          <thead>
            <tr>
              <th>Class</th>
              <th class="number">Trees</th>
              <th class="number">Clades that recur</th>
              <th class="number">Mean Robinson-Foulds</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="({ name, count, meanSupport, meanRobinsonFoulds }, k) in pivotClasses" :key="name">
              <td>{{ name }}: {{ k < 3 ? `within ${k + 1}` : 'beyond 3' }} σ</td>
              <td class="number">{{ formatCount(count) }}</td>
              <td class="number">{{ meanSupport === null ? '' : `${percentLabel(meanSupport)}%` }}</td>
              <td class="number">{{ meanRobinsonFoulds === null ? '' : formatValue(meanRobinsonFoulds) }}</td>
            </tr>
          </tbody>
        </table>
      </section>
      <section v-if="pivots" class="card stack close">
        <h2>How far the pivots move it</h2>
        <FigureView
          label="Distances of the pivots' trees"
          :draw="(style) => distanceHistogram(pivots!.distances, style)"
        />
      </section>
    </div>
    <div class="columns">
      <section class="card stack close">
        <div class="row">
          <h2 class="grow">Majority consensus</h2>
          <ButtonTabs v-model="shown" label="Test" :options="titles" />
        </div>
        <FigureView
          label="Majority consensus"
          :draw="(style) => treeWindow({ tree: consensus, names, selected }, style, tallest)"
          @select="select"
        />
        <UnresolvedKey :text="consensusKey(consensus)" />
      </section>
      <CladeTable />
    </div>
    <PivotGallery v-if="pivots" v-model:selected="selected" :result :pivots :names />
  </template>
</template>
