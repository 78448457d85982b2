<script setup lang="ts">
import { computed, ref, toRef } from 'vue';
import {
  isBuilt,
  isRooted,
  TREE_METHOD_NAMES,
  TREE_METHODS,
} from '../../shared/analysis/trees/tree-methods.ts';
import { describeData } from '../../shared/reporting/run.ts';
import type { Run } from '../../shared/runs/run.ts';
import { distanceChoices, type Distance } from '../../shared/sources/distances.ts';
import { distancesFor } from '../../shared/sources/index.ts';
import { titlesOf } from '../../shared/wording.ts';
import ChoiceField from '../components/ChoiceField.vue';
import ScreenHeader from '../components/ScreenHeader.vue';
import MakeFigureButton from '../figures/MakeFigureButton.vue';
import { screensOf } from '../sources/index.ts';
import SupplementButton from '../supplements/SupplementButton.vue';
import ExportMenu from './ExportMenu.vue';
import ColouringBar from './groups/ColouringBar.vue';
import LanguageCard from './LanguageCard.vue';
import RunSearch from './RunSearch.vue';
import { provideRunPage } from './scene.ts';
import { useShownResult } from './shown-result.ts';
import TabGroups from './TabGroups.vue';
import { tabsOf } from './tabs.ts';

const props = defineProps<{ run: Run }>();

const shown = useShownResult(toRef(props, 'run'));
const { result, view, stale, progress, changeView } = shown;
const { tab, selected, request } = provideRunPage(toRef(props, 'run'), shown);
const screens = computed(() => screensOf(props.run.method));

/** A distance that waits for the answer to its source's question. */
const waiting = ref<Distance>();

async function chooseDistance(distance: Distance, answered = false): Promise<void> {
  const asks = !answered && screens.value.question?.arises(result.value!.measurement, distance);
  waiting.value = asks ? distance : undefined;
  if (!asks) await changeView({ distance });
}

const tabs = computed(() => tabsOf(props.run, view.value));
const shownTab = computed({
  get: () => (Object.hasOwn(tabs.value, tab.value) ? tab.value : 'Tree'),
  set: (name) => (tab.value = name),
});
const showsGroups = computed(
  () => tabs.value[shownTab.value].question === 'groups' || shownTab.value === 'Network',
);
</script>

<template>
  <div class="stack">
    <ScreenHeader :title="run.name" :subtitle="describeData({ ...run, view })">
      <!-- They speak of what is shown, so they wait until that is the view that was chosen. -->
      <fieldset v-if="result" class="actions" :disabled="stale">
        <component :is="screens.actions" v-if="screens.actions" />
        <MakeFigureButton />
        <SupplementButton :run :view="request" />
        <ExportMenu />
      </fieldset>
    </ScreenHeader>
    <template v-if="result">
      <TabGroups v-model="shownTab" :tabs />
      <div class="row views">
        <div v-if="isBuilt(view.linkage)" class="row">
          <ChoiceField
            v-if="view.distance"
            label="Distance"
            :model-value="waiting ?? view.distance"
            :options="distanceChoices(distancesFor(run.method))"
            @update:model-value="chooseDistance"
          />
          <ChoiceField
            label="Tree"
            :model-value="view.linkage"
            :options="titlesOf(TREE_METHOD_NAMES, TREE_METHODS)"
            @update:model-value="changeView({ linkage: $event })"
          />
        </div>
        <div v-if="!isRooted(view.linkage)" class="row">
          <button v-if="view.outgroup" @click="changeView({ linkage: view.linkage })">
            {{ isBuilt(view.linkage) ? 'Root at the midpoint' : 'Root as in the file' }}
          </button>
          <button :disabled="selected.size === 0" @click="changeView({ outgroup: [...selected] })">
            Root at the selection
          </button>
        </div>
        <ColouringBar v-if="showsGroups" :lists-clusters="shownTab !== 'Network'" />
        <p v-if="stale" class="row muted"><progress aria-label="Building the tree" />Building the tree…</p>
        <p v-else-if="result.pending" class="row muted">
          <progress aria-label="Testing the tree" :value="progress" />Testing the tree. Its support values
          will follow.
        </p>
        <RunSearch />
      </div>
      <component
        :is="screens.question!.dialog"
        v-if="waiting"
        @answered="chooseDistance(waiting, true)"
        @close="waiting = undefined"
      />
      <div :class="['stack', { stale }]"><component :is="tabs[shownTab].component" /></div>
      <!-- The tabs that show the groups have it in their column of remarks. -->
      <LanguageCard v-if="!stale && !showsGroups" class="floating" />
    </template>
  </div>
</template>

<style scoped>
.views {
  gap: 8px 24px;
}
.actions {
  display: contents;
}
.floating {
  position: fixed;
  right: 24px;
  bottom: 20px;
  z-index: 5;
  width: 280px;
  max-height: 70vh;
  overflow-y: auto;
  box-shadow: 0 6px 22px #0003;
}
/* It keeps its place, so that the page doesn't jump. */
.stale {
  visibility: hidden;
}
</style>
