<script setup lang="ts">
import { ref } from 'vue';
import { droppedFiles, type ChosenFile } from '../state/files.ts';

const emit = defineEmits<{ chosen: [files: ChosenFile[], subfolders: string[]] }>();
const hovering = ref(false);

async function drop({ dataTransfer }: DragEvent): Promise<void> {
  hovering.value = false;
  if (dataTransfer?.files.length) emit('chosen', ...(await droppedFiles(dataTransfer)));
}
</script>

<template>
  <div
    :class="['zone', { hovering }]"
    @dragover.prevent="hovering = true"
    @dragleave="hovering = false"
    @drop.prevent="drop"
  >
    <slot />
  </div>
</template>

<style scoped>
.zone {
  min-height: 100%;
  border-radius: 10px;
}
.hovering {
  outline: 2px dashed var(--accent);
  outline-offset: 8px;
}
</style>
