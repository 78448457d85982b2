<script setup lang="ts">
import { FilePlus2, FolderPlus, Library, Settings2 } from '@lucide/vue';
import { computed, ref, shallowRef } from 'vue';
import type { ImportChoices } from '../../shared/sources/text/import-choices.ts';
import FileButton from '../components/FileButton.vue';
import type { ChosenFile } from '../state/files.ts';
import { useImport } from './add-corpora.ts';
import BuiltInPicker from './BuiltInPicker.vue';
import ImportOptions from './ImportOptions.vue';

const emit = defineEmits<{ added: [corpora: string[]] }>();
const [picking, choosing] = [ref(false), ref(false)];
const choices = shallowRef<ImportChoices>({});
const changed = computed(() => Object.values(choices.value).some(Boolean));
const { busy, share, add, cancel } = useImport(choices, (corpora) => emit('added', corpora));

const addFiles = (files: ChosenFile[]): Promise<void> => add({ files });

function addBuiltIn(udhr: string[]): Promise<void> {
  picking.value = false;
  return add({ udhr });
}

defineExpose({ addFiles });
</script>

<template>
  <div class="row">
    <template v-if="busy">
      <progress :value="share || undefined" aria-label="Reading the texts" />
      <button type="button" @click="cancel">Cancel the import</button>
    </template>
    <FileButton v-show="!busy" multiple @chosen="addFiles"><FilePlus2 :size="16" />Add files</FileButton>
    <FileButton v-show="!busy" folder @chosen="addFiles"><FolderPlus :size="16" />Add a folder</FileButton>
    <button type="button" :disabled="busy" @click="picking = true">
      <Library :size="16" />Built-in texts
    </button>
    <button type="button" :disabled="busy" @click="choosing = true">
      <Settings2 :size="16" />Reading{{ changed ? ' (changed)' : '' }}
    </button>
    <BuiltInPicker v-if="picking" @close="picking = false" @picked="addBuiltIn" />
    <ImportOptions
      v-if="choosing"
      :choices
      @close="choosing = false"
      @chosen="((choices = $event), (choosing = false))"
    />
  </div>
</template>
