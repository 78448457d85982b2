<script setup lang="ts">
import { useTemplateRef } from 'vue';
import type { ChosenFile } from '../state/files.ts';

const props = defineProps<{
  multiple?: boolean;
  folder?: boolean;
  disabled?: boolean;
  primary?: boolean;
}>();
const emit = defineEmits<{ chosen: [files: ChosenFile[]] }>();
const input = useTemplateRef('input');

function choose(): void {
  // Of a folder, only what is directly inside it.
  const files = [...input.value!.files!].filter((file) => file.webkitRelativePath.split('/').length <= 2);
  input.value!.value = '';
  emit(
    'chosen',
    files.map((file) => ({ file, inFolder: props.folder })),
  );
}
</script>

<template>
  <button type="button" :class="{ primary }" :disabled @click="input!.click()"><slot /></button>
  <input ref="input" type="file" hidden :multiple :webkitdirectory="folder" @change="choose" />
</template>
