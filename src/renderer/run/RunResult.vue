<script setup lang="ts">
import { Download } from '@lucide/vue';
import { computed, ref, shallowRef, watch } from 'vue';
import { displayNames } from '../../shared/languages.ts';
import { describeMethod, DISTANCE_TITLES, LINKAGE_TITLES } from '../../shared/runs/describe.ts';
import { filesOf, RUN_FILES, type RunFile } from '../../shared/runs/files.ts';
import { distancesFor, type Run } from '../../shared/runs/run.ts';
import { defaultCut } from '../../shared/trees/entropy-cut.ts';
import { listSome, titlesOf } from '../../shared/wording.ts';
import ButtonTabs from '../components/ButtonTabs.vue';
import ChoiceField from '../components/ChoiceField.vue';
import MenuButton from '../components/MenuButton.vue';
import ScreenHeader from '../components/ScreenHeader.vue';
import { api } from '../state/api.ts';
import { save } from '../state/files.ts';
import { useQuery } from '../state/library.ts';
import EntropyCard from './EntropyCard.vue';
import HeatmapCard from './HeatmapCard.vue';
import RunDetails from './RunDetails.vue';
import SupportTab from './SupportTab.vue';
import SideBySideTab from './syntax/SideBySideTab.vue';
import TreeCard from './TreeCard.vue';
import TriangleCard from './TriangleCard.vue';

const props = defineProps<{ run: Run }>();

const distance = ref(props.run.view.distance ?? undefined);
const linkage = ref(props.run.view.linkage);
const request = computed(() => ({ run: props.run.run, distance: distance.value, linkage: linkage.value }));
const result = useQuery(() => api('runs.result', request.value).catch(keepView), request);
const names = computed(() => displayNames(props.run.languages));

/** Where a view can't be had, the controls go back to the one that is shown. */
function keepView(error: unknown): never {
  const { view } = result.value ?? props.run;
  [distance.value, linkage.value] = [view.distance ?? undefined, view.linkage];
  throw error;
}

const cut = ref<number | null>(null);
watch(result, (shown) => (cut.value = defaultCut(shown!.tree)), { flush: 'sync' });
/** Labels, so that a selection survives another linkage. */
const selected = shallowRef<ReadonlySet<string>>(new Set());

const tabs = computed(() => ({
  tree: 'Tree',
  ...(result.value?.support && { support: 'Support' }),
  ...(props.run.method.source === 'syntax' && { sideBySide: 'Three distances' }),
  about: 'About',
}));
const wanted = ref<keyof typeof tabs.value>('tree');
const tab = computed({
  get: () => (wanted.value in tabs.value ? wanted.value : 'tree'),
  set: (value) => (wanted.value = value),
});

async function exportFile(file: RunFile): Promise<void> {
  const texts = await api('runs.export', { ...request.value, files: [file], cut: cut.value ?? undefined });
  save(file, texts[file]!);
}
</script>

<template>
  <div class="stack">
    <ScreenHeader :title="run.name" :subtitle="describeMethod(run.method)">
      <ChoiceField
        v-if="distance"
        v-model="distance"
        label="Distance"
        :options="titlesOf(distancesFor(run.method), DISTANCE_TITLES)"
      />
      <ChoiceField v-model="linkage" label="Tree" :options="LINKAGE_TITLES" />
      <MenuButton v-if="result" :options="titlesOf(filesOf(result), RUN_FILES)" @choose="exportFile"
        ><Download :size="15" />Export</MenuButton
      >
    </ScreenHeader>
    <template v-if="result">
      <ButtonTabs v-model="tab" label="Views" :options="tabs" />
      <template v-if="tab === 'tree'">
        <p v-if="run.notes.length" class="warning">{{ listSome(run.notes, 3, '\n') }}</p>
        <TreeCard v-model:cut="cut" v-model:selected="selected" :run :result :names />
        <HeatmapCard v-model:selected="selected" :result :names />
        <div class="columns">
          <EntropyCard v-model:cut="cut" :result />
          <TriangleCard v-if="run.size > 2" :run :result />
        </div>
      </template>
      <SupportTab
        v-else-if="tab === 'support'"
        v-model:selected="selected"
        :tree="result.tree"
        :support="result.support!"
        :names
      />
      <SideBySideTab v-else-if="tab === 'sideBySide'" v-model:selected="selected" :run :result :names />
      <RunDetails v-else :run />
    </template>
  </div>
</template>
