<script setup lang="ts">
import { computed } from 'vue';
import type { ReadingChoices } from '../../shared/sources/syntax/raw-table.ts';
import { formatCount } from '../../shared/wording.ts';
import NumberField from '../components/NumberField.vue';

const props = defineProps<{ families: [string, number][] }>();
const choices = defineModel<ReadingChoices>({ required: true });

const COVERAGES = {
  parameterCoverage: ['Parameters known in at least', 'of the languages'],
  languageCoverage: ['Languages with at least', 'of the parameters known'],
};
const chosen = computed({
  get: () => choices.value.families ?? [],
  set: (families) => (choices.value = { ...choices.value, families }),
});
const offered = computed(() => props.families.filter(([family]) => !chosen.value.includes(family)));

function add({ target }: Event): void {
  const select = target as HTMLSelectElement;
  chosen.value = [...chosen.value, select.value];
  select.value = '';
}
</script>

<template>
  <h2>Use only</h2>
  <div class="fields">
    <template v-for="([before, after], key) in COVERAGES" :key>
      <span>{{ before }}</span>
      <NumberField
        :label="before"
        :model-value="choices[key]"
        unit="%"
        empty="0"
        :min="0"
        :max="100"
        size="3"
        @update:model-value="choices = { ...choices, [key]: $event ?? undefined }"
      >
        <span class="muted">{{ after }}</span>
      </NumberField>
    </template>
    <template v-if="families.length || chosen.length">
      <span>Languages of the families</span>
      <div class="row">
        <button
          v-for="family in chosen"
          :key="family"
          :aria-label="`Remove ${family}`"
          @click="chosen = chosen.filter((other) => other !== family)"
        >
          {{ family }} ×
        </button>
        <select aria-label="Add a family" @change="add">
          <option value="">{{ chosen.length ? 'add another…' : 'all' }}</option>
          <option v-for="[family, count] in offered" :key="family" :value="family">
            {{ family }} ({{ formatCount(count) }})
          </option>
        </select>
      </div>
    </template>
  </div>
</template>

<style scoped>
/* In half a small window, the words beside a field need the room. */
.fields {
  grid-template-columns: fit-content(30%) minmax(0, 1fr);
}
</style>
