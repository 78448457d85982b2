<script setup lang="ts">
import { range } from '../../../shared/arrays.ts';
import { COLOUR_BY, MOST_LEVELS, type Colouring } from '../../../shared/groups/colouring.ts';
import ChoiceField from '../../components/ChoiceField.vue';

const colouring = defineModel<Colouring>({ required: true });
const LEVELS = Object.fromEntries(range(MOST_LEVELS).map((k) => [k + 1, k ? `${k + 1}` : '1, the widest']));
</script>

<template>
  <ChoiceField
    label="Colour by"
    :model-value="colouring.by"
    :options="COLOUR_BY"
    @update:model-value="colouring = { ...colouring, by: $event }"
  />
  <ChoiceField
    v-if="colouring.by === 'subgroup'"
    label="Level"
    :model-value="String(colouring.level)"
    :options="LEVELS"
    @update:model-value="colouring = { ...colouring, level: Number($event) }"
  />
</template>
