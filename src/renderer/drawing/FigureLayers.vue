<script setup lang="ts">
import { computed } from 'vue';
import type { Figure } from '../../shared/figures/figure.ts';
import { zoomed, type Zoom } from '../../shared/figures/screen/zoom.ts';
import MarksLayer from './MarksLayer.vue';
import { ZOOM } from './screen-style.ts';

/** The figure was drawn for `drawnAt`. Until it is drawn for `zoom`, its picture is moved there, which costs nothing. */
const props = defineProps<{ figure: Figure; drawnAt: Zoom; zoom: Zoom }>();

const size = computed(() => ({ width: props.figure.width, height: props.figure.height }));
const live = computed(() => props.figure.zooming?.live?.(props.zoom));

const clipPath = computed(() => {
  const area = props.figure.zooming?.area;
  return (
    area && `xywh(${[area.left, area.top, area.width, area.height].map((n) => `${n * ZOOM}px`).join(' ')})`
  );
});

const transform = computed(() => {
  const { figure, drawnAt, zoom } = props;
  if (!figure.zooming) return undefined;
  const ratio = zoom.scale / drawnAt.scale;
  const [from, to] = [drawnAt, zoom].map((at) => zoomed(figure.zooming!, at, [0, 0]));
  const [x, y] = [0, 1].map((axis) => ZOOM * (to[axis] - ratio * from[axis]));
  return `translate(${x}px, ${y}px) scale(${ratio})`;
});
</script>

<template>
  <div v-if="figure.marks.length" class="layer" :style="{ clipPath }">
    <div :class="['layer', { moving: transform }]" :style="{ transform }">
      <MarksLayer v-bind="size" :marks="figure.marks" />
    </div>
  </div>
  <MarksLayer v-if="figure.key" v-bind="size" :marks="figure.key" />
  <MarksLayer v-if="live" v-bind="size" :marks="live" class="moving" />
</template>

<style scoped>
.layer {
  position: absolute;
  inset: 0;
  transform-origin: 0 0;
  pointer-events: none;
}
.moving {
  will-change: transform;
}
</style>
