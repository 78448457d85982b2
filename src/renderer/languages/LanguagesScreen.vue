<script setup lang="ts">
import { computed, ref } from 'vue';
import { formatCount, matchesQuery } from '../../shared/wording.ts';
import ScreenHeader from '../components/ScreenHeader.vue';
import { api } from '../state/api.ts';
import { useQuery } from '../state/library.ts';
import GlottologCard from './GlottologCard.vue';
import LanguageForm from './LanguageForm.vue';

const MOST_LISTED = 300;
const languages = useQuery(() => api('languages.list'));
const search = ref('');
const chosen = ref('');
const found = computed(() =>
  (languages.value ?? []).filter(({ name, iso, glottocode, family }) =>
    matchesQuery([name, iso, glottocode, family].join(' '), search.value),
  ),
);
const record = computed(() => languages.value?.find(({ language }) => language === chosen.value));
</script>

<template>
  <div class="stack">
    <ScreenHeader
      title="Languages"
      subtitle="One record for each language, dialect or stage, shared by its corpora and table rows."
    >
      <input v-model="search" type="search" placeholder="Search" aria-label="Search languages" />
    </ScreenHeader>
    <div class="layout">
      <div class="card">
        <p v-if="languages?.length === 0" class="empty">
          A record is made for each corpus, table row or matrix row that you add.
        </p>
        <table v-else class="list" aria-label="Languages">
          <thead>
            <tr>
              <th>Name</th>
              <th>Codes</th>
              <th>Family</th>
              <th>Place</th>
              <th class="number">Corpora</th>
              <th class="number">Runs</th>
            </tr>
          </thead>
          <tbody>
            <tr
              v-for="{
                language,
                name,
                iso,
                glottocode,
                family,
                latitude,
                longitude,
                colour,
                corpora,
                runs,
              } in found.slice(0, MOST_LISTED)"
              :key="language"
            >
              <td>
                <button
                  class="quiet entry"
                  :aria-pressed="chosen === language"
                  :style="{ color: colour ?? undefined }"
                  @click="chosen = language"
                >
                  {{ name }}
                </button>
              </td>
              <td class="muted small">{{ iso }} {{ glottocode }}</td>
              <td class="small">{{ family }}</td>
              <td class="muted small">
                {{ latitude === null ? '' : `${latitude.toFixed(1)}, ${longitude?.toFixed(1)}` }}
              </td>
              <td class="number">{{ corpora || '' }}</td>
              <td class="number">{{ runs || '' }}</td>
            </tr>
          </tbody>
        </table>
        <p v-if="found.length > MOST_LISTED" class="muted">
          Search to see the other {{ formatCount(found.length - MOST_LISTED) }}.
        </p>
      </div>
      <div class="stack aside">
        <LanguageForm v-if="record" :key="record.language" :record />
        <GlottologCard />
      </div>
    </div>
  </div>
</template>

<style scoped>
.layout {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 340px;
  align-items: start;
  gap: 9px;
}
.list :is(td, th) {
  padding: 2px 6px;
}
</style>
