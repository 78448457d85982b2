<script setup lang="ts">
import { computed } from 'vue';
import type { TableMeasurement } from '../../../shared/runs/measurement.ts';
import { explainClade, explainPair } from '../../../shared/sources/syntax/explain.ts';
import { symbolOf } from '../../../shared/sources/syntax/table.ts';
import { listSome, plural } from '../../../shared/wording.ts';
import { useRunPage } from '../../run/scene.ts';
import { valueClass } from '../../tables/value-class.ts';

const { result, names, selected } = useRunPage();
const table = computed(() => (result.value.measurement as TableMeasurement).table);

const MOST_TRAITS = 15;
const rows = computed(() =>
  table.value.languages.flatMap(({ label }, row) => (selected.value.has(label) ? row : [])),
);
const differences = computed(() =>
  rows.value.length === 2 ? explainPair(table.value, rows.value[0], rows.value[1]) : undefined,
);
const traits = computed(() => explainClade(table.value, rows.value).slice(0, MOST_TRAITS));
const title = (column: number): string =>
  `${table.value.parameters[column].label} ${table.value.parameters[column].name}`;
</script>

<template>
  <p v-if="rows.length === 0" class="muted small">
    Click a clade, or a pair in the heatmap, to see which parameters account for it.
  </p>
  <section v-if="differences" class="stack close" role="group" aria-label="Differences">
    <h2>{{ names[rows[0]] }} and {{ names[rows[1]] }}</h2>
    <p class="muted small">
      Opposite in {{ plural(differences.filter(({ opposed }) => opposed).length, 'parameter') }}; undefined in
      just one of them in {{ differences.filter(({ opposed }) => !opposed).length }}.
    </p>
    <div v-if="differences.length" class="scrolling small" tabindex="0">
      <p v-for="{ column, values } in differences" :key="column">
        <span v-for="(value, k) in values" :key="k" :class="['chip', valueClass(value)]">{{
          symbolOf(value)
        }}</span>
        {{ title(column) }}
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
      <p v-for="{ column, value, inside, outside } in traits" :key="column">
        <span :class="['chip', valueClass(value)]">{{ symbolOf(value) }}</span>
        {{ title(column) }}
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
}
</style>
