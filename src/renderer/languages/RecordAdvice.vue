<script setup lang="ts">
import type { LanguageDetails } from '../../shared/api/languages.ts';
import { describeFacts, type LanguageFacts } from '../../shared/languages.ts';
import { api } from '../state/api.ts';
import { refresh } from '../state/library.ts';
import { notify } from '../state/notices.ts';

const props = defineProps<{ record: LanguageDetails }>();

async function accept(facts: LanguageFacts): Promise<void> {
  const before = props.record;
  await api('languages.identify', { language: before.language, code: (facts.glottocode ?? facts.iso)! });
  notify({
    kind: 'done',
    text: `Identified ${before.name}: ${describeFacts(facts)}.`,
    undo: () => api('languages.change', { language: before.language, changes: before }),
  });
  await refresh();
}
</script>

<template>
  <p v-if="record.doubt" class="warning small" role="status">{{ record.doubt }}</p>
  <p v-else-if="record.codesOf" class="muted small">Its codes are those of {{ record.codesOf }}.</p>
  <div v-if="record.suggestions.length" role="group" aria-label="Suggestions">
    <p class="muted small">If it is one of these, choose it:</p>
    <button
      v-for="facts in record.suggestions"
      :key="facts.glottocode ?? facts.iso!"
      class="quiet small entry"
      @click="accept(facts)"
    >
      <strong>{{ facts.name }}</strong> <span class="muted">{{ describeFacts(facts) }}</span>
    </button>
  </div>
</template>
