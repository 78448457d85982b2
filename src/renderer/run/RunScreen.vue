<script setup lang="ts">
import type { Run } from '../../shared/runs/run.ts';
import { screensOf } from '../sources/index.ts';
import { api } from '../state/api.ts';
import { useQuery } from '../state/library.ts';
import RunProgress from './RunProgress.vue';
import RunResult from './RunResult.vue';

const props = defineProps<{ id: string }>();

// The same object while nothing in it changes, so that another run's progress doesn't redraw this one's figures.
let last: Run | undefined;
const run = useQuery(async () => {
  const loaded = await api('runs.get', { run: props.id });
  return JSON.stringify(loaded) === JSON.stringify(last) ? last : (last = loaded);
});
</script>

<template>
  <component :is="screensOf(run.method).page ?? RunResult" v-if="run?.status === 'finished'" :run />
  <RunProgress v-else-if="run" :run />
</template>
