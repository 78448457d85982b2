<script setup lang="ts">
import { FilePlus2, FolderPlus, Library } from '@lucide/vue';
import { ref } from 'vue';
import FileButton from '../components/FileButton.vue';
import { useImport } from './add-corpora.ts';
import BuiltInPicker from './BuiltInPicker.vue';
import ImportPreview from './ImportPreview.vue';
import AlphabetFields from './AlphabetFields.vue';

const emit = defineEmits<{ added: [corpora: string[]] }>();
const picking = ref(false);
const { busy, share, alphabet, files, preview, reread, addFiles, addBuiltIn, cancel } = useImport((corpora) =>
  emit('added', corpora),
);

function addPicked(udhr: string[]): Promise<void> {
  picking.value = false;
  return addBuiltIn(udhr);
}

defineExpose({ addFiles: preview });
</script>

<template>
  <div class="row">
    <template v-if="busy && !files">
      <progress :value="share || undefined" aria-label="Reading the texts" />
      <button type="button" @click="cancel">Cancel the import</button>
    </template>
    <template v-else>
      <FileButton multiple @chosen="preview"><FilePlus2 :size="16" />Add files</FileButton>
      <FileButton folder @chosen="preview"><FolderPlus :size="16" />Add a folder</FileButton>
    </template>
    <button type="button" :disabled="busy" @click="picking = true">
      <Library :size="16" />Built-in texts
    </button>
    <!-- Out of any form around it, which Enter would submit. -->
    <Teleport to="body">
      <BuiltInPicker v-if="picking" @close="picking = false" @picked="addPicked">
        <AlphabetFields v-model="alphabet" />
      </BuiltInPicker>
      <ImportPreview v-if="files" :files :busy :share :add="addFiles" @close="cancel">
        <AlphabetFields v-model="alphabet" @changed="reread" />
      </ImportPreview>
    </Teleport>
  </div>
</template>
