<script setup lang="ts">
import { useElementBounding, useElementSize, useElementVisibility } from '@vueuse/core';
import { computed, shallowRef, useTemplateRef, watch } from 'vue';
import type { Figure, Hit } from '../../shared/figures/figure.ts';
import type { Mark } from '../../shared/figures/marks.ts';
import { WHOLE, type Zoom } from '../../shared/figures/screen/zoom.ts';
import type { FigureStyle } from '../../shared/figures/style.ts';
import { plural } from '../../shared/wording.ts';
import { pointOn, useCamera } from './camera.ts';
import FigureLayers from './FigureLayers.vue';
import FigureTip from './FigureTip.vue';
import { fontLoaded, screenStyle, ZOOM } from './screen-style.ts';
import { useSeeking, type Sought } from './seeking.ts';
import { useWalking } from './walking.ts';
import ZoomBar from './ZoomBar.vue';

/** `draw` gives nothing while it waits for a worker. When `subject` changes, the figure is shown whole again. */
const props = defineProps<{
  label: string;
  draw(style: FigureStyle): Figure | undefined;
  subject?: unknown;
}>();
const emit = defineEmits<{ select: [members: string[]]; place: [place: [number, number]] }>();
defineSlots<{
  default?(props: { figure: Figure }): unknown;
  tools?(): unknown;
  notice?(): unknown;
  /** In place of the buttons that fit the view. */
  fits?(): unknown;
}>();

const frame = useTemplateRef('frame');
const surface = useTemplateRef('surface');
const { width } = useElementSize(frame);
const inView = useElementVisibility(frame, { rootMargin: '400px' });
const seeking = useSeeking();

const zooming = shallowRef<Figure['zooming']>();
const camera = useCamera(surface, zooming);
const { zoom, resting, isDragged } = camera;
// Out of view, a figure waits as it is, unless it may be the one to show a sought language.
const drawn = computed<{ figure: Figure; zoom: Zoom } | undefined>((previous) => {
  const isWanted = inView.value || (!previous && seeking?.sought.value?.isShown === false);
  if (!isWanted || !fontLoaded.value || width.value === 0) return previous;
  const figure = props.draw({ ...screenStyle(Math.floor(width.value)), zoom: resting.value });
  return figure ? { figure, zoom: resting.value } : previous;
});
const figure = computed(() => drawn.value?.figure);
watch(figure, (now) => (zooming.value = now?.zooming));
watch(
  () => props.subject,
  () => camera.jumpTo(WHOLE),
);

/** Of a tall figure, only the text within a band or two of the view is drawn. In points. */
const BAND = 1000;
const { top } = useElementBounding(frame);
const band = computed(() =>
  figure.value && figure.value.height > 3 * BAND ? Math.floor(-top.value / ZOOM / BAND) : undefined,
);
const isNear = (mark: Mark): boolean =>
  mark.type !== 'text' || Math.abs(mark.y / BAND - band.value! - 1) < 1.6;
const near = computed(() =>
  band.value === undefined ? figure.value : { ...figure.value!, marks: figure.value!.marks.filter(isNear) },
);

const hover = shallowRef<Hit & { x: number; y: number }>();

function showTip(hit: Hit | undefined, x: number, y: number): void {
  hover.value = hit && { ...hit, x, y };
}

function point(event: MouseEvent): void {
  const isStill = !isDragged.value && zoom.value === drawn.value?.zoom;
  showTip(
    isStill ? figure.value!.hit?.(...pointOn(surface.value!, event)) : undefined,
    event.clientX,
    event.clientY,
  );
}

function click(event: MouseEvent): void {
  if (isDragged.value) return;
  resting.value = zoom.value;
  const at = pointOn(surface.value!, event);
  emit('select', figure.value?.hit?.(...at)?.members ?? []);
  const place = figure.value?.placeAt?.(...at);
  if (place) emit('place', place);
}

const walking = useWalking(surface, figure, camera);
let walked: string[] = [];

