<script setup lang="ts">
import { formatValue } from '../../../shared/wording.ts';

defineProps<{ labels: string[]; values: (number | null)[][] }>();
</script>

<template>
  <section class="card" tabindex="0" aria-label="The matrix's first cells">
    <table class="list small">
      <thead>
        <tr>
          <td />
          <th v-for="(label, k) in labels" :key="k" class="number" :title="label">{{ label }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, i) in values" :key="i">
          <th :title="labels[i]">{{ labels[i] }}</th>
          <td v-for="(value, j) in row" :key="j" class="number">
            {{ value === null ? '' : formatValue(value) }}
          </td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
section {
  min-width: 0;
  overflow-x: auto;
}
thead td {
  border: 0;
}
tbody th {
  border-top: 1px solid var(--line);
}
th {
  max-width: 110px;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
