<script setup lang="ts">
import { useDebounceFn } from '@vueuse/core';
import { ref, useId } from 'vue';
import { messageOf } from '../../shared/errors.ts';
import { parseRules } from '../../shared/sources/text/rules.ts';
import type { AlphabetChoices } from './add-corpora.ts';

const alphabet = defineModel<AlphabetChoices>({ required: true });
const emit = defineEmits<{ changed: [] }>();
const [rules, native] = [ref(alphabet.value.rules ?? ''), ref(alphabet.value.native ?? false)];
const isChanged = Boolean(rules.value) || native.value;
const [id, problem] = [useId(), ref('')];

const TYPING_MILLISECONDS = 700;

const settle = useDebounceFn(() => {
  try {
    parseRules(rules.value);
  } catch (error) {
    return void (problem.value = messageOf(error));
  }
  emit('changed');
}, TYPING_MILLISECONDS);

function commit(): Promise<unknown> {
  problem.value = '';
  // Wrong rules are handed on too, so that no text is added without them.
  alphabet.value = { rules: rules.value.trim() ? rules.value : undefined, native: native.value || undefined };
  return settle();
}
</script>

<template>
  <details :open="isChanged">
    <summary>Alphabet and transliteration</summary>
    <div class="stack close">
      <label>
        <input v-model="native" type="checkbox" @change="commit" />
        Keep the native alphabet (IPA, Cyrillic) in place of a-z
      </label>
      <textarea
        v-model="rules"
        rows="3"
        aria-label="Transliteration rules"
        placeholder="Your own transliteration rules, one a line, such as: ш > sh"
        :aria-invalid="problem ? true : undefined"
        :aria-describedby="problem ? id : undefined"
        @input="commit"
      />
      <p v-if="problem" :id class="small wrong" role="alert">{{ problem }}</p>
    </div>
  </details>
</template>

<style scoped>
.wrong {
  color: var(--danger);
}
</style>
