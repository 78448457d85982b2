<script setup lang="ts">
import { useElementSize, useEventListener, useScroll } from '@vueuse/core';
import { computed, useTemplateRef, watch } from 'vue';
import { range } from '../../shared/arrays.ts';
import type { Cell } from '../../shared/editing/area.ts';
import { navigate, readClipboard, writeClipboard, type GridContent, type GridLayout } from './grid.ts';
import GridRow from './GridRow.vue';
import type { Selection } from './selection.ts';

/** Only the cells in view exist. The slot is drawn over the selection. */
const props = defineProps<{
  label: string;
  /** What a row is, for screen readers. */
  corner: string;
  content: GridContent;
  selection: Selection;
  layout: GridLayout;
}>();
/** `key` comes first: a key whose default is prevented doesn't move the cursor. */
const emit = defineEmits<{ key: [event: KeyboardEvent]; paste: [cells: string[][]]; open: [] }>();

const { cellWidth, cellHeight, rowHeadingWidth, columnHeadingHeight } = props.layout;
const { size, corners, cursor, area, moveTo } = props.selection;
/** Columns come and go this many at a time, so that most scrolling redraws no row. */
const COLUMN_STEP = Math.ceil(220 / cellWidth);

const grid = useTemplateRef('grid');
const { width, height } = useElementSize(grid);
const { x, y } = useScroll(grid);
const from = (first: number, count: number): number[] => range(count).map((k) => first + k);

const rows = computed(() => {
  const first = Math.max(0, Math.floor(y.value / cellHeight) - 6);
  return from(first, Math.min(Math.ceil(height.value / cellHeight) + 12, size.value.rows - first));
});
const firstColumn = computed(() => COLUMN_STEP * Math.floor(x.value / cellWidth / COLUMN_STEP));
const columnCount = computed(() =>
  Math.min(Math.ceil(width.value / cellWidth) + COLUMN_STEP, size.value.columns - firstColumn.value),
);
const columns = computed(() => from(firstColumn.value, columnCount.value));
const headings = computed(() => columns.value.map((column) => props.content.columnHeading(column)));
const isEmpty = computed(() => size.value.rows * size.value.columns === 0);

const sizes = computed(() => ({
  '--cell-width': `${cellWidth}px`,
  '--cell-height': `${cellHeight}px`,
  // Clipping every cell slows scrolling, and narrow ones, which are many, hold only a sign.
  '--cell-overflow': cellWidth > 2 * cellHeight ? 'hidden' : 'visible',
  '--row-heading-width': `${rowHeadingWidth}px`,
  '--column-heading-height': `${columnHeadingHeight}px`,
  '--skipped': `${firstColumn.value * cellWidth}px`,
  width: `${rowHeadingWidth + size.value.columns * cellWidth}px`,
  height: `${columnHeadingHeight + size.value.rows * cellHeight}px`,
}));
const outline = computed(() => {
  const { top, bottom, left, right } = area.value;
  return {
    left: `${rowHeadingWidth + left * cellWidth}px`,
    top: `${columnHeadingHeight + top * cellHeight}px`,
    width: `${(right - left + 1) * cellWidth}px`,
    height: `${(bottom - top + 1) * cellHeight}px`,
  };
});
const spoken = computed(() => {
  const [{ row, column }, { content }] = [cursor.value, props];
  const { text, tag } = content.cell(row, column);
  return `${content.rowHeading(row).text}, ${content.columnHeading(column).text}: ${text}${tag ? `, ${tag}` : ''}`;
});

/** Over the headings, the nearest cell in view. */
function cellAt({ clientX, clientY }: PointerEvent): Cell {
  const { left, top } = grid.value!.getBoundingClientRect();
  return {
    row: Math.floor((Math.max(0, clientY - top - columnHeadingHeight) + y.value) / cellHeight),
    column: Math.floor((Math.max(0, clientX - left - rowHeadingWidth) + x.value) / cellWidth),
  };
}

const focus = (): void => grid.value!.focus({ preventScroll: true });
defineExpose({ focus });

