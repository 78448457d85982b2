<script setup lang="ts">
import { useElementSize, useEventListener, useScroll } from '@vueuse/core';
import { computed, useTemplateRef, watch } from 'vue';
import { range } from '../../shared/arrays.ts';
import { nameOf, symbolOf } from '../../shared/sources/syntax/table.ts';
import { showError } from '../state/notices.ts';
import { useEditing, type Cell } from './editing.ts';
import { gridInput } from './grid-input.ts';
import GridRow from './GridRow.vue';

/** In pixels. Only the cells in view exist, so these place everything. */
const [CELL_WIDTH, CELL_HEIGHT, NAMES_WIDTH, LABELS_HEIGHT] = [28, 24, 170, 76];
/** Columns come and go this many at a time, so that most scrolling redraws no row. */
const COLUMN_STEP = 8;

const editing = useEditing();
const { table, implications, cursor, area, moveTo } = editing;
const { keydown, copy, paste } = gridInput(editing);
const grid = useTemplateRef('grid');
const { width, height } = useElementSize(grid);
const { x, y } = useScroll(grid);

const rows = computed(() => {
  const first = Math.max(0, Math.floor(y.value / CELL_HEIGHT) - 6);
  return range(Math.ceil(height.value / CELL_HEIGHT) + 12)
    .map((k) => first + k)
    .filter((row) => row < table.value.languages.length);
});
const firstColumn = computed(() => COLUMN_STEP * Math.floor(x.value / CELL_WIDTH / COLUMN_STEP));
const columnCount = computed(() =>
  Math.min(
    Math.ceil(width.value / CELL_WIDTH) + COLUMN_STEP,
    table.value.parameters.length - firstColumn.value,
  ),
);
const columns = computed(() => range(columnCount.value).map((k) => firstColumn.value + k));

const sizes = computed(() => ({
  '--cell-width': `${CELL_WIDTH}px`,
  '--cell-height': `${CELL_HEIGHT}px`,
  '--names-width': `${NAMES_WIDTH}px`,
  '--labels-height': `${LABELS_HEIGHT}px`,
  '--skipped': `${firstColumn.value * CELL_WIDTH}px`,
  width: `${NAMES_WIDTH + table.value.parameters.length * CELL_WIDTH}px`,
  height: `${LABELS_HEIGHT + table.value.languages.length * CELL_HEIGHT}px`,
}));
const selection = computed(() => {
  const { top, bottom, left, right } = area.value;
  return {
    left: `${NAMES_WIDTH + left * CELL_WIDTH}px`,
    top: `${LABELS_HEIGHT + top * CELL_HEIGHT}px`,
    width: `${(right - left + 1) * CELL_WIDTH}px`,
    height: `${(bottom - top + 1) * CELL_HEIGHT}px`,
  };
});
const spoken = computed(() => {
  const [language, { column }] = [table.value.languages[cursor.value.row], cursor.value];
  return `${nameOf(language)}, ${table.value.parameters[column].label}: ${symbolOf(language.values[column])}`;
});

/** Over the names or labels, the nearest cell in view. */
function cellAt({ clientX, clientY }: PointerEvent): Cell {
  const { left, top } = grid.value!.getBoundingClientRect();
  return {
    row: Math.floor((Math.max(0, clientY - top - LABELS_HEIGHT) + y.value) / CELL_HEIGHT),
    column: Math.floor((Math.max(0, clientX - left - NAMES_WIDTH) + x.value) / CELL_WIDTH),
  };
}

function press(event: PointerEvent): void {
  // First, so that text being typed beside the grid is committed to the cell that it was meant for.
  grid.value!.focus({ preventScroll: true });
  moveTo(cellAt(event), event.shiftKey);
}

watch(cursor, ({ row, column }) => {
  const view = grid.value!;
  const between = (least: number, value: number, most: number): number =>
    Math.max(least, Math.min(value, most));
  view.scrollTop = between(
    (row + 1) * CELL_HEIGHT + LABELS_HEIGHT - view.clientHeight,
    view.scrollTop,
    row * CELL_HEIGHT,
  );
  view.scrollLeft = between(
    (column + 1) * CELL_WIDTH + NAMES_WIDTH - view.clientWidth,
    view.scrollLeft,
    column * CELL_WIDTH,
  );
});

// With nothing editable focused, the browser sends these to the document.
const isFocused = (): boolean => document.activeElement === grid.value;
useEventListener(document, 'copy', (event) => isFocused() && copy(event));
useEventListener(document, 'paste', (event) => isFocused() && (async () => paste(event))().catch(showError));
</script>

<template>
  <div
    ref="grid"
    class="grid"
    role="grid"
    aria-label="Values"
    tabindex="0"
    :aria-rowcount="table.languages.length + 1"
    :aria-colcount="table.parameters.length + 1"
    @keydown="keydown"
  >
    <div
      class="cells"
      :style="sizes"
      @pointerdown="press"
      @pointermove="$event.buttons === 1 && moveTo(cellAt($event), true)"
    >
      <div class="labels small" role="row" aria-rowindex="1">
        <div class="corner" role="columnheader"><span class="unseen">Language</span></div>
        <div
          v-for="column in columns"
          :key="column"
          role="columnheader"
          :title="`${table.parameters[column].label} ${table.parameters[column].name}`"
          :class="{
            current: column === cursor.column,
            excluded: table.parameters[column].excluded,
            broken: implications.problems.has(column),
          }"
        >
          <span>{{ table.parameters[column].label }}</span>
        </div>
      </div>
      <GridRow
        v-for="row in rows"
        :key="row"
        :aria-rowindex="row + 2"
        :style="{ top: `${LABELS_HEIGHT + row * CELL_HEIGHT}px` }"
        :language="table.languages[row]"
        :current="row === cursor.row"
        :columns
        :implications
      />
      <div class="selection" :style="selection" />
    </div>
  </div>
  <p class="unseen" aria-live="polite">{{ spoken }}</p>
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
.labels {
  position: sticky;
  top: 0;
  z-index: 3;
  display: flex;
  height: var(--labels-height);
  border-bottom: 1px solid var(--line);
  background: var(--paper);
}
.labels > div {
  display: flex;
  flex: none;
  align-items: end;
  justify-content: center;
  width: var(--cell-width);
  padding: 5px 0;
}
.labels > .corner {
  position: sticky;
  left: 0;
  z-index: 1;
  width: var(--names-width);
  margin-right: var(--skipped);
  background: var(--paper);
}
.labels span {
  max-height: 100%;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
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
</style>
