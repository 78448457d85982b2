<script setup lang="ts">
import { computed, ref } from 'vue';
import { countUsed } from '../../shared/editing/items.ts';
import {
  addLanguages,
  addParameters,
  exclude,
  removeLanguages,
  removeParameters,
} from '../../shared/sources/syntax/edits.ts';
import { featureColumns } from '../../shared/sources/syntax/features.ts';
import { describeLapses, fillUndefined } from '../../shared/sources/syntax/implications.ts';
import { nameOf, type SyntaxTable } from '../../shared/sources/syntax/table.ts';
import { listSome } from '../../shared/wording.ts';
import MenuButton from '../components/MenuButton.vue';
import { ACTIONS, focusGrid, type Choosable } from '../editing/actions.ts';
import SubsetDialog from '../editing/SubsetDialog.vue';
import { useEditing } from './editing.ts';

type Side = keyof SyntaxTable;

defineEmits<{ paste: [] }>();
const { table, area, implications, remark, edit, editValues, moveTo } = useEditing();

const subset = ref<Side>();
const parameters = computed(() => table.value.parameters);
/** A feature with several states counts once, and is used if any of its columns is. */
const features = computed(() =>
  featureColumns(parameters.value).map((columns) => ({
    excluded: columns.every((column) => parameters.value[column].excluded),
  })),
);

const itemsOf = (side: Side): Choosable[] =>
  table.value[side].map((item) => ({
    ...item,
    ...('values' in item
      ? { name: nameOf(item), detail: item.facts?.family ?? item.label }
      : { name: item.label, detail: item.name }),
  }));

function act(side: Side, action: keyof typeof ACTIONS): void {
  const isRows = side === 'languages';
  const [from, to] = isRows ? [area.value.top, area.value.bottom] : [area.value.left, area.value.right];
  const before = table.value;
  if (action === 'choose') subset.value = side;
  if (action === 'exclude')
    edit(() => exclude(before, side, (k) => (k >= from && k <= to) || before[side][k].excluded));
  if (action === 'remove') {
    edit(() => (isRows ? removeLanguages : removeParameters)(before, area.value));
    const lapses = describeLapses(before.parameters, table.value.parameters);
    const removed = listSome(before[side].slice(from, to + 1).map(({ label }) => label));
    remark.value = { text: `Removed ${removed}. ${lapses ?? ''}`, isWarning: lapses !== undefined };
  }
  if (action === 'add') {
    edit(() => (isRows ? addLanguages : addParameters)(before, to + 1));
    moveTo(isRows ? { row: to + 1, column: 0 } : { column: to + 1 });
    void focusGrid();
  }
}
</script>

<template>
  <MenuButton :options="ACTIONS" start @choose="act('languages', $event)">{{
    countUsed(table.languages, 'language')
  }}</MenuButton>
  <MenuButton :options="ACTIONS" start @choose="act('parameters', $event)">{{
    countUsed(features, 'parameter')
  }}</MenuButton>
  <button @click="$emit('paste')">Paste…</button>
  <button :disabled="implications.conditions.size === 0" @click="editValues('Filled in', fillUndefined)">
    Fill in undefined cells
  </button>
  <SubsetDialog
    v-if="subset"
    :side="subset"
    :items="itemsOf(subset)"
    @choose="(side, isOut) => edit((before) => exclude(before, side, isOut))"
    @close="subset = undefined"
  />
</template>
