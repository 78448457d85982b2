<script setup lang="ts">
import { ref, watch } from 'vue';

/** Commits on Enter or on leaving. If `commit` throws, the field goes back to `value`. */
const props = defineProps<{
  label: string;
  value: string | number | null | undefined;
  commit(text: string): unknown;
}>();

// A draft of its own, or any redraw would wipe what is being typed.
const draft = ref('');
const reset = (): unknown => (draft.value = String(props.value ?? ''));
watch(() => props.value, reset, { immediate: true });

async function change(): Promise<void> {
  try {
    await props.commit(draft.value.trim());
  } catch (error) {
    reset();
    throw error;
  }
}
</script>

<template>
  <input v-model="draft" :aria-label="label" @change="change" />
</template>
