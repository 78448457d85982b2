<script setup lang="ts">
import { Redo2, Undo2 } from '@lucide/vue';
import type { OpenDocument } from './document.ts';

const props = defineProps<{ of: Omit<OpenDocument<unknown>, 'edit'> }>();
const { canUndo, canRedo, isSaved, hasFailed, undo, redo, save } = props.of;
</script>

<template>
  <button v-if="hasFailed" @click="save">Try saving again</button>
  <span class="muted small" data-testid="saved">{{ isSaved ? 'Saved' : 'Not yet saved' }}</span>
  <div class="row">
    <button class="quiet" data-repeats aria-label="Undo" title="Undo" :disabled="!canUndo" @click="undo">
      <Undo2 :size="17" />
    </button>
    <button class="quiet" data-repeats aria-label="Redo" title="Redo" :disabled="!canRedo" @click="redo">
      <Redo2 :size="17" />
    </button>
  </div>
</template>

<style scoped>
span {
  min-width: 84px;
  text-align: right;
}
</style>
