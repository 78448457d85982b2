<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Theme } from '../../../shared/figures/themes.ts';
import GroupSwatch from './GroupSwatch.vue';

defineProps<{ theme?: Theme }>();
/** A place in the palette. Choosing the chosen one again leaves none. */
const colour = defineModel<number | null>({ required: true });

const STEP = 14;
const wanted = ref(STEP);
const count = computed(() => Math.max(wanted.value, STEP * Math.ceil(((colour.value ?? 0) + 1) / STEP)));
</script>

<template>
  <div class="row" role="group" aria-label="Colour">
    <button
      v-for="number in count"
      :key="number"
      type="button"
      class="swatch"
      :style="{ background: theme?.paper }"
      :aria-label="`${theme?.monochrome ? 'Shape' : 'Colour'} ${number}`"
      :aria-pressed="colour === number - 1"
      @click="colour = colour === number - 1 ? null : number - 1"
    >
      <GroupSwatch :look="number - 1" :theme />
    </button>
    <button
      type="button"
      class="quiet small"
      data-repeats
      aria-label="More colours"
      @click="wanted = count + STEP"
    >
      More
    </button>
  </div>
</template>

<style scoped>
.row {
  gap: 5px;
}
.swatch {
  width: 28px;
  min-height: 28px;
  padding: 0;
}
.swatch svg {
  scale: 1.3;
}
.swatch[aria-pressed='true'] {
  box-shadow: 0 0 0 2px var(--ink);
}
</style>
