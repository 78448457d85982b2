<script setup lang="ts">
import NumberField from '../components/NumberField.vue';

/** A number as a row of a `.fields` grid. Other attributes are NumberField's. */
defineProps<{
  label: string;
  value: number | null;
  range: [number, number];
  commit(value: number | null): unknown;
}>();
defineOptions({ inheritAttrs: false });
</script>

<template>
  <span aria-hidden="true">{{ label }}</span>
  <NumberField
    :label
    :model-value="value"
    :min="range[0]"
    :max="range[1]"
    :size="$attrs.empty ? 7 : 3"
    v-bind="$attrs"
    @update:model-value="commit($event ?? null)"
  >
    <slot />
  </NumberField>
</template>
