<script setup lang="ts">
import { computed } from 'vue';
import { familiesOf, type Member } from '../../../shared/analysis/relatedness/groups.ts';
import { compareText } from '../../../shared/arrays.ts';

const { languages } = defineProps<{ languages: Member[] }>();
const chosen = defineModel<string[]>({ required: true });
const families = computed(() =>
  familiesOf(languages)
    .map(({ name }) => name)
    .sort(compareText),
);
</script>

<template>
  <details v-if="families.length > 2" :open="chosen.length > 0">
    <summary>A line between chosen families</summary>
    <div class="families">
      <label v-for="family in families" :key="family" class="small"
        ><input v-model="chosen" type="checkbox" :value="family" />{{ family }}</label
      >
    </div>
  </details>
</template>

<style scoped>
.families {
  display: grid;
  gap: 4px;
  max-height: 180px;
  overflow-y: auto;
}
</style>
