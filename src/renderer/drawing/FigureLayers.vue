<script setup lang="ts">
import { computed } from 'vue';
import type { Figure } from '../../shared/figures/figure.ts';
import type { Zoom } from '../../shared/figures/screen/zoom.ts';
import MarksLayer from './MarksLayer.vue';
import MovingLayer from './MovingLayer.vue';
import { ZOOM } from './screen-style.ts';

/** The figure was drawn for `drawnAt`, and is on the move while `zoom` is another. */
const props = defineProps<{ figure: Figure; drawnAt: Zoom; zoom: Zoom }>();

const size = computed(() => ({ width: props.figure.width, height: props.figure.height }));
const live = computed(() => props.figure.zooming?.live?.(props.drawnAt));

const clipPath = computed(() => {
  const area = props.figure.zooming?.area;
  return (
    area && `xywh(${[area.left, area.top, area.width, area.height].map((n) => `${n * ZOOM}px`).join(' ')})`
  );
});
</script>

<template>
  <div v-show="zoom === drawnAt">
    <div v-if="figure.marks.length" class="clipped" :style="{ clipPath }">
      <MarksLayer v-bind="size" :marks="figure.marks" />
    </div>
    <MarksLayer v-if="live" v-bind="size" :marks="live" />
  </div>
  <MovingLayer v-if="figure.zooming" :figure :zooming="figure.zooming" :drawn-at :zoom />
  <MarksLayer v-if="figure.key" v-bind="size" :marks="figure.key" />
</template>

<style scoped>
.clipped {
  position: absolute;
  inset: 0;
}
</style>
