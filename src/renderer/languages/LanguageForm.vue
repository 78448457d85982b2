<script setup lang="ts">
import { ref } from 'vue';
import type { LanguageDetails } from '../../shared/api/languages.ts';
import { readNumber } from '../../shared/formats/cells.ts';
import type { LanguageFacts, LanguageRecord } from '../../shared/languages.ts';
import TextField from '../components/TextField.vue';
import { api } from '../state/api.ts';
import { refresh, useQuery } from '../state/library.ts';
import RecordAdvice from './RecordAdvice.vue';

const props = defineProps<{ record: LanguageDetails }>();

const FIELDS = {
  name: 'Name',
  iso: 'ISO 639-3',
  glottocode: 'Glottocode',
  family: 'Family',
  latitude: 'Latitude',
  longitude: 'Longitude',
};

async function change(changes: Partial<LanguageRecord>): Promise<void> {
  await api('languages.change', { language: props.record.language, changes });
  await refresh();
}

const commit = (field: keyof typeof FIELDS, text: string): Promise<void> =>
  change({
    [field]:
      text === '' && field !== 'name'
        ? null
        : field === 'latitude' || field === 'longitude'
          ? readNumber(text)
          : text,
  });

const query = ref('');
const entries = useQuery(
  async () => (query.value.trim() ? api('glottolog.search', { query: query.value }) : []),
  query,
);
const hasGlottolog = useQuery(() => api('glottolog.size'));

async function adopt({ iso, glottocode, family, latitude, longitude }: LanguageFacts): Promise<void> {
  query.value = '';
  await change({ iso, glottocode, family, ...(latitude !== null && { latitude, longitude }) });
}
</script>

<template>
  <section class="card stack close" :aria-label="record.name">
    <div class="fields">
      <template v-for="(label, field) in FIELDS" :key="field">
        <span>{{ label }}</span>
        <TextField :label :value="record[field]" :commit="(text) => commit(field, text)" />
      </template>
      <span>Colour</span>
      <div class="row">
        <input
          type="color"
          aria-label="Colour"
          :value="record.colour ?? '#000000'"
          @change="change({ colour: ($event.target as HTMLInputElement).value })"
        />
        <button v-if="record.colour" class="quiet" @click="change({ colour: null })">None</button>
        <span v-else class="muted small">of its name in figures</span>
      </div>
    </div>
    <RecordAdvice :record />
    <input
      v-if="hasGlottolog"
      v-model="query"
      type="search"
      placeholder="Take codes and place from Glottolog…"
      aria-label="Search Glottolog"
    />
    <div>
      <button
        v-for="entry in entries"
        :key="entry.glottocode!"
        class="quiet small entry"
        @click="adopt(entry)"
      >
        {{ entry.name }}
        <span class="muted">{{ entry.level }}, {{ entry.family }}, {{ entry.glottocode }}</span>
      </button>
    </div>
  </section>
</template>
