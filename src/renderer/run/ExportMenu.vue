<script setup lang="ts">
import { Download } from '@lucide/vue';
import { useLocalStorage } from '@vueuse/core';
import { filesOf, RUN_FILES, type RunFile } from '../../shared/runs/files.ts';
import { titlesOf } from '../../shared/wording.ts';
import MenuButton from '../components/MenuButton.vue';
import { api } from '../state/api.ts';
import { save } from '../state/files.ts';
import { useRunPage } from './scene.ts';

const { run, result, request, projection } = useRunPage();
const names = useLocalStorage('export names', true);

async function exportFile(file: RunFile): Promise<void> {
  const contents = await api('runs.export', {
    ...request.value,
    files: [file],
    names: names.value,
    projection: projection.value,
  });
  await save(file, contents[file]!);
}
</script>

<template>
  <MenuButton :options="titlesOf(filesOf(result, run.method), RUN_FILES)" @choose="exportFile">
    <Download :size="15" />Export
    <template #above>
      <label class="small"
        ><input v-model="names" type="checkbox" />Use the languages' names, not their labels</label
      >
    </template>
  </MenuButton>
</template>

<style scoped>
label {
  padding: 6px 10px;
  border-bottom: 1px solid var(--line);
  white-space: nowrap;
}
</style>
