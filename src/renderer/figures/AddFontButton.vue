<script setup lang="ts">
import FileButton from '../components/FileButton.vue';
import { api } from '../state/api.ts';
import { useBusy } from '../state/busy.ts';
import { upload, type ChosenFile } from '../state/files.ts';
import { refresh } from '../state/library.ts';
import { notify } from '../state/notices.ts';

const { busy, during } = useBusy();

const add = ([{ file }]: ChosenFile[]): Promise<void> =>
  during(async () => {
    const { name } = await api('figures.addFont', { file: await upload(file) });
    notify({
      kind: 'done',
      text: `Added ${name}. Every figure takes from it the letters that its own font lacks.`,
    });
    await refresh();
  });
</script>

<template>
  <FileButton :disabled="busy" @chosen="add">Add a font</FileButton>
</template>
