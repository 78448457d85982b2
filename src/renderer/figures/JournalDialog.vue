<script setup lang="ts">
import { ref, shallowReactive } from 'vue';
import type { FigureReplies } from '../../shared/api/figures.ts';
import { journalSchema, type Journal } from '../../shared/figures/print/journals.ts';
import { readNumber } from '../../shared/formats/cells.ts';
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

// A comma with no space after it is a decimal comma.
const save = (): Promise<void> =>
  finish(
    api('figures.saveJournal', {
      ...draft,
      widths: widths.value.split(/;|,? /).filter(Boolean).map(readNumber),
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
        empty="no rule"
        :value="draft[key]"
        :range="[1, 5000]"
        :commit="(value) => (draft[key] = value)"
      />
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
