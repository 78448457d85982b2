<script setup lang="ts">
import { computed, ref } from 'vue';
import { RouterLink, useRouter } from 'vue-router';
import type { Comparand } from '../../../shared/api/comparisons.ts';
import { formatDate, matchesQuery, plural } from '../../../shared/wording.ts';
import DeleteButton from '../../components/DeleteButton.vue';
import FileButton from '../../components/FileButton.vue';
import { uploadTree } from '../../sources/tree/tree-upload.ts';
import { api } from '../../state/api.ts';
import type { ChosenFile } from '../../state/files.ts';
import { useQuery } from '../../state/library.ts';
import { notify } from '../../state/notices.ts';
import { useRunPage } from '../scene.ts';
import ComparisonView from './ComparisonView.vue';

const MOST_LISTED = 30;
const { run, request, remembered } = useRunPage();
const compared = remembered<{ second?: Comparand }>('comparison', {});
const second = computed({ get: () => compared.value.second, set: (second) => (compared.value = { second }) });
const search = ref('');
const runs = useQuery(() => api('runs.list'));
const trees = useQuery(() => api('trees.list'));
const hasGlottolog = useQuery(() => api('glottolog.size'));
const others = computed(() =>
  (runs.value ?? [])
    .filter(
      (other) =>
        other.status === 'finished' &&
        other.view &&
        other.run !== run.value.run &&
        matchesQuery(other.name, search.value),
    )
    .slice(0, MOST_LISTED),
);

async function importTree(chosen: ChosenFile[]): Promise<void> {
  const { id, notes } = await api('trees.add', await uploadTree(chosen));
  for (const text of notes) notify({ kind: 'warning', text });
  second.value = { tree: id };
}

const router = useRouter();
const openAsRun = async (tree: string): Promise<unknown> =>
  router.push(`/runs/${(await api('runs.startTree', { from: { tree } })).run}`);
</script>

<template>
  <ComparisonView :key="JSON.stringify(request)" v-if="second" :second @back="second = undefined" />
  <div v-else class="columns">
    <section class="card stack close">
      <div class="row">
        <h2 class="grow">With another run</h2>
        <input v-model="search" type="search" placeholder="Search" aria-label="Search runs" />
      </div>
      <div>
        <button
          v-for="other in others"
          :key="other.run"
          class="quiet entry"
          @click="second = { run: other.run }"
        >
          {{ other.name }}
          <span class="muted small"
            >{{ plural(other.size, 'language') }}, {{ formatDate(other.created) }}</span
          >
        </button>
      </div>
      <p v-if="others.length === 0" class="muted">There is no other finished run.</p>
    </section>
    <div class="stack">
      <section class="card stack close">
        <h2>With the accepted classification</h2>
        <div v-if="hasGlottolog"><button @click="second = 'glottolog'">Glottolog</button></div>
        <p v-else class="muted">
          Add Glottolog on the <RouterLink to="/languages">Languages screen</RouterLink> first.
        </p>
      </section>
      <section class="card stack close">
        <h2>With a published tree</h2>
        <div v-for="{ id, name, leaves } in trees" :key="id" class="imported">
          <button class="quiet entry" @click="second = { tree: id }">
            {{ name }} <span class="muted small">{{ plural(leaves, 'language') }}</span>
          </button>
          <button class="quiet" :aria-label="`Open ${name} as a run`" @click="openAsRun(id)">Open</button>
          <DeleteButton :name :set-deleted="(deleted) => api('trees.setDeleted', { id, deleted })" />
        </div>
        <div><FileButton multiple @chosen="importTree">Import a tree</FileButton></div>
        <p class="muted small">
          Newick or NEXUS. Choose a table of its glottocodes together with it, and more languages will match.
        </p>
      </section>
    </div>
  </div>
</template>

<style scoped>
button.quiet.entry {
  flex-wrap: wrap;
  row-gap: 0;
}
.imported {
  display: flex;
}
</style>
