<script setup lang="ts">
import { computed, ref } from 'vue';
import {
  addLanguages,
  addParameters,
  exclude,
  removeLanguages,
  removeParameters,
} from '../../shared/sources/syntax/edits.ts';
import { describeLapses, fillUndefined } from '../../shared/sources/syntax/implications.ts';
import type { SyntaxTable } from '../../shared/sources/syntax/table.ts';
import { formatCount, listSome, plural } from '../../shared/wording.ts';
import MenuButton from '../components/MenuButton.vue';
import { useEditing } from './editing.ts';
import SubsetDialog from './SubsetDialog.vue';

type Side = keyof SyntaxTable;

defineEmits<{ paste: [] }>();
const { table, area, implications, remark, edit, editValues, moveTo } = useEditing();

const ACTIONS = {
  add: 'Add one after this',
  remove: 'Remove the selected',
  exclude: 'Leave the selected out of runs',
  choose: 'Choose a subset…',
};
const subset = ref<Side>();

const counts = computed(() =>
  (['language', 'parameter'] as const).map((what) => {
    const all = table.value[`${what}s`];
    const used = all.filter(({ excluded }) => !excluded).length;
    return (used < all.length ? `${formatCount(used)} of ` : '') + plural(all.length, what);
  }),
);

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
    moveTo(isRows ? { row: to + 1 } : { column: to + 1 });
  }
}
</script>

<template>
  <MenuButton :options="ACTIONS" start @choose="act('languages', $event)">{{ counts[0] }}</MenuButton>
  <MenuButton :options="ACTIONS" start @choose="act('parameters', $event)">{{ counts[1] }}</MenuButton>
  <button @click="$emit('paste')">Paste…</button>
  <button :disabled="implications.conditions.size === 0" @click="editValues('Filled in', fillUndefined)">
    Fill in undefined cells
  </button>
  <SubsetDialog v-if="subset" :side="subset" @close="subset = undefined" />
</template>
