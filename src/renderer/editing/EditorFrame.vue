<script setup lang="ts">
import TextField from '../components/TextField.vue';
import ReadingNotes from '../grids/ReadingNotes.vue';
import type { OpenDocument } from './document.ts';
import HistoryButtons from './HistoryButtons.vue';

/** An editor's screen, around its grid. While a run's version is shown, it has no tools or actions. */
const props = defineProps<{
  noun: string;
  of: Omit<OpenDocument<unknown>, 'edit'>;
  remark?: { text: string; isWarning: boolean };
  reading: string[];
  isVersion: boolean;
}>();
defineEmits<{ back: [] }>();
const { name, rename } = props.of;
</script>

<template>
  <div class="editor">
    <header class="row">
      <h1 class="grow">
        <TextField class="in-place" :label="`${noun} name`" :value="name" :commit="rename" />
      </h1>
      <slot v-if="!isVersion" name="actions" />
    </header>
    <div class="row tools">
      <template v-if="isVersion">
        <button @click="$emit('back')">Back to today's {{ noun.toLowerCase() }}</button>
        <span class="muted">This is the version that a run used. Outlined cells differ from today's.</span>
      </template>
      <slot v-else name="tools" />
      <span class="grow" />
      <HistoryButtons :of />
    </div>
    <slot />
    <aside class="card stack close"><slot name="panel" /></aside>
    <footer>
      <p :class="['small', remark && (remark.isWarning ? 'warning' : 'remark')]" role="status">
        {{ remark?.text }}
      </p>
      <p class="muted small"><slot name="hint" /></p>
      <ReadingNotes :reading />
    </footer>
  </div>
</template>

<style scoped>
.editor {
  position: absolute;
  inset: 18px 22px 10px;
  display: grid;
  grid-template: auto auto minmax(0, 1fr) auto / minmax(0, 1fr) 320px;
  gap: 10px 14px;
}
header,
.tools,
footer {
  grid-column: 1 / -1;
}
h1 :deep(input) {
  width: 100%;
  margin-left: -9px;
}
.remark,
.warning {
  margin-bottom: 8px;
}
.remark {
  padding: 9px 12px;
  border-radius: 7px;
  background: var(--accent-wash);
}
aside {
  padding: 12px;
  overflow-y: auto;
}
</style>
