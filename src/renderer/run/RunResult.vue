<script setup lang="ts">
import { Copy, Download, Plus } from '@lucide/vue';
import {
  computed,
  defineAsyncComponent,
  h,
  ref,
  shallowRef,
  toRef,
  watch,
  type Component,
  type Ref,
} from 'vue';
import { RouterLink, useRouter } from 'vue-router';
import { describeMethod, DISTANCE_TITLES, LINKAGE_TITLES } from '../../shared/runs/describe.ts';
import { filesOf, RUN_FILES, type RunFile } from '../../shared/runs/files.ts';
import type { Result } from '../../shared/runs/result.ts';
import { distancesFor, type Run } from '../../shared/runs/run.ts';
import { titlesOf } from '../../shared/wording.ts';
import ButtonTabs from '../components/ButtonTabs.vue';
import ChoiceField from '../components/ChoiceField.vue';
import MenuButton from '../components/MenuButton.vue';
import ScreenHeader from '../components/ScreenHeader.vue';
import MakeFigureButton from '../figures/MakeFigureButton.vue';
import { api } from '../state/api.ts';
import { save } from '../state/files.ts';
import { useQuery } from '../state/library.ts';
import SupplementButton from '../supplements/SupplementButton.vue';
import NewSyntaxRun from '../sources/syntax/NewSyntaxRun.vue';
import ChecksTab from './ChecksTab.vue';
import CompareTab from './compare/CompareTab.vue';
import SplitNetworkTab from './SplitNetworkTab.vue';
import PairTab from '../sources/text/PairTab.vue';
import RunFacts from './RunFacts.vue';
import ScalingTab from './ScalingTab.vue';
import { provideRunView } from './scene.ts';
import SupportTab from './SupportTab.vue';
import SideBySideTab from '../sources/syntax/SideBySideTab.vue';
import TreeTab from './TreeTab.vue';

const props = defineProps<{ run: Run }>();

const TABS: Record<string, Component> = {
  Tree: TreeTab,
  Support: SupportTab,
  Pairs: PairTab,
  'Three distances': SideBySideTab,
  Map: defineAsyncComponent(() => import('./MapTab.vue')),
  Network: SplitNetworkTab,
  MDS: ScalingTab,
  Checks: ChecksTab,
  Compare: CompareTab,
  About: () => h(RunFacts, { run: props.run }),
};

const distance = ref(props.run.view.distance ?? undefined);
const linkage = ref(props.run.view.linkage);
const outgroup = shallowRef(props.run.view.outgroup);
watch([distance, linkage], () => (outgroup.value = undefined), { flush: 'sync' });
const wanted = computed(() => ({
  run: props.run.run,
  distance: distance.value,
  linkage: linkage.value,
  outgroup: outgroup.value,
}));
const result = useQuery(
  () => api('runs.result', wanted.value).catch(keepView),
  () => JSON.stringify(wanted.value),
);
const { request, cut, selected, projection } = provideRunView(toRef(props, 'run'), result as Ref<Result>);

/** Where a view can't be had, the controls go back to the one that is shown. */
function keepView(error: unknown): never {
  const { view } = result.value ?? props.run;
  [distance.value, linkage.value, outgroup.value] = [view.distance ?? undefined, view.linkage, view.outgroup];
  throw error;
}

const tabs = computed(() => {
  const has: Record<string, unknown> = {
    Support: result.value?.support,
    Pairs: props.run.method.source === 'text',
    'Three distances': result.value && 'table' in result.value.measurement,
  };
  return Object.fromEntries(
    Object.keys(TABS)
      .filter((name) => !(name in has) || has[name])
      .map((name) => [name, name]),
  );
});
const chosenTab = ref('Tree');
const tab = computed({
  get: () => tabs.value[chosenTab.value] ?? 'Tree',
  set: (name) => (chosenTab.value = name),
});

async function exportFile(file: RunFile): Promise<void> {
  const contents = await api('runs.export', {
    ...request.value,
    files: [file],
    cut: cut.value ?? undefined,
    projection: projection.value,
  });
  await save(file, contents[file]!);
}

const router = useRouter();
const duplicating = ref(false);
/** A run from a supplement may have come without them. */
const hasInputs = computed(() => {
  const { method, languages } = props.run;
  return !method.imported?.onlyDistance && !languages.some(({ hash, corpus }) => hash && !corpus);
});

async function duplicate(): Promise<void> {
  const { source } = props.run.method;
  if (source === 'syntax') duplicating.value = true;
  else if (source !== 'matrix') await router.push({ path: '/new/text', query: { from: props.run.run } });
  else await router.push(`/runs/${(await api('runs.duplicateMatrix', request.value)).run}`);
}
</script>

<template>
  <div class="stack">
    <ScreenHeader :title="run.name" :subtitle="describeMethod(run.method)">
      <RouterLink
        v-if="hasInputs && run.method.source === 'text'"
        class="button"
        title="Trains only the new pairs"
        :to="{ path: '/new/text', query: { extend: run.run } }"
        ><Plus :size="15" />Add languages</RouterLink
      >
      <button v-if="hasInputs" title="A new run like this one, with whatever you change" @click="duplicate">
        <Copy :size="15" />Duplicate
      </button>
      <MakeFigureButton v-if="result" />
      <SupplementButton v-if="result" :run :view="result.view" />
      <MenuButton v-if="result" :options="titlesOf(filesOf(result), RUN_FILES)" @choose="exportFile"
        ><Download :size="15" />Export</MenuButton
      >
    </ScreenHeader>
    <template v-if="result">
      <div class="row views">
        <ButtonTabs v-model="tab" label="Views" :options="tabs" />

        <div class="row">
          <ChoiceField
            v-if="distance"
            v-model="distance"
            label="Distance"
            :options="titlesOf(distancesFor(run.method), DISTANCE_TITLES)"
          />
          <ChoiceField v-model="linkage" label="Tree" :options="LINKAGE_TITLES" />
        </div>
        <div v-if="result.joined" class="row">
          <button v-if="outgroup" @click="outgroup = undefined">Root at the midpoint</button>
          <button :disabled="selected.size === 0" @click="outgroup = [...selected]">
            Root at the selection
          </button>
        </div>
      </div>
      <component :is="TABS[tab]" />
      <NewSyntaxRun
        v-if="duplicating"
        :source="{ run: run.run }"
        :languages="run.languages"
        :like="{ ...run, view: result.view }"
        @close="duplicating = false"
      />
    </template>
  </div>
</template>

<style scoped>
.views {
  justify-content: space-between;
}
</style>
