<script setup lang="ts">
import { shallowRef } from 'vue';
import { exclude } from '../../shared/sources/syntax/edits.ts';
import { nameOf, type SyntaxTable } from '../../shared/sources/syntax/table.ts';
import CheckList from '../components/CheckList.vue';
import ModalDialog from '../components/ModalDialog.vue';
import { useEditing } from './editing.ts';

const props = defineProps<{ side: keyof SyntaxTable }>();
const emit = defineEmits<{ close: [] }>();
const { table, edit } = useEditing();

const all = table.value[props.side];
const items = all.map((item) => ({
  id: item.label,
  ...('values' in item
    ? { name: nameOf(item), detail: item.facts?.family ?? item.label }
    : { name: item.label, detail: item.name }),
}));
const chosen = shallowRef(all.filter(({ excluded }) => !excluded).map(({ label }) => label));

function apply(): void {
  const used = new Set(chosen.value);
  emit('close');
  edit((before) => exclude(before, props.side, (k) => !used.has(all[k].label)));
}
</script>

<template>
  <ModalDialog :title="`The ${side} that runs use`" @close="$emit('close')">
    <CheckList v-model="chosen" :label="side" :items />
    <template #actions
      ><button class="primary" @click="apply">Use {{ chosen.length }}</button></template
    >
  </ModalDialog>
</template>
