<script setup lang="ts">
import { computed } from 'vue';
import { pivotTrees } from '../../../shared/figures/trees/pivot-gallery.ts';
import { rectangularTree } from '../../../shared/figures/trees/rectangular.ts';
import type { PivotTest } from '../../../shared/sources/syntax/resampling.ts';
import type { Result } from '../../../shared/runs/result.ts';
import FigureView from '../../drawing/FigureView.vue';

const props = defineProps<{ result: Result; pivots: PivotTest; names: string[] }>();
const selected = defineModel<ReadonlySet<string>>('selected', { required: true });

const gallery = computed(() => pivotTrees(props.result, props.pivots));
</script>

<template>
  <section class="card stack close">
    <h2>The first trees of each class</h2>
    <p class="muted small">A thick branch is one that the unperturbed tree lacks.</p>
    <div class="gallery">
      <div v-for="{ title, tree, robinsonFoulds } in gallery" :key="title">
        <p class="small">
          <strong>{{ title }}</strong> <span class="muted">Robinson-Foulds {{ robinsonFoulds }}</span>
        </p>
        <FigureView
          :label="title"
          :draw="
            (style) => rectangularTree({ tree, names, selected }, { ...style, fontSize: 6, lineWidth: 0.6 })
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
