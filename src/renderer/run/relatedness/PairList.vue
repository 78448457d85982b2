<script setup lang="ts">
import { computed, ref } from 'vue';
import type { RelatedPair, Relatedness } from '../../../shared/analysis/relatedness/relatedness.ts';
import {
  formatP,
  pairName,
  RELATEDNESS_WORDING,
  verdictOf,
  VERDICTS,
} from '../../../shared/reporting/relatedness.ts';
import { plural } from '../../../shared/wording.ts';

const FIRST_SHOWN = 12;

const props = defineProps<{ found: Relatedness; chosen?: RelatedPair }>();
defineEmits<{ choose: [pair: RelatedPair] }>();

const showsAll = ref(false);
const shown = computed(() =>
  props.found.pairs.filter((pair, place) => showsAll.value || place < FIRST_SHOWN || pair === props.chosen),
);
</script>

<template>
  <table class="list" aria-label="Pairs">
    <thead>
      <tr>
        <th>Pair</th>
        <th class="number">{{ RELATEDNESS_WORDING[found.test].value }}</th>
        <th class="number">p</th>
        <th class="number">p, allowing for {{ plural(found.pairs.length, 'pair') }}</th>
        <th>Verdict</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="pair in shown" :key="`${pair.first} ${pair.second}`">
        <td>
          <button :aria-pressed="pair === chosen" @click="$emit('choose', pair)">
            {{ pairName(found, pair) }}
          </button>
        </td>
        <td class="number">{{ pair.value.toFixed(3) }}</td>
        <td class="number">{{ formatP(pair.p, pair.bound) }}</td>
        <td class="number">{{ formatP(pair.adjusted, pair.bound) }}</td>
        <td :class="{ muted: verdictOf(pair) === 'chance' }">{{ VERDICTS[verdictOf(pair)] }}</td>
      </tr>
    </tbody>
  </table>
  <p v-if="shown.length < found.pairs.length">
    <button @click="showsAll = true">Show all {{ plural(found.pairs.length, 'pair') }}</button>
  </p>
</template>

<style scoped>
td {
  padding-block: 3px;
}
td button {
  margin-left: -8px;
  padding: 0 8px;
  border-color: transparent;
  background: none;
  text-align: left;
  white-space: normal;
}
td button[aria-pressed='true'] {
  background: var(--accent-wash);
}
</style>
