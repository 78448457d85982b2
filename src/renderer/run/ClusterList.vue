<script setup lang="ts">
import { Copy } from '@lucide/vue';
import { computed } from 'vue';
import { clustersAt } from '../../shared/analysis/trees/dendrogram.ts';
import { cutHeight, rankCuts } from '../../shared/analysis/trees/entropy-cut.ts';
import { formatCount, plural } from '../../shared/wording.ts';
import { useCladeRows } from './clade-rows.ts';
import CladeText from './CladeText.vue';
import GroupSwatch from './groups/GroupSwatch.vue';
import MemberList from './MemberList.vue';
import { useRunPage } from './scene.ts';

const { result, cut, scene, selected, colouring } = useRunPage();

const MOST_NAMED = 8;
/** With more clusters than this, they can be searched. */
const FEW = 8;
const best = computed(() => rankCuts(result.value.tree).slice(0, 3));
const clusters = computed(() => {
  const { tree } = result.value;
  return (scene.value.cut === null ? [] : clustersAt(tree, scene.value.cut)).map((rows, place) => ({
    place,
    members: rows.map((row) => tree.labels[row]),
  }));
});
const { query, shown, listed, listMore, describe, isSelected, toggle, copy } = useCladeRows(clusters);
</script>

<template>
  <p v-if="cut === null" class="muted">These distances give no cut into groups.</p>
  <div v-else class="stack close">
    <div class="row">
      <h2 class="grow">{{ plural(clusters.length, 'cluster') }}</h2>
      <button
        class="quiet small"
        aria-label="Copy the groups"
        title="Copy them with all their members"
        @click="copy('cluster', { Cluster: ({ place }) => String(place + 1) })"
      >
        <Copy :size="14" />Copy
      </button>
    </div>
    <input
      v-if="clusters.length > FEW || query"
      v-model="query"
      class="small"
      type="search"
      placeholder="Find a language or family"
      aria-label="The cluster with the language"
    />
    <div class="clusters">
      <ul aria-label="Clusters">
        <li v-for="cluster in listed" :key="cluster.place">
          <button class="quiet small entry" :aria-pressed="isSelected(cluster)" @click="toggle(cluster)">
            <GroupSwatch v-if="colouring.by === 'cut'" class="swatch" :look="cluster.place" />
            <CladeText v-bind="describe(cluster, cluster.members.length > MOST_NAMED ? 3 : MOST_NAMED)" />
          </button>
        </li>
      </ul>
      <p v-if="shown.length === 0" class="muted small">No cluster has such a language.</p>
      <button v-if="shown.length > listed.length" class="small" data-repeats @click="listMore">
        Show more of the {{ formatCount(shown.length) }}
      </button>
    </div>
    <MemberList v-if="selected.size > MOST_NAMED" />
    <div class="row small cuts">
      <span class="muted">Best cuts</span>
      <button
        v-for="plateau in best"
        :key="plateau.clusters"
        :aria-pressed="plateau.clusters === clusters.length"
        :aria-label="`Cut into ${plateau.clusters}`"
        @click="cut = cutHeight(plateau)"
      >
        {{ plateau.clusters }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.clusters {
  max-height: 240px;
  margin: 0 -7px;
  overflow-y: auto;
}
ul {
  padding: 0;
  list-style: none;
}
.swatch {
  align-self: start;
  margin-top: 2px;
}
.cuts {
  gap: 5px;
}
.cuts button {
  padding: 0 9px;
}
</style>
