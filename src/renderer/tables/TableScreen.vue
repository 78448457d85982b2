<script setup lang="ts">
import { api } from '../state/api.ts';
import { useQuery } from '../state/library.ts';
import TableEditor from './TableEditor.vue';

const props = defineProps<{ id: string }>();
const stored = useQuery(
  () => api('tables.get', { id: props.id }),
  () => null,
);
</script>

<template>
  <TableEditor v-if="stored" :stored />
</template>
