<script setup lang="ts">
import { computed, ref } from 'vue';
import { MOST_WITNESSES } from '../../../shared/api/evidence.ts';
import { matchesQuery } from '../../../shared/wording.ts';
import type { Other } from '../others.ts';

const props = defineProps<{ others: Other[] }>();
/** Keys, in the order in which they were chosen. */
const chosen = defineModel<string[]>({ required: true });

const MOST_LISTED = 40;
const search = ref('');
const listed = computed(() =>
  props.others
    .filter(({ key, title }) => chosen.value.includes(key) || matchesQuery(title, search.value))
    .filter(({ key }, k) => k < MOST_LISTED || chosen.value.includes(key)),
);
const toggle = (key: string): unknown =>
  (chosen.value = chosen.value.includes(key)
    ? chosen.value.filter((other) => other !== key)
    : [...chosen.value, key]);
</script>

<template>
  <div class="stack close">
    <input
      v-if="others.length > 8"
      v-model="search"
      type="search"
      placeholder="Search"
      aria-label="Search runs and trees"
    />
    <div class="others" role="group" aria-label="Other runs and trees">
      <label v-for="{ key, title } in listed" :key class="small">
        <input
          type="checkbox"
          :checked="chosen.includes(key)"
          :disabled="!chosen.includes(key) && chosen.length >= MOST_WITNESSES"
          @change="toggle(key)"
        />{{ title }}
      </label>
    </div>
  </div>
</template>

<style scoped>
.others {
  display: grid;
  gap: 4px;
  max-height: 220px;
  overflow-y: auto;
}
</style>
