<script setup lang="ts">
import { computed } from 'vue';
import { groupColour } from '../../shared/figures/markers.ts';
import { clustersAt } from '../../shared/analysis/trees/dendrogram.ts';
import { cutHeight, rankCuts } from '../../shared/analysis/trees/entropy-cut.ts';
import { listSome, plural } from '../../shared/wording.ts';
import { figureTheme } from '../drawing/screen-style.ts';
import { useRunPage } from './scene.ts';

const { result, names, cut, scene, selected, select } = useRunPage();

const MOST_LISTED = 100;
const best = computed(() => rankCuts(result.value.tree).slice(0, 3));
const clusters = computed(() =>
  scene.value.cut === null ? [] : clustersAt(result.value.tree, scene.value.cut),
);
const labelsOf = (rows: number[]): string[] => rows.map((row) => result.value.tree.labels[row]);
const isSelected = (rows: number[]): boolean =>
  selected.value.size === rows.length && labelsOf(rows).every((label) => selected.value.has(label));
</script>

<template>
  <p v-if="cut === null" class="muted">These distances give no cut into groups.</p>
  <div v-else class="stack close">
    <h2>{{ plural(clusters.length, 'cluster') }}</h2>
    <ul aria-label="Clusters">
      <li v-for="(rows, k) in clusters.slice(0, MOST_LISTED)" :key="k">
        <button
          class="quiet small entry"
          :aria-pressed="isSelected(rows)"
          @click="select(isSelected(rows) ? [] : labelsOf(rows))"
        >
          <span class="swatch" :style="{ background: groupColour(figureTheme, k) }" />
          {{
            listSome(
              rows.map((row) => names[row]),
              8,
            )
          }}
        </button>
      </li>
      <li v-if="clusters.length > MOST_LISTED" class="muted small">
        and {{ clusters.length - MOST_LISTED }} more
      </li>
    </ul>
    <div class="row small">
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
ul {
  max-height: 240px;
  margin: 0 -7px;
  padding: 0;
  overflow-y: auto;
  list-style: none;
}
.swatch {
  flex: none;
  width: 10px;
  height: 10px;
  border-radius: 50%;
}
</style>
