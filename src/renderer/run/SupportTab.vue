<script setup lang="ts">
import { computed, ref } from 'vue';
import { distanceHistogram } from '../../shared/figures/count-histogram.ts';
import { fromTree } from '../../shared/figures/trees/drawn-tree.ts';
import { rectangularTree } from '../../shared/figures/trees/rectangular.ts';
import { shownMerges } from '../../shared/runs/result.ts';
import {
  cladeSupport,
  describeTest,
  summariseTest,
  TEST_TITLES,
  testsIn,
} from '../../shared/runs/support.ts';
import { PIVOT_CLASSES } from '../../shared/sources/syntax/resampling.ts';
import { percentLabel } from '../../shared/analysis/trees/clade-tally.ts';
import { formatCount, formatPercent, formatValue, listSome, titlesOf } from '../../shared/wording.ts';
import ButtonTabs from '../components/ButtonTabs.vue';
import FigureView from '../drawing/FigureView.vue';
import { useRunView } from './scene.ts';
import PivotGallery from '../sources/syntax/PivotGallery.vue';

const { result, names, selected, select } = useRunView();
// Only one view of a run has support, so this tab never outlives it.
const [tree, support] = [shownMerges(result.value), result.value.support!];

const tests = testsIn(support);
const shown = ref(tests[0]);
const { pivots, bootstrap } = support;
const clades = cladeSupport(tree, support).sort((a, b) => b.members.length - a.members.length);
const PAGE = 120;
const listed = ref(PAGE);
const nameOf = computed(() => new Map(tree.labels.map((label, row) => [label, names.value[row]])));
</script>

<template>
  <div class="columns">
    <section class="card stack close">
      <h2>How far the tree holds</h2>
      <p v-for="test in tests" :key="test">{{ describeTest(test, summariseTest(support, test)) }}</p>
      <table v-if="pivots" class="list small" aria-label="Pivot classes">
        <thead>
          <tr>
            <th>Class</th>
            <th class="number">Trees</th>
            <th class="number">Mean support</th>
            <th class="number">Mean Robinson-Foulds</th>
          </tr>
        </thead>
        <tbody>
          <tr
            v-for="({ name, count, meanSupport, meanRobinsonFoulds }, k) in summariseTest(support, 'pivots')
              .classes"
            :key="name"
          >
            <td>{{ name }}: {{ k < 3 ? `within ${k + 1}` : 'beyond 3' }} σ</td>
            <td class="number">{{ formatCount(count) }}</td>
            <td class="number">{{ meanSupport === null ? '' : formatPercent(meanSupport, 0) }}</td>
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
        <ButtonTabs v-model="shown" label="Test" :options="titlesOf(tests, TEST_TITLES)" />
      </div>
      <FigureView
        label="Majority consensus"
        :draw="
          (style) =>
            rectangularTree({ tree: fromTree(support[shown]!.consensus, 'levels'), names, selected }, style)
        "
        @select="select"
      />
    </section>
    <section class="card">
      <table class="list small clades" aria-label="Support of each clade">
        <thead>
          <tr>
            <th>Clade, with its support in percent</th>
            <template v-if="pivots"
              ><th v-for="name in ['Pivots', ...PIVOT_CLASSES]" :key="name" class="number">
                {{ name }}
              </th></template
            >
            <th v-if="bootstrap" class="number">Bootstrap</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(clade, k) in clades.slice(0, listed)" :key="k">
            <td>
              <button class="quiet entry" @click="select(clade.members)">
                {{
                  listSome(
                    clade.members.map((label) => nameOf.get(label)!),
                    3,
                  )
                }}
              </button>
            </td>
            <template v-if="pivots">
              <td v-for="(share, group) in [clade.pivots!, ...clade.byClass!]" :key="group" class="number">
                {{ percentLabel(share) }}
              </td>
            </template>
            <td v-if="bootstrap" class="number">{{ percentLabel(clade.bootstrap!) }}</td>
          </tr>
        </tbody>
      </table>
      <button v-if="clades.length > listed" @click="listed += PAGE">Show more clades</button>
    </section>
  </div>
  <PivotGallery v-if="pivots" v-model:selected="selected" :tree :pivots :names />
</template>

<style scoped>
.clades :is(td, th) {
  padding: 0 5px;
}
</style>
