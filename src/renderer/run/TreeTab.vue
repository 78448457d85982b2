<script setup lang="ts">
import { computed } from 'vue';
import { isBuilt } from '../../shared/analysis/trees/tree-methods.ts';
import { briefFit, fitName } from '../../shared/reporting/fit.ts';
import { applying } from '../../shared/reporting/prose.ts';
import { describeFidelity } from '../../shared/reporting/run.ts';
import { caveats, describeValues, lacksSupport, rootOf, unresolvedKey } from '../../shared/reporting/tree.ts';
import { screensOf } from '../sources/index.ts';
import { api } from '../state/api.ts';
import { refresh } from '../state/library.ts';
import ClusterList from './ClusterList.vue';
import CutSlider from './CutSlider.vue';
import LanguageCard from './LanguageCard.vue';
import EntropyCard from './EntropyCard.vue';
import { useFoldedTree } from './folding.ts';
import HeatmapCard from './HeatmapCard.vue';
import RunNotes from './RunNotes.vue';
import { useRunPage } from './scene.ts';
import TreeView from './TreeView.vue';
import TriangleCard from './TriangleCard.vue';
import UnresolvedKey from './UnresolvedKey.vue';

const { run, result } = useRunPage();
const folded = useFoldedTree();

const remarks = computed(() => {
  const { method } = run.value;
  const { joined, view } = result.value;
  return applying([
    joined && `The tree is rooted at ${rootOf(run.value, view)}. The clusters are those of average linkage.`,
    ...caveats(run.value, result.value).filter(
      (caveat) => caveat !== result.value.measurement.flaw && !run.value.notes.includes(caveat),
    ),
    describeFidelity(method, view),
  ]);
});

async function addSupport(): Promise<void> {
  await api('runs.setSupport', { run: run.value.run });
  await refresh();
}
</script>

<template>
  <p v-if="result.measurement.flaw" class="problem">{{ result.measurement.flaw }}</p>
  <RunNotes :notes="run.notes" :most="3" />
  <section class="card beside">
    <TreeView :folded />
    <div class="stack aside">
      <LanguageCard />
      <p v-if="result.cophenetic !== null">
        <strong class="headline" data-testid="cophenetic">{{
          briefFit(result.cophenetic, result.view.linkage)
        }}</strong><br />
        <span class="muted small"
          >The {{ fitName(result.view.linkage) }}: at 1, the tree keeps every distance.</span
        >
      </p>
      <p v-if="result.tests.length" class="small">{{ describeValues(run.method, result) }}</p>
      <UnresolvedKey :text="unresolvedKey(result)" />
      <div v-if="lacksSupport(run, result)"><button @click="addSupport">Work out the support</button></div>
      <CutSlider v-if="result.joined" />
      <ClusterList />
      <component :is="screensOf(run.method).explanation" v-if="screensOf(run.method).explanation" />
      <p v-for="remark in remarks" :key="remark" class="muted small">{{ remark }}</p>
    </div>
  </section>
  <HeatmapCard :order="folded.order.value" />
  <div class="columns">
    <EntropyCard />
    <TriangleCard v-if="run.size > 2 && isBuilt(result.view.linkage)" :run :result />
  </div>
</template>

<style scoped>
.headline {
  font-size: 19px;
}
</style>
