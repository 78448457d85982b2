<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import type { ListedLanguage } from '../../shared/api/languages.ts';
import type { LanguageRecord } from '../../shared/languages.ts';
import ModalDialog from '../components/ModalDialog.vue';
import { api } from '../state/api.ts';
import { useBusy } from '../state/busy.ts';
import { refresh, useQuery } from '../state/library.ts';
import { notify } from '../state/notices.ts';
import RecordPicker from './RecordPicker.vue';

const props = defineProps<{ record: LanguageRecord }>();
const emit = defineEmits<{ close: []; merged: [into: string] }>();

const other = shallowRef<ListedLanguage>();
const { busy, during } = useBusy();
const answer = useQuery(async () => {
  const into = other.value;
  return into && { into, warnings: await api('languages.previewMerge', idsOf(into)) };
}, other);
/** Nothing is merged before its warnings are on the screen. */
const preview = computed(() => (answer.value?.into === other.value ? answer.value : undefined));

function idsOf(into: LanguageRecord): { from: string; into: string } {
  return { from: props.record.language, into: into.language };
}

async function merge(): Promise<void> {
  const { into } = preview.value!;
  const text = `Merged ${props.record.name} into ${into.name}.`;
  await api('languages.merge', idsOf(into));
  notify({ kind: 'done', text });
  emit('merged', into.language);
  await refresh();
}
</script>

<template>
  <ModalDialog :title="`Merge ${record.name} into another record`" @close="$emit('close')">
    <div class="stack close">
      <RecordPicker v-model="other" :except="record.language" />
      <template v-if="preview">
        <p>
          The corpora, rows and runs of {{ record.name }} go to {{ preview.into.name }}, which keeps its name
          and gains the facts that it lacks. The record {{ record.name }} is removed.
        </p>
        <p v-for="warning in preview.warnings" :key="warning" class="warning" role="alert">{{ warning }}</p>
      </template>
    </div>
    <template #actions>
      <button class="primary" :disabled="busy || !preview" @click="during(merge)">Merge</button>
    </template>
  </ModalDialog>
</template>
