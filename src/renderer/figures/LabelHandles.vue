<script setup lang="ts">
import { computed, shallowRef, useTemplateRef } from 'vue';
import type { Point } from '../../shared/analysis/split-networks/equal-angle.ts';
import type { Design } from '../../shared/figures/print/design.ts';
import type { LabelHandle } from '../../shared/figures/print/label-edits.ts';
import { shiftOf, type ChosenLabel } from './label-editing.ts';

/** `labels` are by panel, and `page` is the proof's width and height in points. */
const props = defineProps<{ labels: LabelHandle[][]; design: Design; page: Point; chosen?: ChosenLabel }>();
const emit = defineEmits<{ choose: [label: ChosenLabel]; move: [by: Point] }>();

/** Past this, labels are chosen from their list. */
const MOST_HANDLES = 1500;
/** A click may slip by this many pixels. */
const SLIP = 3;

const sheet = useTemplateRef('sheet');
const drag = shallowRef<{ from: Point; by?: Point }>();

const handles = computed(() => {
  const all = props.labels.flatMap((labels, panel) =>
    labels.map((label) => ({
      label,
      panel,
      isChosen: panel === props.chosen?.panel && label.id === props.chosen.id,
    })),
  );
  return all.length > MOST_HANDLES ? all.filter(({ isChosen }) => isChosen) : all;
});

function placeOf({ label, panel, isChosen }: (typeof handles.value)[number]): string {
  const { left, top, width, height } = label.box;
  const [right, down] = shiftOf(
    props.design.panels[panel]?.labelEdits ?? [],
    label,
    props.design.style.fontSize,
  );
  const [x, y] = (isChosen && drag.value?.by) || [0, 0];
  return `translate(${left + width / 2 + right + x} ${top + height / 2 + down + y}) rotate(${(180 * label.angle) / Math.PI})`;
}

function grab(event: PointerEvent, { label: { id, name }, panel }: (typeof handles.value)[number]): void {
  emit('choose', { panel, id, name });
  drag.value = { from: [event.clientX, event.clientY] };
  sheet.value!.setPointerCapture(event.pointerId);
}

function follow({ clientX, clientY }: PointerEvent): void {
  if (!drag.value) return;
  const { from, by } = drag.value;
  const pixels = [clientX - from[0], clientY - from[1]];
  const scale = props.page[0] / sheet.value!.getBoundingClientRect().width;
  if (by || Math.hypot(...pixels) > SLIP) drag.value = { from, by: [scale * pixels[0], scale * pixels[1]] };
}

function drop(): void {
  if (drag.value?.by) emit('move', drag.value.by);
  drag.value = undefined;
}
</script>

<template>
  <svg
    ref="sheet"
    :viewBox="`0 0 ${page.join(' ')}`"
    aria-hidden="true"
    @pointermove="follow"
    @pointerup="drop"
    @pointercancel="drag = undefined"
  >
    <rect
      v-for="handle in handles"
      :key="`${handle.panel} ${handle.label.id}`"
      :class="{ chosen: handle.isChosen }"
      :data-label="handle.label.name"
      :transform="placeOf(handle)"
      :x="-handle.label.box.width / 2 - 1"
      :y="-handle.label.box.height / 2 - 0.5"
      :width="handle.label.box.width + 2"
      :height="handle.label.box.height + 1"
      rx="1"
      @pointerdown.left="grab($event, handle)"
    />
  </svg>
</template>

<style scoped>
svg {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  user-select: none;
}
rect {
  fill: transparent;
  cursor: move;
  touch-action: none;
}
rect:is(:hover, .chosen) {
  fill: #1f6b5726;
  stroke: #1f6b57;
  stroke-width: 0.6;
}
</style>
