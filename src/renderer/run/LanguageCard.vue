<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed, useTemplateRef, watch } from 'vue';
import { RouterLink } from 'vue-router';
import { clustersAt } from '../../shared/analysis/trees/dendrogram.ts';
import { describePlace } from '../../shared/languages.ts';
import { plural } from '../../shared/wording.ts';
import FactList from '../components/FactList.vue';
import { useAnswer } from '../state/answer.ts';
import { api } from '../state/api.ts';
import NeighbourList from './NeighbourList.vue';
import { useRunPage } from './scene.ts';

/** Shown while just one language is selected. */
const { run, result, names, scene, groups, known, lineages, selected, select } = useRunPage();

const row = computed(() =>
  selected.value.size === 1 ? run.value.languages.findIndex(({ label }) => selected.value.has(label)) : -1,
);
const language = computed(() => run.value.languages[row.value]);
const contribution = useAnswer(
  async () =>
    language.value && api('languages.contribution', { run: run.value.run, label: language.value.label }),
  () => JSON.stringify(language.value ?? null),
);
const facts = computed(() => {
  const { label, name, iso, glottocode, latitude, longitude } = language.value;
  return {
    Label: label !== name && label,
    Codes: [iso, glottocode].filter(Boolean).join(', '),
    Family: known.value.families.find(({ rows }) => rows.includes(row.value))?.name,
    Place: latitude !== null && longitude !== null && describePlace(latitude, longitude),
    Script: contribution.value?.script,
    Data: contribution.value?.amount,
  };
});
const cluster = computed(() => {
  if (scene.value.cut === null) return undefined;
  const clusters = clustersAt(result.value.tree, scene.value.cut);
  const place = clusters.findIndex((rows) => rows.includes(row.value));
  return {
    name: groups.value.nameOf(clusters[place]),
    labels: clusters[place].map((member) => result.value.tree.labels[member]),
  };
});

/** It heads a column, which may have been scrolled to the name that was clicked. */
const card = useTemplateRef('card');
watch(row, () => card.value?.closest('.aside')?.scrollTo(0, 0), { flush: 'post' });
</script>

<template>
  <section v-if="language" ref="card" class="card stack close small" aria-label="Selected language">
    <div class="heading">
      <h2 class="grow">{{ names[row] }}</h2>
      <button class="quiet" aria-label="Close the card" @click="select([])"><X :size="15" /></button>
    </div>
    <FactList :facts />
    <p v-if="lineages[row]?.length > 1" class="muted">In Glottolog: {{ lineages[row].join(' › ') }}</p>
    <p v-if="cluster?.labels.length === 1">It is alone in its cluster.</p>
    <button v-else-if="cluster" class="quiet entry cluster" @click="select(cluster.labels)">
      In a cluster of {{ plural(cluster.labels.length, 'language') }}{{ cluster.name && `: ${cluster.name}` }}
    </button>
    <NeighbourList :row />
    <RouterLink :to="{ path: '/languages', query: { record: language.language } }"
      >Open its record</RouterLink
    >
  </section>
</template>

<style scoped>
.card {
  flex: none;
  padding: 8px 12px 12px;
  border-color: var(--accent);
  overflow-wrap: anywhere;
}
.heading {
  display: flex;
  align-items: baseline;
}
button.quiet.entry.cluster {
  margin-left: -7px;
  color: var(--accent-ink);
  text-decoration: underline;
}
.facts {
  gap: 2px 10px;
}
</style>
