<script setup lang="ts">
import type { Section } from '../../shared/library-wording.ts';
import { formatCount } from '../../shared/wording.ts';

const MOST_SHOWN = 12;

defineProps<{ sections: Section[] }>();
</script>

<template>
  <div v-for="{ heading, items } in sections" :key="heading">
    <p>{{ heading }}</p>
    <ul class="muted">
      <li v-for="(item, k) in items.slice(0, MOST_SHOWN)" :key="k">{{ item }}</li>
    </ul>
    <details v-if="items.length > MOST_SHOWN">
      <summary>and {{ formatCount(items.length - MOST_SHOWN) }} more</summary>
      <ul class="muted">
        <li v-for="(item, k) in items.slice(MOST_SHOWN)" :key="k">{{ item }}</li>
      </ul>
    </details>
  </div>
</template>

<style scoped>
ul {
  margin-top: 4px;
  padding-left: 22px;
  overflow-wrap: anywhere;
}
</style>
