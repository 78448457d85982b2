<script setup lang="ts">
import { computed } from 'vue';
import type { Figure } from '../../shared/figures/figure.ts';
import { formatValue } from '../../shared/wording.ts';
import { ZOOM } from './screen-style.ts';

/** `stops` are the heights that the arrow keys go through, rising. */
const props = defineProps<{ figure: Figure; label: string; stops: number[] }>();
const cut = defineModel<number>({ required: true });

const edges = computed(() => props.figure.heights!);
const highest = computed(() => Math.max(...edges.value));
const position = computed(() => {
  const [{ plot }, [left, right]] = [props.figure, edges.value];
  const x = plot.left + (plot.width * (Math.min(cut.value, highest.value) - left)) / (right - left);
  return { left: `${x * ZOOM}px`, height: `${(plot.top + plot.height) * ZOOM}px` };
});

function grab(event: PointerEvent): void {
  (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
}

function drag(event: PointerEvent): void {
  const handle = event.currentTarget as HTMLElement;
  if (!handle.hasPointerCapture(event.pointerId)) return;
  const [{ plot }, [left, right]] = [props.figure, edges.value];
  const x = (event.clientX - handle.parentElement!.getBoundingClientRect().left) / ZOOM;
  cut.value = Math.min(highest.value, Math.max(0, left + ((right - left) * (x - plot.left)) / plot.width));
}

function step(rightwards: boolean): void {
  const rising = rightwards === edges.value[1] > edges.value[0];
  const next = rising
    ? props.stops.find((stop) => stop > cut.value)
    : props.stops.findLast((stop) => stop < cut.value);
  cut.value = next ?? cut.value;
}
</script>

<template>
  <div
    class="cut"
    role="slider"
    tabindex="0"
    :aria-label="label"
    aria-valuemin="0"
    :aria-valuemax="highest"
    :aria-valuenow="cut"
    :aria-valuetext="formatValue(cut)"
    :style="position"
    @pointerdown="grab"
    @pointermove="drag"
    @keydown.left.prevent="step(false)"
    @keydown.right.prevent="step(true)"
  />
</template>

<style scoped>
.cut {
  position: absolute;
  top: 0;
  width: 18px;
  margin-left: -9px;
  outline-offset: -2px;
  cursor: ew-resize;
  touch-action: none;
  user-select: none;
}
.cut::before,
.cut::after {
  content: '';
  position: absolute;
}
.cut::before {
  inset: 8px auto 0 8px;
  border-left: 2px solid var(--accent);
}
.cut::after {
  inset: 2px 2px auto;
  height: 14px;
  border-radius: 7px;
  background: var(--accent);
}
</style>
