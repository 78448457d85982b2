<script setup lang="ts">
import { phylogram } from '../../../shared/figures/phylogram.ts';
import { PIVOT_CLASSES, type PivotTest } from '../../../shared/syntax/resampling.ts';
import type { Dendrogram } from '../../../shared/trees/dendrogram.ts';
import { nodesOnlyIn } from '../../../shared/trees/splits.ts';
import { toTree } from '../../../shared/trees/tree.ts';
import FigureView from '../../figures/FigureView.vue';

const props = defineProps<{ tree: Dendrogram; pivots: PivotTest; names: string[] }>();
const selected = defineModel<ReadonlySet<string>>('selected', { required: true });

const gallery = props.pivots.gallery.map(({ pivot, merges }) => {
  const tree = toTree({ labels: props.tree.labels, merges });
  const title = `Pivot ${pivot + 1}, class ${PIVOT_CLASSES[props.pivots.classOf[pivot]]}`;
  return {
    title,
    tree,
    distance: props.pivots.distances[pivot],
    marked: new Set(nodesOnlyIn(tree, toTree(props.tree))),
  };
});
</script>

<template>
  <section class="card stack close">
    <h2>The first trees of each class</h2>
    <p class="muted small">A thick branch is one that the unperturbed tree lacks.</p>
    <div class="gallery">
      <div v-for="{ title, tree, marked, distance } in gallery" :key="title">
        <p class="small">
          <strong>{{ title }}</strong> <span class="muted">Robinson-Foulds {{ distance }}</span>
        </p>
        <FigureView
          :label="title"
          :draw="
            (style) => phylogram({ tree, names, marked, selected }, { ...style, fontSize: 6, lineWidth: 0.6 })
          "
          @select="selected = new Set($event)"
        />
      </div>
    </div>
  </section>
</template>

<style scoped>
.gallery {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(280px, 1fr));
  gap: 16px;
}
</style>
