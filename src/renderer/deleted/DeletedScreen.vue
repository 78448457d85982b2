<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import type { DeletedThing, Erasure } from '../../shared/api/library.ts';
import { describeUsers } from '../../shared/library-wording.ts';
import { formatCount, formatDate, matchesQuery } from '../../shared/wording.ts';
import ScreenHeader from '../components/ScreenHeader.vue';
import { api } from '../state/api.ts';
import { refresh, useQuery } from '../state/library.ts';
import { notify } from '../state/notices.ts';
import EraseDialog from './EraseDialog.vue';
import ErasureReport from './ErasureReport.vue';

const MOST_SHOWN = 200;

const things = useQuery(() => api('deleted.list', {}));
const query = ref('');
const found = computed(
  () => things.value?.filter(({ kind, name }) => matchesQuery(`${kind} ${name}`, query.value)) ?? [],
);
/** What the user is being asked about. Whatever is deleted meanwhile is not erased with it. */
const asking = shallowRef<DeletedThing[]>();
const erasure = shallowRef<Erasure>();

async function restore({ id, name }: DeletedThing): Promise<void> {
  await api('deleted.restore', { ids: [id] });
  notify({ kind: 'done', text: `Restored ${name}.` });
  await refresh();
}

async function ask(chosen: DeletedThing[]): Promise<void> {
  asking.value = await api('deleted.list', { ids: chosen.map(({ id }) => id) });
}

function report(result: Erasure): void {
  [asking.value, erasure.value] = [undefined, result];
}
</script>

<template>
  <div class="stack">
    <ScreenHeader title="Deleted" subtitle="What you delete stays in the library until you erase it.">
      <input v-if="things?.length" v-model="query" type="search" aria-label="Search" placeholder="Search" />
      <button class="danger" :disabled="!found.length" @click="ask(found)">
        {{ query ? 'Erase these…' : 'Erase all…' }}
      </button>
    </ScreenHeader>
    <ErasureReport v-if="erasure" :erasure />
    <div v-if="found.length" class="card">
      <table class="list" aria-label="Deleted">
        <thead>
          <tr>
            <th>Name</th>
            <th>Kind</th>
            <th>Deleted</th>
            <th><span class="unseen">Actions</span></th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="thing in found.slice(0, MOST_SHOWN)" :key="thing.id">
            <td>
              <strong>{{ thing.name }}</strong>
              <p v-if="thing.neededBy.length" class="muted small">
                Still needed by {{ describeUsers(thing) }}
              </p>
            </td>
            <td class="kind">{{ thing.kind }}</td>
            <td class="muted when">{{ formatDate(thing.deleted!) }}</td>
            <td class="number">
              <button :aria-label="`Restore ${thing.name}`" @click="restore(thing)">Restore</button>
              <button class="quiet" :aria-label="`Erase ${thing.name}`" @click="ask([thing])">Erase…</button>
            </td>
          </tr>
        </tbody>
      </table>
      <p v-if="found.length > MOST_SHOWN" class="muted small">
        These are the latest {{ MOST_SHOWN }} of {{ formatCount(found.length) }}. Search for the others.
      </p>
    </div>
    <p v-else-if="things" class="card empty">
      {{
        things.length
          ? 'Nothing deleted has that name.'
          : 'Nothing is deleted. Whatever you delete can be restored here.'
      }}
    </p>
    <EraseDialog v-if="asking" :things="asking" @erased="report" @close="asking = undefined" />
  </div>
</template>

<style scoped>
strong {
  font-weight: 600;
  overflow-wrap: anywhere;
}
.kind::first-letter {
  text-transform: uppercase;
}
.when {
  white-space: nowrap;
}
td button + button {
  margin-left: 6px;
}
</style>
