<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { plural } from '../../shared/wording.ts';
import CheckList from '../components/CheckList.vue';
import ModalDialog from '../components/ModalDialog.vue';
import { api } from '../state/api.ts';
import { useQuery } from '../state/library.ts';

defineEmits<{ close: []; picked: [codes: string[]] }>();
const texts = useQuery(
  () => api('corpora.builtIn'),
  () => null,
);
const items = computed(() =>
  (texts.value ?? [])
    .map(({ code, name }) => ({ id: code, name, detail: code }))
    .sort((a, b) => a.name.localeCompare(b.name)),
);
const codes = shallowRef<string[]>([]);

function pickPaper(): void {
  codes.value = (texts.value ?? []).filter(({ inPaper }) => inPaper).map(({ code }) => code);
}
</script>

<template>
  <ModalDialog title="Built-in texts" @close="$emit('close')">
    <p class="muted">
      The Universal Declaration of Human Rights, in {{ plural(items.length, 'translation') }}.
    </p>
    <CheckList v-model="codes" label="Built-in texts" :items>
      <button type="button" @click="pickPaper">The paper's 21</button>
    </CheckList>
    <slot />
    <template #actions>
      <button type="button" class="primary" :disabled="codes.length === 0" @click="$emit('picked', codes)">
        Add {{ plural(codes.length, 'text') }}
      </button>
    </template>
  </ModalDialog>
</template>
