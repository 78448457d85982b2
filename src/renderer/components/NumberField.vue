<script setup lang="ts">
import { InputError } from '../../shared/errors.ts';
import { readTypedNumber } from '../../shared/validation/typed-numbers.ts';
import TextField from './TextField.vue';

/**
 * Its model only ever gets a number within the bounds. With `empty`, which says what that means, it may be left
 * blank, and gives null. It takes a decimal comma, which the browser's own number input may drop without a word.
 */
const {
  label,
  min = -Infinity,
  max = Infinity,
  whole,
  unit = '',
  empty,
} = defineProps<{
  label: string;
  min?: number;
  max?: number;
  whole?: boolean;
  unit?: string;
  empty?: string;
}>();
const model = defineModel<number | null>();

function describeBounds(): string {
  if (min === -Infinity) return max === Infinity ? '' : ` of at most ${max}`;
  return max === Infinity ? ` of at least ${min}` : ` from ${min} to ${max}`;
}

function read(text: string): number | null {
  if (text === '' && empty !== undefined) return null;
  const value = readTypedNumber(text.replace(unit, '').trim(), whole);
  if (value >= min && value <= max && (whole ? Number.isInteger : Number.isFinite)(value)) return value;
  throw new InputError(`Enter a ${whole ? 'whole ' : ''}number${describeBounds()}.`);
}
</script>

<template>
  <TextField
    :label="unit ? `${label} (${unit})` : label"
    :value="model"
    :commit="(text) => (model = read(text))"
    :placeholder="empty"
    :inputmode="whole ? 'numeric' : 'decimal'"
    size="7"
  >
    <span v-if="unit" class="muted" aria-hidden="true">{{ unit }}</span>
    <slot />
  </TextField>
</template>
