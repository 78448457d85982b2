<script setup lang="ts">
import { computed, ref, useId } from 'vue';
import type { ListedLanguage } from '../../shared/api/languages.ts';
import { describeFacts } from '../../shared/languages.ts';
import { formatCount, matchesQuery, plural } from '../../shared/wording.ts';
import { api } from '../state/api.ts';
import { useQuery } from '../state/library.ts';

/** Chooses one of the library's records other than `except`. */
const props = defineProps<{ except: string }>();
const chosen = defineModel<ListedLanguage>();

const MOST_LISTED = 50;
const group = useId();
const search = ref('');
const languages = useQuery(() => api('languages.list'));
const found = computed(() =>
  (languages.value ?? []).filter(
    (record) =>
      record.language !== props.except &&
      matchesQuery(`${record.name} ${describeFacts(record)}`, search.value),
  ),
);

/** Namesakes may differ in nothing else. */
const describe = (record: ListedLanguage): string =>
  [
    describeFacts(record),
    record.corpora && plural(record.corpora, 'corpus', 'corpora'),
    record.rows && plural(record.rows, 'row'),
    record.runs && plural(record.runs, 'run'),
  ]
    .filter(Boolean)
    .join(' · ');
</script>

<template>
  <input
    v-model="search"
    type="search"
    placeholder="Search"
    aria-label="Search records"
    @input="chosen = undefined"
  />
  <div class="records" role="radiogroup" aria-label="Records">
    <label v-for="record in found.slice(0, MOST_LISTED)" :key="record.language">
      <input
        type="radio"
        :name="group"
        :checked="chosen?.language === record.language"
        @change="chosen = record"
      />
      {{ record.name }} <span class="muted small">{{ describe(record) }}</span>
    </label>
    <p v-if="languages && found.length === 0" class="muted">No other record matches.</p>
    <p v-if="found.length > MOST_LISTED" class="muted small">
      Search to see the other {{ formatCount(found.length - MOST_LISTED) }}.
    </p>
  </div>
</template>

<style scoped>
.records {
  height: 220px;
  padding: 6px 10px;
  overflow-y: auto;
  border: 1px solid var(--line);
  border-radius: 7px;
}
label {
  display: flex;
  align-items: baseline;
  gap: 8px;
  padding-block: 3px;
}
</style>
