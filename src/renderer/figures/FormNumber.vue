<script setup lang="ts">
import { readNumber } from '../../shared/formats/cells.ts';
import TextField from '../components/TextField.vue';

/** A row of a `.fields` grid. With `empty`, which says what that means, it may be left blank. */
const props = defineProps<{
  label: string;
  unit: string;
  value: number | null;
  range: [number, number];
  empty?: string;
  commit(value: number | null): unknown;
}>();

function read(text: string): unknown {
  if (text === '' && props.empty) return props.commit(null);
  const [value, [least, most]] = [readNumber(text.replace(props.unit, '').trim()), props.range];
  if (!(value >= least && value <= most))
    throw new Error(`${props.label} must be a number from ${least} to ${most}.`);
  return props.commit(value);
}
</script>

<template>
  <span aria-hidden="true">{{ label }}</span>
  <div class="row">
    <TextField
      :label="unit ? `${label} (${unit})` : label"
      :value
      :commit="read"
      :placeholder="empty"
      inputmode="decimal"
      :size="empty ? 7 : 3"
    />
    <span class="muted" aria-hidden="true">{{ unit }}</span>
    <slot />
  </div>
</template>
