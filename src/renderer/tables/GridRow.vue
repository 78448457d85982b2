<script setup lang="ts">
import { computed } from 'vue';
import { violation, type Implications } from '../../shared/sources/syntax/implications.ts';
import { nameOf, symbolOf, type LanguageRow } from '../../shared/sources/syntax/table.ts';
import { valueClass } from './value-class.ts';

const props = defineProps<{
  language: LanguageRow;
  columns: number[];
  implications: Implications;
  current: boolean;
}>();

const cells = computed(() => {
  const { language, implications } = props;
  return props.columns.map((column) => {
    const value = language.values[column];
    const reason = violation(implications, language.values, column);
    const excluded = language.excluded || implications.parameters[column].excluded;
    const classes = [valueClass(value), { broken: reason, noted: language.notes?.[column], excluded }];
    return { column, reason, classes, text: symbolOf(value).replace('-', '−').slice(0, 4) };
  });
});
</script>

<template>
  <div class="line" role="row">
    <div role="rowheader" :class="{ current, struck: language.excluded }">{{ nameOf(language) }}</div>
    <div
      v-for="{ column, reason, classes, text } in cells"
      :key="column"
      role="gridcell"
      :class="classes"
      :title="reason"
      :aria-invalid="reason ? true : undefined"
    >
      {{ text }}
    </div>
  </div>
</template>

<style scoped>
.line {
  position: absolute;
  display: flex;
  width: 100%;
  height: var(--cell-height);
  line-height: var(--cell-height);
}
[role='rowheader'] {
  position: sticky;
  left: 0;
  z-index: 2;
  flex: none;
  width: var(--names-width);
  margin-right: var(--skipped);
  padding: 0 8px;
  overflow: hidden;
  border-right: 1px solid var(--line);
  background: var(--paper);
  text-overflow: ellipsis;
  white-space: nowrap;
}
[role='rowheader'].current {
  background: var(--accent-wash);
}
.struck {
  color: var(--muted);
  text-decoration: line-through;
}
[role='gridcell'] {
  flex: none;
  width: var(--cell-width);
  border: solid var(--paper);
  border-width: 0 1px 1px 0;
}
[role='gridcell'].excluded {
  background: none;
  color: var(--edge);
}
[role='gridcell'].noted {
  background-image: linear-gradient(225deg, var(--muted) 4px, transparent 4px);
}
.broken {
  box-shadow: inset 0 0 0 2px var(--danger);
}
</style>
