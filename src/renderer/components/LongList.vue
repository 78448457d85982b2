<script setup lang="ts" generic="Item">
import { ref } from 'vue';
import { formatCount } from '../../shared/wording.ts';

/** Draws the slot for every item, some at a time. */
defineProps<{ items: Item[] }>();
const STEP = 200;
const shown = ref(STEP);
</script>

<template>
  <template v-for="(item, k) in items.slice(0, shown)" :key="k"><slot :item /></template>
  <button v-if="items.length > shown" data-repeats class="small" @click="shown += STEP">
    Show more of the {{ formatCount(items.length) }}
  </button>
</template>
