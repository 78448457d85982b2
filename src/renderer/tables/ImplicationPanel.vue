<script setup lang="ts">
import { changeParameter } from '../../shared/sources/syntax/edits.ts';
import TextField from '../components/TextField.vue';
import { useEditing } from './editing.ts';

const { table, implications, edit, moveTo } = useEditing();
</script>

<template>
  <p class="muted small">
    A parameter is defined exactly when its condition holds. Write <strong>+A, -B or ¬+C</strong>, where "or"
    binds tighter than the comma, or <strong>+A &amp; (-B | not +C)</strong>. 0A tests for undefined. A label
    with spaces goes in quotation marks.
  </p>
  <div
    v-for="({ label, name, condition, formerCondition }, column) in table.parameters"
    :key="label"
    class="condition"
  >
    <span :title="name">{{ label }}</span>
    <TextField
      :label="`Condition of ${label}`"
      :value="condition"
      :commit="(text) => edit((before) => changeParameter(before, column, { condition: text }))"
      @focus="moveTo({ column })"
    />
    <p v-if="implications.problems.has(column)" class="problem small">
      {{ implications.problems.get(column) }}
    </p>
    <p v-if="formerCondition" class="warning small">Its condition was {{ formerCondition }}.</p>
  </div>
</template>

<style scoped>
.condition {
  display: grid;
  grid-template-columns: 64px minmax(0, 1fr);
  align-items: center;
  gap: 4px 6px;
}
span {
  overflow: hidden;
  text-overflow: ellipsis;
}
p {
  grid-column: 1 / -1;
}
</style>
