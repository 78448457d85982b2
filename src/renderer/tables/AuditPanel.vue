<script setup lang="ts">
import { computed } from 'vue';
import { featureCount } from '../../shared/sources/syntax/features.ts';
import { nameOf } from '../../shared/sources/syntax/table.ts';
import { formatCount, formatValue } from '../../shared/wording.ts';
import { api } from '../state/api.ts';
import { useQuery } from '../state/library.ts';
import ConflictList from './ConflictList.vue';
import { useEditing } from './editing.ts';

const MOST_LISTED = 200;
const { id, table, revision, moveTo } = useEditing();
const audit = useQuery(async () => {
  const names = table.value.languages.map(nameOf);
  return { ...(await api('tables.audit', { id })), names };
}, revision);
const leastConsistent = computed(() => {
  const { consistency } = audit.value!;
  return [...consistency.keys()].sort((a, b) => consistency[a] - consistency[b]).slice(0, MOST_LISTED);
});
</script>

<template>
  <ConflictList />
  <template v-if="audit">
    <details :open="audit.violationCount > 0">
      <summary>Broken implications: {{ formatCount(audit.violationCount) }}</summary>
      <button
        v-for="{ row, column, text } in audit.violations"
        :key="text"
        class="quiet small entry"
        @click="moveTo({ row, column })"
      >
        {{ text }}
      </button>
    </details>
    <details open>
      <summary>Sets of identical languages: {{ formatCount(audit.identical.length) }}</summary>
      <button
        v-for="rows in audit.identical"
        :key="rows[0]"
        class="quiet small entry"
        @click="moveTo({ row: rows[0] })"
      >
        {{ rows.map((row) => audit!.names[row]).join(' = ') }}
      </button>
    </details>
    <details>
      <summary>Pairs with little to compare: {{ formatCount(audit.sparseCount) }}</summary>
      <p class="muted small">Fewer than {{ audit.few }} parameters are defined in both.</p>
      <button
        v-for="{ rows, defined } in audit.sparse"
        :key="rows.join()"
        class="quiet small entry"
        @click="moveTo({ row: rows[0] })"
      >
        {{ rows.map((row) => audit!.names[row]).join(' and ') }}: {{ defined }}
      </button>
    </details>
    <details open>
      <summary>Consistency, least first</summary>
      <p class="muted small">A half for each + or -, so at most {{ featureCount(table.parameters) / 2 }}.</p>
      <table class="list small">
        <thead>
          <tr>
            <th>Language</th>
            <th class="number">Consistency</th>
            <th class="number">Unknown</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="row in leastConsistent" :key="row">
            <td>{{ audit.names[row] }}</td>
            <td class="number">{{ formatValue(audit.consistency[row]) }}</td>
            <td class="number">{{ audit.unknown[row] }}</td>
          </tr>
        </tbody>
      </table>
    </details>
  </template>
</template>

<style scoped>
.list :is(td, th) {
  padding: 3px 4px;
}
</style>
