<script setup lang="ts">
import { X } from '@lucide/vue';
import { describeCorrection } from '../../../shared/analysis/comparison/describe.ts';
import type { Correction } from '../../../shared/analysis/comparison/matching.ts';

defineProps<{ kept: { correction: Correction; names: Correction }[] }>();
defineEmits<{ remove: [correction: Correction] }>();
</script>

<template>
  <div v-if="kept.length" class="row small" role="group" aria-label="Matched by hand">
    <span class="muted">By hand:</span>
    <button
      v-for="{ correction, names } in kept"
      :key="JSON.stringify(correction)"
      class="small"
      :aria-label="`Remove ${describeCorrection(names)}`"
      @click="$emit('remove', correction)"
    >
      {{ describeCorrection(names) }}<X :size="14" />
    </button>
  </div>
</template>
