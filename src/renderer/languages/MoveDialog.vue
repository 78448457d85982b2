<script setup lang="ts">
import { ref, shallowRef, useId } from 'vue';
import type { LanguageUse, ListedLanguage } from '../../shared/api/languages.ts';
import type { LanguageRecord } from '../../shared/languages.ts';
import ButtonTabs from '../components/ButtonTabs.vue';
import FormField from '../components/FormField.vue';
import ModalDialog from '../components/ModalDialog.vue';
import { api } from '../state/api.ts';
import { useForm } from '../state/form.ts';
import { refresh } from '../state/library.ts';
import { notify } from '../state/notices.ts';
import RecordPicker from './RecordPicker.vue';

const props = defineProps<{ use: LanguageUse; label: string; record: LanguageRecord }>();
const emit = defineEmits<{ close: [] }>();

const TARGETS = { other: 'Another record', new: 'A new record' };
const form = useId();
const target = ref<keyof typeof TARGETS>('other');
const other = shallowRef<ListedLanguage>();
const name = ref('');
const { busy, submit } = useForm();

async function move(): Promise<void> {
  const [use, label] = [{ ...props.use }, props.label];
  const chosen = target.value === 'other' ? other.value : undefined;
  const { from } = await api('languages.move', {
    use,
    to: chosen ? { language: chosen.language } : { name: name.value },
  });
  notify({
    kind: 'done',
    text: `Moved ${label} to ${chosen?.name ?? name.value.trim()}.`,
    undo: () => api('languages.move', { use, to: { language: from } }),
  });
  emit('close');
  await refresh();
}
</script>

<template>
  <ModalDialog :title="`Move ${label}`" @close="$emit('close')">
    <form :id="form" class="stack close" @submit.prevent="submit(move)">
      <p class="muted">
        It leaves the record {{ record.name }}, which stays as it is. Finished runs that were made from it
        follow.
      </p>
      <ButtonTabs v-model="target" label="Move to" :options="TARGETS" />
      <RecordPicker v-if="target === 'other'" v-model="other" :except="record.language" />
      <div v-else class="fields">
        <span>Name</span>
        <FormField v-model="name" label="Name of the new record" path="to" />
      </div>
    </form>
    <template #actions>
      <button class="primary" :form :disabled="busy || (target === 'other' && !other)">Move</button>
    </template>
  </ModalDialog>
</template>
