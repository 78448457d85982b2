<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { RouterLink } from 'vue-router';
import { describeRun, describeStatus, searchText } from '../../shared/reporting/run.ts';
import type { RunSummary } from '../../shared/runs/run.ts';
import { sourceName, SOURCES } from '../../shared/sources/index.ts';
import type { SourceName } from '../../shared/sources/methods.ts';
import { formatCount, formatDate, matchesQuery, plural, titlesOf } from '../../shared/wording.ts';
import ChoiceField from '../components/ChoiceField.vue';
import DeleteButton from '../components/DeleteButton.vue';
import { api } from '../state/api.ts';

const props = defineProps<{ runs: RunSummary[] }>();

const FROM = { all: 'any', ...titlesOf(Object.keys(SOURCES) as SourceName[], SOURCES) };
const STATES = { all: 'any', finished: 'finished', unfinished: 'not finished' };
/** Only one page is ever drawn, so that a long history costs no more than a short one. */
const PAGE = 25;

const search = ref('');
const source = ref<keyof typeof FROM>('all');
const state = ref<keyof typeof STATES>('all');
const texts = computed(() => props.runs.map(searchText));
const found = computed(() =>
  props.runs.filter(
    (run, k) =>
      ['all', sourceName(run.method)].includes(source.value) &&
      ['all', run.status === 'finished' ? 'finished' : 'unfinished'].includes(state.value) &&
      (search.value === '' || matchesQuery(texts.value[k], search.value)),
  ),
);
const wantedPage = ref(0);
watch([search, source, state], () => (wantedPage.value = 0));
const lastPage = computed(() => Math.max(0, Math.ceil(found.value.length / PAGE) - 1));
const page = computed(() => Math.min(wantedPage.value, lastPage.value));
const shown = computed(() => found.value.slice(page.value * PAGE, (page.value + 1) * PAGE));
</script>

<template>
  <div class="card stack close">
    <div class="row">
      <input
        v-model="search"
        class="grow"
        type="search"
        placeholder="Search names and notes"
        aria-label="Search runs"
      />
      <ChoiceField v-model="source" label="From" :options="FROM" />
      <ChoiceField v-model="state" label="Status" :options="STATES" />
    </div>
    <table class="list" aria-label="History">
      <thead>
        <tr>
          <th>Run</th>
          <th class="number">Languages</th>
          <th>Status</th>
          <th>Started</th>
          <th><span class="unseen">Actions</span></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="run in shown" :key="run.run">
          <td>
            <RouterLink :to="`/runs/${run.run}`">{{ run.name }}</RouterLink>
            <p class="muted small">
              {{ describeRun(run) }}{{ run.method.imported && ' · from a supplement' }}
            </p>
            <p v-if="run.annotation" class="small">{{ run.annotation }}</p>
          </td>
          <td class="number">{{ formatCount(run.size) }}</td>
          <td>
            <span :class="['status small', run.status]">{{ describeStatus(run) }}</span>
          </td>
          <td class="muted">{{ formatDate(run.created) }}</td>
          <td class="number">
            <DeleteButton
              :name="run.name"
              :set-deleted="(deleted) => api('runs.setDeleted', { run: run.run, deleted })"
            />
          </td>
        </tr>
      </tbody>
    </table>
    <p v-if="found.length === 0" class="empty">No run matches.</p>
    <div v-if="lastPage > 0" class="row">
      <p class="muted grow" aria-live="polite">
        Page {{ page + 1 }} of {{ lastPage + 1 }}, {{ plural(found.length, 'run') }}
      </p>
      <button data-repeats :disabled="page === 0" @click="wantedPage = page - 1">Newer</button>
      <button data-repeats :disabled="page === lastPage" @click="wantedPage = page + 1">Older</button>
    </div>
  </div>
</template>

<style scoped>
.status {
  padding: 3px 9px;
  border-radius: 12px;
  background: var(--sunken);
  white-space: nowrap;
}
.finished {
  background: var(--accent-wash);
  color: var(--accent-ink);
}
.running,
.paused {
  background: var(--warning-wash);
  color: var(--warning);
}
.failed {
  background: var(--danger-wash);
  color: var(--danger);
}
</style>
