<script setup lang="ts">
import { computed } from 'vue';
import { describeClaims } from '../../shared/sources/syntax/conflicts.ts';
import {
  changeLanguage,
  changeParameter,
  fillArea,
  readValues,
  setNote,
} from '../../shared/sources/syntax/edits.ts';
import { violation } from '../../shared/sources/syntax/implications.ts';
import { nameOf, symbolOf, type CellNote, type Parameter } from '../../shared/sources/syntax/table.ts';
import { nameKey } from '../../shared/wording.ts';
import TextField from '../components/TextField.vue';
import RecordLink from '../languages/RecordLink.vue';
import ConflictChoice from './ConflictChoice.vue';
import { useEditing } from './editing.ts';

const { id, table, cursor, area, implications, edit, editValues } = useEditing();

const language = computed(() => table.value.languages[cursor.value.row]);
const parameter = computed(() => table.value.parameters[cursor.value.column]);
const note = computed(() => ({ source: '', comment: '', ...language.value.notes?.[cursor.value.column] }));
const reason = computed(() => violation(implications.value, language.value.values, cursor.value.column));
const problem = computed(() => implications.value.problems.get(cursor.value.column));

/** A row keeps its facts, and a label that is not just its name. */
function rename(name: string): void {
  const { label, facts } = language.value;
  const keepsLabel = name && nameKey(label) !== nameKey(nameOf(language.value));
  const change = { label: keepsLabel ? label : name, facts: facts && { ...facts, name } };
  edit((before) => changeLanguage(before, cursor.value.row, change));
}

const describe = (change: Partial<Parameter>): void =>
  edit((before) => changeParameter(before, cursor.value.column, change));
const annotate = (change: Partial<CellNote>): void =>
  edit((before) => setNote(before, cursor.value.row, cursor.value.column, { ...note.value, ...change }));
const set = (text: string): void =>
  editValues('Set', (before) => fillArea(before, area.value, readValues([[text]])[0][0]));
</script>

<template>
  <div :key="cursor.row" class="fields">
    <span>Language</span>
    <TextField label="Language" :value="nameOf(language)" :commit="rename" />
    <span>Record</span>
    <RecordLink :use="{ input: id, label: language.label }" :label="nameOf(language)" />
  </div>
  <div :key="`${cursor.row} ${cursor.column}`" class="fields">
    <span>Label</span>
    <TextField label="Parameter label" :value="parameter.label" :commit="(label) => describe({ label })" />
    <span>Parameter</span>
    <TextField label="Parameter name" :value="parameter.name" :commit="(name) => describe({ name })" />
    <span>Defined if</span>
    <TextField
      label="Defined if"
      placeholder="always"
      :value="parameter.condition"
      :commit="(condition) => describe({ condition })"
    />
    <p v-if="problem" class="problem small">{{ problem }}</p>
    <p v-if="parameter.formerCondition" class="warning small">
      Its condition was {{ parameter.formerCondition }}.
    </p>
    <span>Value</span>
    <TextField
      label="Value"
      title="+, -, 0, ?, or a fuzzy value such as 0.8"
      :value="symbolOf(language.values[cursor.column])"
      :commit="set"
    />
    <p v-if="reason" class="problem small">{{ reason }}</p>
    <p v-if="note.conflict" class="warning small row">
      The merged tables disagreed: {{ describeClaims(note.conflict) }}.
      <ConflictChoice v-bind="cursor" :claims="note.conflict" />
    </p>
    <span>Source</span>
    <TextField label="Source" :value="note.source" :commit="(source) => annotate({ source })" />
    <span>Comment</span>
    <TextField label="Comment" :value="note.comment" :commit="(comment) => annotate({ comment })" />
  </div>
</template>
