<script setup lang="ts">
import { computed } from 'vue';
import { markers } from '../../../shared/figures/markers.ts';
import type { PathMark } from '../../../shared/figures/marks.ts';
import type { Theme } from '../../../shared/figures/themes.ts';
import { figureTheme } from '../../drawing/screen-style.ts';

/** The marker that figures give a group. Without a `theme`, it is the screen's. */
const props = defineProps<{ look: number | undefined; theme?: Theme }>();
const paths = computed(
  () =>
    markers(props.theme ?? figureTheme.value, [{ at: [0, 0], radius: 3, group: props.look }]) as PathMark[],
);
</script>

<template>
  <svg width="15" height="15" viewBox="-4.5 -4.5 9 9" aria-hidden="true">
    <path
      v-for="({ shape, style }, k) in paths"
      :key="k"
      :d="shape.pathData"
      :fill="style.fill"
      :stroke="style.stroke"
      :stroke-width="style.lineWidth"
      stroke-linejoin="round"
    />
  </svg>
</template>

<style scoped>
svg {
  flex: none;
}
</style>
