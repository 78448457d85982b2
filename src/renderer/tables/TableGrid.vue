<script setup lang="ts">
import { guessPaste, pasteCells, splitRuns } from '../../shared/sources/syntax/paste.ts';
import VirtualGrid from '../editing/VirtualGrid.vue';
import { useEditing } from './editing.ts';
import { TABLE_LAYOUT, tableContent } from './table-content.ts';
import { typing } from './typing.ts';

/** `doubt` hands on pasted cells whose layout the user must confirm. */
const emit = defineEmits<{ doubt: [cells: string[][]] }>();
const editing = useEditing();
const { table, implications, area, editValues } = editing;
const content = tableContent(table, implications);
const type = typing(editing);

function paste(pasted: string[][]): void {
  const cells = splitRuns(pasted);
  if (cells.length === 0) return;
  const layout = guessPaste(table.value, area.value, cells);
  if (layout.sure) editValues('Pasted', (before) => pasteCells(before, area.value, cells, layout));
  else emit('doubt', cells);
}
</script>

<template>
  <VirtualGrid
    label="Values"
    corner="Language"
    :content
    :selection="editing"
    :layout="TABLE_LAYOUT"
    @key="type"
    @paste="paste"
  />
</template>
