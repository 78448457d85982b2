<script setup lang="ts">
import { Download } from '@lucide/vue';
import { computed, ref, shallowRef, watch } from 'vue';
import { displayNames } from '../../shared/languages.ts';
import { describeMethod, DISTANCE_TITLES, LINKAGE_TITLES } from '../../shared/runs/describe.ts';
import { RUN_FILES, type RunFile } from '../../shared/runs/files.ts';
import type { Run } from '../../shared/runs/run.ts';
import { defaultCut } from '../../shared/trees/entropy-cut.ts';
import ChoiceField from '../components/ChoiceField.vue';
import MenuButton from '../components/MenuButton.vue';
import ScreenHeader from '../components/ScreenHeader.vue';
import { api } from '../state/api.ts';
import { save } from '../state/files.ts';
import { useQuery } from '../state/library.ts';
import EntropyCard from './EntropyCard.vue';
import HeatmapCard from './HeatmapCard.vue';
import RunDetails from './RunDetails.vue';
import TreeCard from './TreeCard.vue';
import TriangleCard from './TriangleCard.vue';

const props = defineProps<{ run: Run }>();

const distance = ref(props.run.view.distance ?? undefined);
const linkage = ref(props.run.view.linkage);
const request = computed(() => ({ run: props.run.run, distance: distance.value, linkage: linkage.value }));
const result = useQuery(() => api('runs.result', request.value), request);
const names = computed(() => displayNames(props.run.languages));

const cut = ref<number | null>(null);
watch(result, (shown) => (cut.value = defaultCut(shown!.tree)), { flush: 'sync' });
/** Labels, so that a selection survives another linkage. */
const selected = shallowRef<ReadonlySet<string>>(new Set());

const files = computed(() => {
  const { 'errors.tsv': errors, ...others } = RUN_FILES;
  return result.value && 'errors' in result.value.measurement ? RUN_FILES : others;
});

async function exportFile(file: RunFile): Promise<void> {
  const texts = await api('runs.export', { ...request.value, files: [file], cut: cut.value ?? undefined });
  save(file, texts[file]!);
}
</script>

<template>
  <div class="stack">
    <ScreenHeader :title="run.name" :subtitle="describeMethod(run.method)">
      <ChoiceField v-if="distance" v-model="distance" label="Distance" :options="DISTANCE_TITLES" />
      <ChoiceField v-model="linkage" label="Tree" :options="LINKAGE_TITLES" />
      <MenuButton :options="files" @choose="exportFile"><Download :size="15" />Export</MenuButton>
    </ScreenHeader>
    <template v-if="result">
      <TreeCard v-model:cut="cut" v-model:selected="selected" :run :result :names />
      <HeatmapCard v-model:selected="selected" :result :names />
      <div class="columns">
        <EntropyCard v-model:cut="cut" :result />
        <TriangleCard v-if="run.size > 2" :run :result />
      </div>
      <RunDetails :run />
    </template>
  </div>
</template>
