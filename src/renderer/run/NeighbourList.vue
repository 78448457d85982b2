<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue';
import { neighboursOf } from '../../shared/analysis/matrices/neighbours.ts';
import { distanceTitle } from '../../shared/reporting/run.ts';
import { formatValue } from '../../shared/wording.ts';
import LongList from '../components/LongList.vue';
import { distancesWhenReady } from '../drawing/distances.ts';
import { useRunPage } from './scene.ts';

const props = defineProps<{ row: number }>();
const { run, result, names, seek } = useRunPage();

const neighbours = computed(() => {
  const distances = distancesWhenReady(result.value);
  return distances ? neighboursOf(distances, props.row) : [];
});

const heading = useTemplateRef('heading');
/** The button goes with the list that it was in, so the keyboard needs another place to go on from. */
async function visit(row: number): Promise<void> {
  seek([run.value.languages[row].label]);
  await nextTick();
  heading.value?.focus({ preventScroll: true });
}
</script>

<template>
  <div>
    <h3 ref="heading" tabindex="-1">
      Nearest <span class="muted">{{ distanceTitle(result.view) }}</span>
    </h3>
    <div role="group" aria-label="Nearest languages">
      <LongList :key="row" v-slot="{ item }" :items="neighbours" :first="5" :step="20">
        <button class="quiet entry" @click="visit(item.row)">
          <span class="grow">{{ names[item.row] }}</span>
          <span class="distance">{{ item.atLeast ? 'at least ' : '' }}{{ formatValue(item.distance) }}</span>
        </button>
      </LongList>
    </div>
  </div>
</template>

<style scoped>
h3 {
  display: flex;
  justify-content: space-between;
  gap: 10px;
  font-size: inherit;
  overflow-wrap: normal;
}
h3 span {
  font-weight: 400;
  text-align: right;
}
[role='group'] {
  margin: 2px -7px 0;
}
[role='group'] > :deep(:not(.entry)) {
  min-height: 26px;
  margin: 4px 7px 0;
}
.distance {
  white-space: nowrap;
}
</style>
