<script setup lang="ts">
import { ref } from 'vue';
import { RouterLink } from 'vue-router';
import type { LanguageUse } from '../../shared/api/languages.ts';
import { describeFacts } from '../../shared/languages.ts';
import { api } from '../state/api.ts';
import { revision, useQuery } from '../state/library.ts';
import MoveDialog from './MoveDialog.vue';
import RecordAdvice from './RecordAdvice.vue';

/** The record of a corpus or row, and the way to another. */
const props = defineProps<{ use: LanguageUse; label: string }>();

const moving = ref(false);
const record = useQuery(
  // A row has no record until it is saved.
  () => api('languages.get', { ...props.use }).catch(() => undefined),
  () => JSON.stringify([props.use, revision.value]),
);
</script>

<template>
  <div class="record" role="group" aria-label="Record">
    <template v-if="record">
      <div class="row">
        <span class="grow">
          <RouterLink :to="{ path: '/languages', query: { record: record.language } }">{{
            record.name
          }}</RouterLink>
        </span>
        <button class="small" @click="moving = true">Move…</button>
      </div>
      <p class="muted small">{{ describeFacts(record) || 'No codes or place' }}</p>
      <RecordAdvice :record />
      <MoveDialog v-if="moving" :use :label :record @close="moving = false" />
    </template>
  </div>
</template>

<style scoped>
.record {
  display: grid;
  align-content: start;
  gap: 3px;
  min-height: 54px;
}
</style>
