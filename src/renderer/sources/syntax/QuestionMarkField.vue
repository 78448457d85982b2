<script setup lang="ts">
import type { QuestionMark } from '../../../shared/sources/syntax/question-mark.ts';

/** Neither is chosen to begin with, since the wrong one draws a wrong tree. */
const answer = defineModel<QuestionMark>();

const MEANINGS: Record<QuestionMark, [string, string]> = {
  undefined: [
    'Undefined',
    'The parameter makes no sense there, as in the tables of Longobardi’s school. It counts as halfway between + and -.',
  ],
  unknown: ['Unknown', 'The data are missing, as in most other tables. It is left out for each pair.'],
};
</script>

<template>
  <fieldset class="stack close">
    <legend>What does ? mean in this table?</legend>
    <label v-for="([title, about], value) in MEANINGS" :key="value">
      <!-- To v-model, no answer would equal the answer "undefined". -->
      <input type="radio" name="question-mark" :checked="answer === value" @change="answer = value" />
      <span
        ><strong>{{ title }}.</strong> <span class="muted">{{ about }}</span></span
      >
    </label>
  </fieldset>
</template>

<style scoped>
fieldset {
  margin: 0;
  padding: 0;
  border: 0;
}
legend {
  margin-bottom: 6px;
  padding: 0;
}
label {
  display: flex;
  align-items: baseline;
  gap: 8px;
}
</style>
