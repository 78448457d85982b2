<script setup lang="ts">
import { FilePlus2, FolderPlus, Library } from '@lucide/vue';
import { ref } from 'vue';
import FileButton from '../components/FileButton.vue';
import { useBusy } from '../state/busy.ts';
import type { ChosenFile } from '../state/files.ts';
import { addCorpora, addTextFiles } from './add-corpora.ts';
import BuiltInPicker from './BuiltInPicker.vue';

const emit = defineEmits<{ added: [corpora: string[]] }>();
const picking = ref(false);
const { busy, during } = useBusy();

const addFiles = (files: ChosenFile[]): Promise<void> =>
  during(async () => emit('added', await addTextFiles(files)));

function addBuiltIn(udhr: string[]): Promise<void> {
  picking.value = false;
  return during(async () => emit('added', await addCorpora([{ udhr }])));
}

defineExpose({ addFiles });
</script>

<template>
  <div class="row">
    <FileButton accept=".txt,.gz" multiple :disabled="busy" @chosen="addFiles"
      ><FilePlus2 :size="16" />Add files</FileButton
    >
    <FileButton folder :disabled="busy" @chosen="addFiles"><FolderPlus :size="16" />Add a folder</FileButton>
    <button type="button" :disabled="busy" @click="picking = true">
      <Library :size="16" />Built-in texts
    </button>
    <progress v-if="busy" aria-label="Reading the texts" />
    <BuiltInPicker v-if="picking" @close="picking = false" @picked="addBuiltIn" />
  </div>
</template>
