<script setup lang="ts">
import { ref, shallowRef } from 'vue';
import type { DescribedUse, LanguageDetails } from '../../shared/api/languages.ts';
import MergeRecordsDialog from './MergeRecordsDialog.vue';
import MoveDialog from './MoveDialog.vue';

defineProps<{ record: LanguageDetails }>();
defineEmits<{ merged: [into: string] }>();

const moving = shallowRef<DescribedUse>();
const merging = ref(false);
</script>

<template>
  <section class="card stack close" aria-label="Uses">
    <h2>What uses this record</h2>
    <div v-for="one in record.uses" :key="JSON.stringify(one.use)" class="row">
      <span class="grow use">
        {{ one.label }} <span class="muted small">{{ one.kind }}: {{ one.within }}</span>
      </span>
      <button class="small" :aria-label="`Move ${one.label} of ${one.within}`" @click="moving = one">
        Move…
      </button>
    </div>
    <p v-if="record.uses.length === 0" class="muted">Nothing uses it now.</p>
    <div><button @click="merging = true">Merge into another record…</button></div>
    <MoveDialog v-if="moving" :use="moving.use" :label="moving.label" :record @close="moving = undefined" />
    <MergeRecordsDialog v-if="merging" :record @close="merging = false" @merged="$emit('merged', $event)" />
  </section>
</template>

<style scoped>
.use {
  overflow-wrap: anywhere;
}
</style>
