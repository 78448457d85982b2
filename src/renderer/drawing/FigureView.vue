<script setup lang="ts">
import { useElementBounding, useElementSize, useElementVisibility } from '@vueuse/core';
import { computed, onBeforeUnmount, shallowRef, useTemplateRef, watch } from 'vue';
import type { Figure, Hit } from '../../shared/figures/figure.ts';
import type { Mark } from '../../shared/figures/marks.ts';
import type { FigureStyle } from '../../shared/figures/style.ts';
import { plural } from '../../shared/wording.ts';
import { drawMarks, type Chart } from './echarts.ts';
import { fontLoaded, screenStyle, ZOOM } from './screen-style.ts';

/** `draw` gives nothing while it waits for a worker. */
const props = defineProps<{ label: string; draw(style: FigureStyle): Figure | undefined }>();
const emit = defineEmits<{ select: [members: string[]]; place: [place: [number, number]] }>();
defineSlots<{ default?(props: { figure: Figure }): unknown }>();

const frame = useTemplateRef('frame');
const canvas = useTemplateRef('canvas');
const { width } = useElementSize(frame);
const style = computed(() => screenStyle(Math.floor(width.value)));
const inView = useElementVisibility(frame, { rootMargin: '400px' });
// Out of view, a figure waits as it is.
const figure = computed<Figure | undefined>((previous) =>
  inView.value && fontLoaded.value && width.value > 0 ? (props.draw(style.value) ?? previous) : previous,
);

/** Of a tall figure, only the text within a band or two of the view is drawn. In points. */
const BAND = 1000;
const { top } = useElementBounding(frame);
const band = computed(() =>
  figure.value && figure.value.height > 3 * BAND ? Math.floor(-top.value / ZOOM / BAND) : undefined,
);
const isNear = (mark: Mark): boolean =>
  band.value === undefined || mark.type !== 'text' || Math.abs(mark.y / BAND - band.value - 1) < 1.6;

let chart: Chart | undefined;
watch(
  [figure, band],
  ([drawn]) => {
    if (!drawn) return;
    chart?.dispose();
    chart = drawMarks(
      canvas.value!,
      { ...drawn, marks: drawn.marks.filter(isNear) },
      style.value.theme.paper,
    );
  },
  { flush: 'post' },
);
onBeforeUnmount(() => chart?.dispose());

const hover = shallowRef<Hit & { x: number; y: number }>();

function pointOf({ clientX, clientY }: MouseEvent): [number, number] {
  const { left, top } = canvas.value!.getBoundingClientRect();
  return [(clientX - left) / ZOOM, (clientY - top) / ZOOM];
}

function click(event: MouseEvent): void {
  emit('select', figure.value?.hit?.(...pointOf(event))?.members ?? []);
  const place = figure.value?.placeAt?.(...pointOf(event));
  if (place) emit('place', place);
}

function showTip(hit: Hit | undefined, x: number, y: number): void {
  hover.value = hit && { ...hit, x: Math.min(x + 14, innerWidth - 300), y: y + 16 };
}

const point = (event: MouseEvent): void =>
  showTip(figure.value?.hit?.(...pointOf(event)), event.clientX, event.clientY);

let stop = -1;
let walked: string[] = [];

/** The arrow keys select one language after another. */
function step(by: number, { shiftKey }: KeyboardEvent): void {
  const stops = figure.value?.stops?.() ?? [];
  if (stops.length === 0) return;
  stop = Math.max(0, Math.min(stops.length - 1, stop + by));
  const [x, y] = stops[stop];
  const onScreen = (): number => canvas.value!.getBoundingClientRect().top + y * ZOOM;
  if (onScreen() < 40 || onScreen() > innerHeight - 80)
    frame.value!.closest('main')!.scrollBy(0, onScreen() - innerHeight / 2);
  const hit = figure.value!.hit!(x, y);
  walked = [...(shiftKey ? walked : []), ...(hit?.members ?? [])];
  emit('select', walked);
  showTip(hit, canvas.value!.getBoundingClientRect().left + x * ZOOM, onScreen());
}

function clear(): void {
  [walked, hover.value] = [[], undefined];
  emit('select', []);
}
</script>

<template>
  <div ref="frame" class="frame">
    <div
      class="sheet"
      :style="figure && { width: `${figure.width * ZOOM}px`, height: `${figure.height * ZOOM}px` }"
      :class="{ pointing: hover?.members.length }"
    >
      <div
        role="img"
        :aria-label="label"
        :tabindex="figure && !figure.stops ? undefined : 0"
        @keydown.down.prevent="step(1, $event)"
        @keydown.up.prevent="step(-1, $event)"
        @keydown.esc="clear"
        @blur="hover = undefined"
        @mousemove="point"
        @mouseleave="hover = undefined"
        @click="click"
      >
        <div ref="canvas" class="canvas" :style="{ transform: `scale(${ZOOM})` }" />
      </div>
      <slot v-if="figure" :figure />
    </div>
    <p v-if="figure?.hidden?.length" class="muted small">
      There is no room for {{ plural(figure.hidden.length, 'name') }}. Point at a language to see its name.
    </p>
    <p class="unseen" aria-live="polite">{{ hover?.lines.join('. ') }}</p>
    <div v-if="hover" class="tip small" role="tooltip" :style="{ left: `${hover.x}px`, top: `${hover.y}px` }">
      <p v-for="line in hover.lines" :key="line">{{ line }}</p>
    </div>
  </div>
</template>

<style scoped>
.frame {
  overflow: auto hidden;
}
.sheet {
  position: relative;
  min-height: 120px;
  margin: 0 auto;
  overflow: hidden;
}
.pointing {
  cursor: pointer;
}
[role='img'] {
  position: absolute;
  inset: 0;
  outline-offset: -2px;
}
.canvas {
  width: max-content;
  transform-origin: 0 0;
  pointer-events: none;
  text-rendering: geometricPrecision;
  image-rendering: pixelated;
}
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
