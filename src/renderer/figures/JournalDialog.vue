<script setup lang="ts">
import { ref, shallowReactive } from 'vue';
import type { FigureReplies } from '../../shared/api/figures.ts';
import { FORMAT_TITLES } from '../../shared/figures/print/formats.ts';
import { journalSchema, type Journal } from '../../shared/figures/print/journals.ts';
import { readTypedLengths } from '../../shared/validation/typed-numbers.ts';
import FormField from '../components/FormField.vue';
import ModalDialog from '../components/ModalDialog.vue';
import { api } from '../state/api.ts';
import { useForm } from '../state/form.ts';
import { refresh } from '../state/library.ts';
import FormNumber from './FormNumber.vue';

const props = defineProps<{ journal?: FigureReplies['figures.journals'][number] }>();
const emit = defineEmits<{ close: []; saved: [journal?: Journal] }>();

const LIMITS = {
  mostHeight: ['Greatest height', 'mm'],
  leastFont: ['Smallest text', 'pt'],
  mostFont: ['Largest text', 'pt'],
  leastDpi: ['Least resolution', 'dpi'],
  mostDpi: ['Greatest resolution', 'dpi'],
  mostMegabytes: ['Largest file', 'MB'],
} as const;

const draft = shallowReactive(
  props.journal ? journalSchema.parse(props.journal) : { ...journalSchema.parse({ name: '?' }), name: '' },
);
const widths = ref(draft.widths.join('; '));
const fonts = ref(draft.fonts.join(', '));
const { busy, submit } = useForm();

async function finish(change: Promise<unknown>): Promise<void> {
  await change;
  const journals = await api('figures.journals');
  await refresh();
  emit(
    'saved',
    journals.find(({ name }) => name === draft.name.trim()),
  );
  emit('close');
}

const save = async (): Promise<void> =>
  finish(
    api('figures.saveJournal', {
      ...draft,
      widths: readTypedLengths(widths.value, 'mm', 'widths'),
      fonts: fonts.value.split(/[,;]/).filter((font) => font.trim()),
    }),
  );
</script>

<template>
  <ModalDialog title="A journal's rules for figures" @close="$emit('close')">
    <div class="fields">
      <span aria-hidden="true">Name</span>
      <FormField v-model="draft.name" label="Name" path="name" />
      <span aria-hidden="true">Widths</span>
      <FormField v-model="widths" label="Widths (mm)" path="widths" placeholder="85; 180" size="12">
        <span class="muted" aria-hidden="true">mm</span>
        <label><input v-model="draft.between" type="checkbox" />or anything between</label>
      </FormField>
      <FormNumber
        v-for="([label, unit], key) in LIMITS"
        :key
        :label
        :unit
        :path="key"
        :whole="unit === 'dpi'"
        empty="no rule"
        :value="draft[key]"
        :range="[1, 5000]"
        :commit="(value) => (draft[key] = value)"
      />
      <span aria-hidden="true">Formats</span>
      <fieldset class="row" aria-label="Formats">
        <label v-for="(title, format) in FORMAT_TITLES" :key="format">
          <input v-model="draft.formats" type="checkbox" :value="format" />{{ title }}
        </label>
      </fieldset>
      <span aria-hidden="true">Fonts</span>
      <FormField v-model="fonts" label="Fonts" path="fonts" placeholder="no rule" />
      <span aria-hidden="true">Note</span>
      <FormField v-model="draft.note" label="Note" path="note" />
    </div>
    <template #actions>
      <button
        v-if="journal?.edited"
        @click="submit(() => finish(api('figures.removeJournal', { name: journal!.name })))"
      >
        {{ journal.builtIn ? 'Put the first rules back' : 'Remove' }}
      </button>
      <button class="primary" :disabled="busy" @click="submit(save)">Save</button>
    </template>
  </ModalDialog>
</template>
