<script setup lang="ts">
import { ref } from 'vue';
import { useRouter } from 'vue-router';
import type { TableSummary } from '../../shared/api/tables.ts';
import ChoiceField from '../components/ChoiceField.vue';
import ModalDialog from '../components/ModalDialog.vue';
import { api } from '../state/api.ts';
import { notify } from '../state/notices.ts';

const props = defineProps<{ tables: TableSummary[] }>();
const emit = defineEmits<{ close: [] }>();

const KEEP = { shared: 'only those that both have', all: 'all, with unknown values where a table lacks one' };
const names = Object.fromEntries(props.tables.map(({ id, name }) => [id, name]));
const [first, second] = props.tables.map(({ id }) => ref(id));
const keep = ref<keyof typeof KEEP>('all');
const router = useRouter();

async function merge(): Promise<void> {
  const { id, notes } = await api('tables.merge', {
    ids: [first.value, second.value],
    keep: keep.value,
  }).finally(() => emit('close'));
  notify({ kind: notes.length > 1 ? 'warning' : 'done', text: notes.join('\n') });
  await router.push(`/tables/${id}`);
}
</script>

<template>
  <ModalDialog title="Merge two tables" @close="$emit('close')">
    <p class="muted">Parameters are joined by their labels. The result is a new table.</p>
    <ChoiceField v-model="first" label="First" :options="names" />
    <ChoiceField v-model="second" label="Second" :options="names" />
    <ChoiceField v-model="keep" label="Parameters" :options="KEEP" />
    <template #actions
      ><button class="primary" :disabled="first === second" @click="merge">Merge them</button></template
    >
  </ModalDialog>
</template>
