<script setup lang="ts">
import { ZoomIn, ZoomOut } from '@lucide/vue';

defineProps<{ label: string }>();
const emit = defineEmits<{ scale: [factor: number] }>();
</script>

<template>
  <div class="row bar small" role="group" :aria-label="`Zoom: ${label}`">
    <slot name="tools" />
    <div class="row zooms">
      <span class="muted">Fit to</span>
      <slot />
      <button
        data-repeats
        aria-label="Zoom out"
        title="Zoom out (− or Ctrl+wheel)"
        @click="emit('scale', 1 / 2)"
      >
        <ZoomOut :size="15" />
      </button>
      <button data-repeats aria-label="Zoom in" title="Zoom in (+ or Ctrl+wheel)" @click="emit('scale', 2)">
        <ZoomIn :size="15" />
      </button>
    </div>
  </div>
</template>

<style scoped>
.bar {
  gap: 4px;
  padding: 4px;
}
.zooms {
  gap: 4px;
  margin-left: auto;
}
.bar :deep(button) {
  min-height: 26px;
  padding: 0 8px;
}
</style>
