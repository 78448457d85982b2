<script setup lang="ts">
import { useTemplateRef } from 'vue';
import type { ChosenFile } from '../state/files.ts';

const props = defineProps<{
  multiple?: boolean;
  folder?: boolean;
  disabled?: boolean;
  primary?: boolean;
}>();
const emit = defineEmits<{ chosen: [files: ChosenFile[], subfolders: string[]] }>();
const input = useTemplateRef('input');

function choose(): void {
  // Of a folder, only what is directly inside it.
  const all = [...input.value!.files!].map((file) => ({ file, path: file.webkitRelativePath.split('/') }));
  input.value!.value = '';
  emit(
    'chosen',
    all.filter(({ path }) => path.length <= 2).map(({ file }) => ({ file, inFolder: props.folder })),
    [...new Set(all.filter(({ path }) => path.length > 2).map(({ path }) => path[1]))],
  );
}
</script>

<template>
  <button type="button" :class="{ primary }" :disabled @click="input!.click()"><slot /></button>
  <input ref="input" type="file" hidden :multiple :webkitdirectory="folder" @change="choose" />
</template>
