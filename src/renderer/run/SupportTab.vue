<script setup lang="ts">
import { computed, ref } from 'vue';
import { distanceHistogram } from '../../shared/figures/count-histogram.ts';
import { phylogram } from '../../shared/figures/phylogram.ts';
import {
  cladeSupport,
  describeTest,
  summariseTest,
  TEST_TITLES,
  testsIn,
} from '../../shared/runs/support.ts';
import { PIVOT_CLASSES, type Resampling } from '../../shared/syntax/resampling.ts';
import { percentLabel } from '../../shared/trees/clade-tally.ts';
import type { Dendrogram } from '../../shared/trees/dendrogram.ts';
import { formatCount, formatPercent, formatValue, listSome, titlesOf } from '../../shared/wording.ts';
import ButtonTabs from '../components/ButtonTabs.vue';
import FigureView from '../figures/FigureView.vue';
import PivotGallery from './syntax/PivotGallery.vue';

const props = defineProps<{ tree: Dendrogram; support: Resampling; names: string[] }>();
const selected = defineModel<ReadonlySet<string>>('selected', { required: true });

const tests = testsIn(props.support);
const shown = ref(tests[0]);
const { pivots, bootstrap } = props.support;
const clades = cladeSupport(props.tree, props.support).sort((a, b) => b.members.length - a.members.length);
const nameOf = computed(() => new Map(props.tree.labels.map((label, row) => [label, props.names[row]])));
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
        :draw="(style) => phylogram({ tree: support[shown]!.consensus, names, selected }, style)"
        @select="selected = new Set($event)"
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
          <tr v-for="(clade, k) in clades" :key="k">
            <td>
              <button class="quiet entry" @click="selected = new Set(clade.members)">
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
    </section>
  </div>
  <PivotGallery v-if="pivots" v-model:selected="selected" :tree :pivots :names />
</template>

<style scoped>
.clades :is(td, th) {
  padding: 0 5px;
}
</style>
