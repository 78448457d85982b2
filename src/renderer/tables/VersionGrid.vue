<script setup lang="ts">
import { computed } from 'vue';
import { compileImplications } from '../../shared/sources/syntax/implications.ts';
import { symbolOf } from '../../shared/sources/syntax/table.ts';
import type { GridContent } from '../editing/grid.ts';
import type { Selection } from '../editing/selection.ts';
import VirtualGrid from '../editing/VirtualGrid.vue';
import { TABLE_LAYOUT, tableContent } from './table-content.ts';
import type { OpenVersion } from './versions.ts';

const props = defineProps<{ version: OpenVersion; selection: Selection }>();

const table = computed(() => props.version.table);
const today = computed(
  () => new Map(props.version.differences.cells.map(({ row, column, now }) => [`${row} ${column}`, now])),
);
const plain = tableContent(
  table,
  computed(() => compileImplications([])),
);
const content: GridContent = {
  ...plain,
  cell(row, column) {
    const [look, now] = [plain.cell(row, column), today.value.get(`${row} ${column}`)];
    return now === undefined
      ? look
      : { ...look, class: [look.class, 'marked'], title: `Today it is ${symbolOf(now)}` };
  },
};
</script>

<template>
  <VirtualGrid
    label="Values as the run used them"
    corner="Language"
    :content
    :selection
    :layout="TABLE_LAYOUT"
  />
</template>