function press(event: PointerEvent): void {
  // First, so that text being typed beside the grid is committed to the cell that it was meant for.
  focus();
  moveTo(cellAt(event), event.shiftKey);
}

function keydown(event: KeyboardEvent): void {
  if (isEmpty.value) return;
  emit('key', event);
  if (!event.defaultPrevented && navigate(props.selection, event)) event.preventDefault();
}

function reveal(): void {
  const [view, { row, column }] = [grid.value!, cursor.value];
  const keep = (offset: number, place: number, step: number, room: number): number =>
    Math.max((place + 1) * step - room, Math.min(offset, place * step));
  view.scrollTop = keep(view.scrollTop, row, cellHeight, view.clientHeight - columnHeadingHeight);
  view.scrollLeft = keep(view.scrollLeft, column, cellWidth, view.clientWidth - rowHeadingWidth);
}
watch([corners, grid], reveal, { flush: 'post' });

// With nothing editable focused, the browser sends these to the document.
useEventListener(document, ['copy', 'paste'], (event) => {
  if (document.activeElement !== grid.value || isEmpty.value) return;
  event.preventDefault();
  if (event.type === 'paste') return emit('paste', readClipboard(event.clipboardData!.getData('text/plain')));
  event.clipboardData!.setData('text/plain', writeClipboard(props.content.copy(area.value)));
});
</script>

<template>
  <div
    ref="grid"
    class="grid"
    role="grid"
    tabindex="0"
    :aria-label="label"
    :aria-rowcount="size.rows + 1"
    :aria-colcount="size.columns + 1"
    @keydown.self="keydown"
  >
    <div
      class="cells"
      :style="sizes"
      @pointerdown="press"
      @pointermove="$event.buttons === 1 && moveTo(cellAt($event), true)"
      @dblclick="emit('open')"
    >
      <div
        :class="['headings small', { upright: columnHeadingHeight > cellWidth }]"
        role="row"
        aria-rowindex="1"
      >
        <div class="corner" role="columnheader">
          <span class="unseen">{{ corner }}</span>
        </div>
        <div
          v-for="(heading, k) in headings"
          :key="columns[k]"
          role="columnheader"
          :title="heading.problem ?? heading.title"
          :class="[heading.class, { current: columns[k] === cursor.column, broken: heading.problem }]"
        >
          <span>{{ heading.text }}</span>
        </div>
      </div>
      <GridRow
        v-for="row in rows"
        :key="row"
        :style="{ top: `${columnHeadingHeight + row * cellHeight}px` }"
        :current="row === cursor.row"
        :content
        :row
        :columns
      />
      <div v-if="!isEmpty" class="selection" :style="outline" @pointerdown.stop @pointermove.stop>
        <slot />
      </div>
    </div>
  </div>
  <p class="unseen" aria-live="polite">{{ isEmpty ? '' : spoken }}</p>
</template>

<style scoped>
.grid {
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: 8px;
  outline-offset: 0;
  background: var(--paper);
  contain: strict;
  cursor: cell;
}
.cells {
  position: relative;
}
.headings {
  position: sticky;
  top: 0;
  z-index: 3;
  display: flex;
  height: var(--column-heading-height);
  border-bottom: 1px solid var(--line);
  background: var(--paper);
}
.headings > div {
  display: flex;
  flex: none;
  align-items: end;
  justify-content: center;
  width: var(--cell-width);
  padding: 5px 0;
}
.headings > .corner {
  position: sticky;
  left: 0;
  z-index: 1;
  width: var(--row-heading-width);
  margin-right: var(--skipped);
  background: var(--paper);
}
.headings span {
  max-height: 100%;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.upright span {
  writing-mode: vertical-rl;
  rotate: 180deg;
}
.current {
  background: var(--accent-wash);
}
.excluded {
  color: var(--muted);
  text-decoration: line-through;
}
.broken {
  color: var(--danger);
}
.selection {
  position: absolute;
  border: 2px solid var(--accent);
  background: color-mix(in srgb, var(--accent) 10%, transparent);
  pointer-events: none;
}
.selection > :deep(*) {
  pointer-events: auto;
}
</style>
