<script setup lang="ts" generic="Choices extends GridChoices">
import { computed } from 'vue';
import { ENCODINGS } from '../../shared/formats/encodings.ts';
import type { GridChoices, SheetChoice } from '../../shared/formats/layout.ts';
import ChoiceField from '../components/ChoiceField.vue';

/** A workbook's sheet, or a text file's encoding. */
const props = defineProps<{ found: SheetChoice }>();
const choices = defineModel<Choices>({ required: true });

/** By their numbers, since an object would put sheets called 2 and 1 in another order. */
const sheets = computed(() => Object.fromEntries(props.found.sheets.entries()));
const choose = (change: GridChoices): unknown => (choices.value = { ...choices.value, ...change });
const UNDONE = { rows: undefined, columns: undefined };
</script>

<template>
  <ChoiceField
    v-if="found.sheets.length > 1"
    label="Sheet"
    :model-value="String(found.sheets.indexOf(found.sheet!))"
    :options="sheets"
    @update:model-value="choose({ sheet: found.sheets[Number($event)], ...UNDONE })"
  />
  <ChoiceField
    v-else-if="found.sheets.length === 0"
    label="Encoding"
    :model-value="choices.encoding ?? ''"
    :options="ENCODINGS as Record<string, string>"
    @update:model-value="choose({ encoding: $event || undefined })"
  />
  <button v-if="choices.rows || choices.columns" type="button" @click="choose(UNDONE)">
    Undo my changes to rows and columns
  </button>
</template>