/** The arrow keys select one language after another. */
function step(by: number, { shiftKey, ctrlKey, metaKey }: KeyboardEvent): void {
  const site = ctrlKey || metaKey ? undefined : walking.step(by);
  if (!site) return;
  walking.scrollPageTo(site.at);
  walked = [...(shiftKey ? walked : []), ...site.members];
  emit('select', walked);
  const hit = figure.value!.hit!(...site.at);
  const { left, top } = surface.value!.getBoundingClientRect();
  const isSame = String(hit?.members) === String(site.members);
  showTip(isSame ? hit : site, left + site.at[0] * ZOOM, top + site.at[1] * ZOOM);
}

function clear(): void {
  [walked, hover.value] = [[], undefined];
  emit('select', []);
}

let answered: Sought | undefined;
watch(
  [figure, inView, () => seeking?.sought.value],
  ([now, isInView, sought]) => {
    if (!now || !sought || sought === answered || (sought.isShown && !isInView)) return;
    answered = sought;
    const at = walking.fitTo(sought.labels);
    if (at && !sought.isShown) {
      if (frame.value!.offsetHeight < innerHeight) frame.value!.scrollIntoView({ block: 'nearest' });
      walking.scrollPageTo(at);
    }
    sought.isShown ||= Boolean(at);
  },
  { flush: 'post' },
);
watch(zoom, () => (hover.value = undefined), { flush: 'sync' });

defineExpose({ keepInView: walking.keepInView, showWhole: () => camera.jumpTo(WHOLE) });
</script>

<template>
  <div ref="frame" class="frame">
    <ZoomBar v-if="figure?.zooming" :label @scale="camera.scaleBy">
      <template #tools><slot name="tools" /></template>
      <slot name="fits">
        <button @click="camera.jumpTo(WHOLE)">All</button>
        <button :disabled="!seeking?.selected.value.size" @click="walking.fitTo(seeking!.selected.value)">
          Selection
        </button>
      </slot>
    </ZoomBar>
    <slot name="notice" />
    <div
      class="sheet"
      :style="figure && { width: `${figure.width * ZOOM}px`, height: `${figure.height * ZOOM}px` }"
    >
      <div
        ref="surface"
        role="img"
        :class="{ zoomed: zoom.scale !== 1, pointing: hover?.members.length, dragged: isDragged }"
        :aria-label="label"
        :tabindex="figure && !figure.stops && !figure.zooming ? undefined : 0"
        @keydown.down.prevent="step(1, $event)"
        @keydown.up.prevent="step(-1, $event)"
        @keydown.esc="clear"
        @blur="hover = undefined"
        @mousemove="point"
        @mouseleave="hover = undefined"
        @click="click"
      >
        <FigureLayers v-if="drawn" :figure="near!" :drawn-at="drawn.zoom" :zoom />
      </div>
      <slot v-if="figure" :figure />
    </div>
    <p v-if="figure?.hidden?.length || zoom.scale !== 1" class="muted small">
      <template v-if="figure?.hidden?.length">
        There is no room for {{ plural(figure.hidden.length, 'name') }}.
        {{ figure.zooming ? 'Zoom in with Ctrl and the wheel.' : 'Point at a language to see its name.' }}
      </template>
      <template v-if="zoom.scale !== 1"> Drag to move. Exports are not zoomed.</template>
    </p>
    <FigureTip :tip="hover" />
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
.zoomed {
  cursor: grab;
  touch-action: none;
}
/* For names that may lie over points. */
.haloed :deep(text) {
  paint-order: stroke;
  stroke: var(--paper);
  stroke-width: 1.6px;
  stroke-linejoin: round;
}
.pointing {
  cursor: pointer;
}
.dragged {
  cursor: grabbing;
}
[role='img'] {
  position: absolute;
  inset: 0;
  outline: none;
  user-select: none;
}
/* Over the marks, which would hide an outline. */
[role='img']:focus-visible::after {
  content: '';
  position: absolute;
  inset: 0;
  border: 2px solid var(--accent);
}
</style>
