<script setup lang="ts">
import { computed } from 'vue';
import type { GridContent } from './grid.ts';

// A component of its own, so that scrolling draws only the rows that come into view.
const props = defineProps<{ content: GridContent; row: number; columns: number[]; current: boolean }>();

const heading = computed(() => props.content.rowHeading(props.row));
const cells = computed(() => props.columns.map((column) => props.content.cell(props.row, column)));
</script>

<template>
  <div class="line" role="row" :aria-rowindex="row + 2">
    <div role="rowheader" :class="[heading.class, { current }]" :title="heading.title">
      {{ heading.text }}
    </div>
    <div
      v-for="(cell, k) in cells"
      :key="columns[k]"
      role="gridcell"
      :class="cell.class"
      :style="cell.style"
      :title="cell.problem ?? cell.title"
      :aria-invalid="cell.problem ? true : undefined"
    >
      <span v-if="cell.tag" class="tag">{{ cell.tag }}</span>
      {{ cell.text }}
    </div>
  </div>
</template>

<style scoped>
.line {
  position: absolute;
  display: flex;
  width: 100%;
  height: var(--cell-height);
  line-height: var(--cell-height);
}
[role='rowheader'] {
  position: sticky;
  left: 0;
  z-index: 2;
  flex: none;
  width: var(--row-heading-width);
  margin-right: var(--skipped);
  padding: 0 8px;
  overflow: hidden;
  border-right: 1px solid var(--line);
  background: var(--paper);
  text-overflow: ellipsis;
  white-space: nowrap;
}
[role='rowheader'].current {
  background: var(--accent-wash);
}
[role='rowheader'].excluded {
  color: var(--muted);
  text-decoration: line-through;
}
[role='gridcell'] {
  flex: none;
  width: var(--cell-width);
  border: solid var(--paper);
  border-width: 0 1px 1px 0;
  overflow: var(--cell-overflow);
  white-space: nowrap;
}
[role='gridcell'].excluded {
  background: none;
  color: var(--edge);
}
[role='gridcell'].noted {
  background-image: linear-gradient(225deg, var(--muted) 4px, transparent 4px);
}
.tag {
  float: right;
  max-width: 55%;
  margin-left: 4px;
  overflow: hidden;
  font-size: 10.5px;
  text-overflow: ellipsis;
}
.marked {
  box-shadow: inset 0 0 0 2px var(--ink);
  font-weight: 600;
}
[aria-invalid] {
  box-shadow: inset 0 0 0 2px var(--danger);
}
</style>
