<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue';
import { computed, ref } from 'vue';
import { useRoute } from 'vue-router';
import { formatCount, matchesQuery } from '../../shared/wording.ts';
import ScreenHeader from '../components/ScreenHeader.vue';
import { api } from '../state/api.ts';
import { revision, useQuery } from '../state/library.ts';
import GlottologCard from './GlottologCard.vue';
import LanguageForm from './LanguageForm.vue';
import UseList from './UseList.vue';

const MOST_LISTED = 300;
const languages = useQuery(() => api('languages.list'));
const search = ref('');
const chosen = ref(String(useRoute().query.record ?? ''));
const found = computed(() =>
  (languages.value ?? []).filter(({ name, iso, glottocode, family }) =>
    matchesQuery([name, iso, glottocode, family].join(' '), search.value),
  ),
);
const record = useQuery(
  // It may have been merged away.
  () => api('languages.get', { language: chosen.value }).catch(() => undefined),
  () => chosen.value + revision.value,
);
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
              <th class="lesser">Place</th>
              <th class="number">Corpora</th>
              <th class="number">Rows</th>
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
                rows,
                runs,
                doubt,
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
              <td class="muted small">
                {{ iso }} {{ glottocode }}
                <span v-if="doubt" class="doubt" role="img" :aria-label="doubt" :title="doubt"
                  ><TriangleAlert :size="14"
                /></span>
              </td>
              <td class="small">{{ family }}</td>
              <td class="muted small lesser">
                {{
                  latitude === null || longitude === null
                    ? ''
                    : `${latitude.toFixed(1)}, ${longitude.toFixed(1)}`
                }}
              </td>
              <td class="number">{{ corpora || '' }}</td>
              <td class="number">{{ rows || '' }}</td>
              <td class="number">{{ runs || '' }}</td>
            </tr>
          </tbody>
        </table>
        <p v-if="found.length > MOST_LISTED" class="muted">
          Search to see the other {{ formatCount(found.length - MOST_LISTED) }}.
        </p>
      </div>
      <div class="stack aside">
        <div v-if="record" :key="record.language" class="stack">
          <LanguageForm :record /> <UseList :record @merged="chosen = $event" />
        </div>
        <GlottologCard />
      </div>
    </div>
  </div>
</template>

<style scoped>
.layout {
  display: grid;
  grid-template-columns: minmax(0, 1fr) min(340px, 42%);
  align-items: start;
  gap: 9px;
}
.doubt {
  color: var(--warning);
  vertical-align: middle;
}
.list :is(td, th) {
  padding: 2px 6px;
}
/* The record beside the list has them too. */
@media (width < 1150px) {
  .lesser,
  .number {
    display: none;
  }
}
</style>
