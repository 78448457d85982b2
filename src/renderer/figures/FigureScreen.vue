<script setup lang="ts">
import { api } from '../state/api.ts';
import { useQuery } from '../state/library.ts';
import FigureEditor from './FigureEditor.vue';
import { useFinishedRuns } from './runs.ts';

const props = defineProps<{ id: string }>();
const saved = useQuery(
  () => api('figures.get', { figure: props.id }),
  () => props.id,
);
const runs = useFinishedRuns();
</script>

<template>
  <FigureEditor v-if="saved && runs" :key="saved.figure" :saved :runs />
</template>
