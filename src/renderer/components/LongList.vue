<script setup lang="ts" generic="Item">
import { ref } from 'vue';
import { formatCount } from '../../shared/wording.ts';

/** Draws the slot for every item, some at a time. */
const { step = 200, first } = defineProps<{ items: Item[]; step?: number; first?: number }>();
const shown = ref(first ?? step);
</script>

<template>
  <template v-for="(item, k) in items.slice(0, shown)" :key="k"><slot :item /></template>
  <button v-if="items.length > shown" type="button" data-repeats class="small" @click="shown += step">
    Show more of the {{ formatCount(items.length) }}
  </button>
</template>
