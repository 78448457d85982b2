<script setup lang="ts">
import { computed } from 'vue';
import type { TableMeasurement } from '../../../shared/runs/measurement.ts';
import { countsUndefined, type SyntaxDistance } from '../../../shared/sources/syntax/feature-terms.ts';
import { explainClade, explainPair } from '../../../shared/sources/syntax/explain.ts';
import { answeredTable } from '../../../shared/sources/syntax/question-mark.ts';
import { formatPercent, listSome, plural } from '../../../shared/wording.ts';
import { useRunPage } from '../../run/scene.ts';
import ValueChip from './ValueChip.vue';

const { result, names, selected } = useRunPage();
const table = computed(() => answeredTable(result.value.measurement as TableMeasurement));
const distance = computed(() => result.value.view.distance as SyntaxDistance);

const MOST_TRAITS = 15;
const rows = computed(() =>
  table.value.languages.flatMap(({ label }, row) => (selected.value.has(label) ? row : [])),
);
const differences = computed(() =>
  rows.value.length === 2
    ? explainPair(table.value, distance.value, rows.value[0], rows.value[1])
    : undefined,
);
const opposed = computed(() => differences.value!.filter((difference) => difference.opposed).length);
const traits = computed(() =>
  rows.value.length > 0 ? explainClade(table.value, distance.value, rows.value).slice(0, MOST_TRAITS) : [],
);
</script>

<template>
  <p v-if="rows.length === 0" class="muted small">
    Click a clade, or a pair in the heatmap, to see which parameters account for it.
  </p>
  <section v-if="differences" class="stack close" role="group" aria-label="Differences">
    <h2>{{ names[rows[0]] }} and {{ names[rows[1]] }}</h2>
    <p class="muted small">
      They differ in {{ plural(opposed, 'parameter') }}.
      <template v-if="countsUndefined(distance)">
        Another {{ differences.length - opposed }} count for being undefined.
      </template>
      <template v-if="differences.length">The percentages are shares of their distance.</template>
    </p>
    <div v-if="differences.length" class="scrolling small" tabindex="0">
      <p v-for="{ title, values, share } in differences" :key="title">
        <ValueChip v-for="(value, k) in values" :key="k" :value />
        {{ title }} <span class="muted">({{ formatPercent(share, 0) }})</span>
      </p>
    </div>
  </section>
  <section v-if="traits.length" class="stack close" role="group" aria-label="Traits">
    <h2>
      What sets
      {{
        listSome(
          rows.map((row) => names[row]),
          2,
        )
      }}
      apart
    </h2>
    <div class="scrolling small" tabindex="0">
      <p v-for="{ title, value, inside, outside } in traits" :key="title">
        <ValueChip :value />
        {{ title }}
        <span class="muted">({{ inside.join(' of ') }}; elsewhere {{ outside.join(' of ') }})</span>
      </p>
    </div>
  </section>
</template>

<style scoped>
.scrolling {
  display: grid;
  gap: 3px;
  max-height: 230px;
  overflow-y: auto;
  overflow-wrap: anywhere;
}
</style>
