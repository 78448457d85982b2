<script setup lang="ts">
import { computed, ref, useId, useTemplateRef, watch } from 'vue';
import { joinForm } from '../state/form.ts';

/**
 * An input with its error beneath it. `path` is its place in the request of its form (`useForm`), and `problem`
 * what its owner finds wrong with it. The slot follows the input, for a unit.
 */
const props = defineProps<{ label: string; path?: string; problem?: string; class?: unknown }>();
defineOptions({ inheritAttrs: false });
const text = defineModel<string>({ required: true });

const id = useId();
const input = useTemplateRef('input');
const refusal = ref<string>();
watch(text, () => (refusal.value = undefined));
const sentence = computed(() => props.problem ?? refusal.value);

joinForm({
  path: () => props.path,
  isWrong: () => props.problem !== undefined,
  refuse: (words) => (refusal.value = words),
  focus() {
    input.value?.closest('details')?.setAttribute('open', '');
    input.value?.focus();
  },
});
</script>

<template>
  <span :class="['form-field', props.class]">
    <span class="entry">
      <input
        ref="input"
        v-model="text"
        :aria-label="label"
        v-bind="$attrs"
        :aria-invalid="sentence ? true : undefined"
        :aria-describedby="
          [sentence && id, $attrs['aria-describedby']].filter(Boolean).join(' ') || undefined
        "
      />
      <slot />
    </span>
    <span v-if="sentence" :id class="field-problem" role="alert">{{ sentence }}</span>
  </span>
</template>

<style scoped>
.form-field {
  display: inline-grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 3px;
}
/* A name stays level with its input when an error appears under that. */
:global(.fields:has(.field-problem)) {
  align-items: baseline;
}
/* In a grid of fields, a span would be a muted name. */
.fields > .form-field {
  color: inherit;
}
h1 > .form-field,
td > .form-field {
  width: 100%;
}
.entry {
  display: flex;
  align-items: center;
  gap: 8px;
}
input:not([size]) {
  flex: 1;
  min-width: 0;
}
.field-problem {
  max-width: 420px;
  color: var(--danger);
  font-size: 12.5px;
  font-weight: 400;
  white-space: normal;
}
</style>
