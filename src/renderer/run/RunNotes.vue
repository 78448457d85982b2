<script setup lang="ts">
import { computed } from 'vue';
import { isReasonForMethod } from '../../shared/sources/text/choose-method.ts';
import { listSome } from '../../shared/wording.ts';

/** `most` is how many warnings are spelt out. */
const { notes, most = Infinity } = defineProps<{ notes: string[]; most?: number }>();
const reason = computed(() => notes.find(isReasonForMethod));
const warnings = computed(() => notes.filter((note) => note !== reason.value));
</script>

<template>
  <p v-if="reason" class="muted">{{ reason }}</p>
  <p v-if="warnings.length" class="warning">{{ listSome(warnings, most, '\n') }}</p>
</template>
