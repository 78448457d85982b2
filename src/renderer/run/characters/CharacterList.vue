<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { characterTitle } from '../../../shared/analysis/characters/characters.ts';
import { consistency, retention, type History } from '../../../shared/analysis/characters/parsimony.ts';
import type { Reconstruction } from '../../../shared/analysis/characters/reconstruction.ts';
import { formatIndex, INDICES } from '../../../shared/reporting/characters.ts';
import { formatCount, matchesQuery } from '../../../shared/wording.ts';

const { found } = defineProps<{ found: Reconstruction }>();
const chosen = defineModel<string>({ required: true });

const STEP = 100;
const COLUMNS = {
  Character: (_: History, place: number) => place,
  Steps: ({ steps }: History) => steps,
  Consistency: consistency,
  Retention: retention,
};
type Column = keyof typeof COLUMNS;

const search = ref('');
const order = ref<{ by: Column; falling: boolean }>({ by: 'Character', falling: false });
const sortBy = (by: Column): void =>
  void (order.value = { by, falling: by === order.value.by ? !order.value.falling : by !== 'Character' });

/** Those without an index come last either way. */
const listed = computed(() => {
  const { by, falling } = order.value;
  const last = Number.MAX_SAFE_INTEGER;
  return found.histories
    .map((history, place) => ({ history, key: COLUMNS[by](history, place) }))
    .filter(({ history }) => matchesQuery(characterTitle(history), search.value))
    .map(({ history, key }) => ({ history, key: key === null ? last : falling ? -key : key }))
    .sort((a, b) => a.key - b.key)
    .map(({ history }) => history);
});
const shown = ref(STEP);
watch(listed, () => (shown.value = STEP));
</script>

<template>
  <section class="card stack close">
    <div class="row">
      <h2 class="grow">Choose a {{ found.noun }}</h2>
      <input v-model="search" type="search" aria-label="Search the characters" placeholder="Search" />
    </div>
    <div class="scroller">
      <table class="list" aria-label="Characters">
        <thead>
          <tr>
            <th
              v-for="(_, by) in COLUMNS"
              :key="by"
              :class="{ number: by !== 'Character' }"
              :aria-sort="by === order.by ? (order.falling ? 'descending' : 'ascending') : undefined"
            >
              <button class="quiet small" data-repeats @click="sortBy(by)">
                {{ by }}<span v-if="by === order.by" aria-hidden="true">{{ order.falling ? '↓' : '↑' }}</span>
              </button>
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(one, k) in listed.slice(0, shown)" :key="k">
            <td>
              <button
                class="quiet small entry"
                :aria-pressed="one.label === chosen"
                @click="chosen = one.label"
              >
                {{ characterTitle(one) }}
              </button>
            </td>
            <td class="number">{{ one.steps }}</td>
            <td class="number">{{ formatIndex(consistency(one)) }}</td>
            <td class="number">{{ formatIndex(retention(one)) }}</td>
          </tr>
        </tbody>
      </table>
      <button v-if="listed.length > shown" data-repeats class="small" @click="shown += STEP">
        Show more of the {{ formatCount(listed.length) }}
      </button>
    </div>
    <p class="muted small">{{ INDICES }}</p>
  </section>
</template>

<style scoped>
.scroller {
  max-height: 250px;
  overflow-y: auto;
}
.list th {
  position: sticky;
  top: 0;
  padding: 0;
  background: var(--paper);
}
.list td {
  padding: 0 10px 0 0;
}
</style>
