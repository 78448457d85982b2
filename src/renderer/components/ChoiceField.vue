<script setup lang="ts" generic="Choice extends string">
import { useId } from 'vue';

/** `options` maps each choice to its title. */
defineProps<{ label: string; options: Partial<Record<Choice, string>> }>();
const choice = defineModel<Choice>({ required: true });
const id = useId();
</script>

<template>
  <span class="field">
    <label :for="id" class="muted">{{ label }}</label>
    <select :id v-model="choice">
      <option v-for="(title, value) in options" :key="value" :value>{{ title }}</option>
    </select>
  </span>
</template>

<style scoped>
.field {
  display: inline-flex;
  align-items: center;
  gap: 7px;
  max-width: 100%;
}
label {
  flex: none;
}
/* In a grid of fields, its label and its list are two cells. */
.fields > .field {
  display: contents;
  color: inherit;
}
</style>
