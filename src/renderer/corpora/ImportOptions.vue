<script setup lang="ts">
import { ref } from 'vue';
import { ENCODINGS } from '../../shared/formats/encodings.ts';
import type { ImportChoices } from '../../shared/sources/text/import-choices.ts';
import ChoiceField from '../components/ChoiceField.vue';
import ModalDialog from '../components/ModalDialog.vue';

const props = defineProps<{ choices: ImportChoices }>();
const emit = defineEmits<{ close: []; chosen: [choices: ImportChoices] }>();

const LAYOUTS = { '': 'As the file looks', lines: 'One sentence a line', running: 'Running or wrapped text' };

const encoding = ref((props.choices.encoding ?? '') as keyof typeof ENCODINGS);
const layout = ref<keyof typeof LAYOUTS>(props.choices.layout ?? '');
const [column, rules] = [ref(props.choices.column ?? ''), ref(props.choices.rules ?? '')];
const native = ref(props.choices.native ?? false);

function choose(): void {
  emit('chosen', {
    encoding: encoding.value || undefined,
    layout: layout.value || undefined,
    column: column.value.trim() || undefined,
    rules: rules.value.trim() || undefined,
    native: native.value || undefined,
  });
}
</script>

<template>
  <ModalDialog title="How to read the next texts" @close="emit('close')">
    <ChoiceField v-model="encoding" label="Encoding" :options="ENCODINGS" />
    <ChoiceField v-model="layout" label="Layout" :options="LAYOUTS" />
    <input
      v-model="column"
      aria-label="Column"
      placeholder="In a table, the heading of the column with the text"
      @keydown.enter.prevent="choose"
    />
    <label
      ><input v-model="native" type="checkbox" /> Keep the native alphabet (IPA, Cyrillic) in place of
      a-z</label
    >
    <textarea
      v-model="rules"
      rows="5"
      aria-label="Transliteration rules"
      placeholder="Your own transliteration rules, one a line, such as: ш > sh"
    />
    <template #actions><button type="button" class="primary" @click="choose">Use these</button></template>
  </ModalDialog>
</template>
