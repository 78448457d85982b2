<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { computed, onUnmounted, ref, shallowRef, watch } from 'vue';
import { messageOf } from '../../shared/errors.ts';
import FormField from './FormField.vue';

/** Commits on Enter, on leaving, or when the window closes. If `commit` throws, the text stays with the error beside it. Escape gives it up. */
const props = defineProps<{
  label: string;
  value: string | number | null | undefined;
  commit(text: string): unknown;
}>();

// A draft of its own, or any redraw would wipe what is being typed.
const draft = ref('');
const saved = computed(() => String(props.value ?? ''));
const refused = shallowRef<{ text: string; sentence: string }>();
const problem = computed(() => (refused.value?.text === draft.value ? refused.value.sentence : undefined));

let isTyping = false;
useEventListener(window, 'beforeunload', () => isTyping && change());

function reset(): void {
  isTyping = false;
  [draft.value, refused.value] = [saved.value, undefined];
}
watch(saved, reset, { immediate: true });

let gone = false;
onUnmounted(() => (gone = true));

async function change(): Promise<void> {
  const text = draft.value;
  isTyping = false;
  refused.value = undefined;
  try {
    await props.commit(text.trim());
  } catch (error) {
    // It was left by a click that took it off the screen, so only a notice can tell.
    if (gone) throw error;
    refused.value = { text, sentence: messageOf(error) };
  }
}

/** A button beside it sets the value, perhaps to what it was before the wrong text. */
function resetForButton({ target }: MouseEvent): void {
  if (problem.value && (target as Element).closest('button')) reset();
}

function giveUp(event: KeyboardEvent): void {
  // Otherwise Escape would close the dialog too.
  if (draft.value !== saved.value) event.preventDefault();
  reset();
}
</script>

<template>
  <FormField
    v-model="draft"
    :label
    :problem
    @input="isTyping = true"
    @change="change"
    @keydown.enter="problem && change()"
    @keydown.esc="giveUp"
    ><span v-if="$slots.default" class="beside-input" @click="resetForButton"><slot /></span
  ></FormField>
</template>

<style scoped>
.beside-input {
  display: contents;
}
</style>
