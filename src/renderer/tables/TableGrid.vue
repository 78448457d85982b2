<script setup lang="ts">
import { readValues, setValues } from '../../shared/sources/syntax/edits.ts';
import VirtualGrid from '../editing/VirtualGrid.vue';
import { useEditing } from './editing.ts';
import { TABLE_LAYOUT, tableContent } from './table-content.ts';
import { typing } from './typing.ts';

const editing = useEditing();
const { table, implications, area, edit } = editing;
const content = tableContent(table, implications);
const type = typing(editing);

function paste(cells: string[][]): void {
  if (cells.length) edit((before) => setValues(before, area.value, readValues(cells)));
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
