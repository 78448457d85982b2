<script setup lang="ts">
import { computed } from 'vue';

/** A few lines beside a point of the window, which are also read aloud. */
const { tip } = defineProps<{ tip: { lines: string[]; x: number; y: number } | undefined }>();
const position = computed(
  () => tip && { left: `${Math.min(tip.x + 14, innerWidth - 300)}px`, top: `${tip.y + 16}px` },
);
</script>

<template>
  <p class="unseen" aria-live="polite">{{ tip?.lines.join('. ') }}</p>
  <div v-if="tip" class="tip small" role="tooltip" :style="position">
    <p v-for="line in tip.lines" :key="line">{{ line }}</p>
  </div>
</template>

<style scoped>
.tip {
  position: fixed;
  z-index: 6;
  max-width: 290px;
  padding: 6px 9px;
  border-radius: 6px;
  background: var(--ink);
  color: var(--paper);
  pointer-events: none;
}
</style>
