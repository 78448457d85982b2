<script setup lang="ts">
import { ref } from 'vue';
import type { FileReference } from '../../shared/api/fields.ts';
import { ENCODINGS } from '../../shared/formats/encodings.ts';
import ChoiceField from '../components/ChoiceField.vue';
import FileButton from '../components/FileButton.vue';
import { upload, type ChosenFile } from '../state/files.ts';

/** The slot is the title of its button. */
const file = defineModel<FileReference>();
const encoding = defineModel<string>('encoding');
const name = ref('');

async function choose([chosen]: ChosenFile[]): Promise<void> {
  file.value = chosen && (await upload(chosen.file));
  [name.value, encoding.value] = [chosen?.file.name ?? '', undefined];
}
</script>

<template>
  <template v-if="name">
    <button @click="choose([])">Remove {{ name }}</button>
    <ChoiceField
      :label="`Encoding of ${name}`"
      :model-value="encoding ?? ''"
      :options="ENCODINGS as Record<string, string>"
      @update:model-value="encoding = $event || undefined"
    />
  </template>
  <FileButton v-else @chosen="choose"><slot /></FileButton>
</template>
