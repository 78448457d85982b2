<script setup lang="ts">
import { fromTree } from '../../../shared/figures/trees/drawn-tree.ts';
import { rectangularTree } from '../../../shared/figures/trees/rectangular.ts';
import { DISTANCE_TITLES } from '../../../shared/runs/describe.ts';
import { toTree } from '../../../shared/analysis/trees/tree.ts';
import FigureView from '../../drawing/FigureView.vue';
import { api } from '../../state/api.ts';
import { useQuery } from '../../state/library.ts';
import { useRunView } from '../../run/scene.ts';

const { request, names, selected, select } = useRunView();
const alternatives = useQuery(
  () => api('runs.sideBySide', request.value),
  () => request.value.linkage,
);
</script>

<template>
  <p class="muted">
    On a wide table the Steinhaus distance can follow the number of cells that are undefined in just one of
    two languages, more than their disagreements. That correlation is r.
  </p>
  <div class="three">
    <section v-for="other in alternatives" :key="other.distance" class="card stack close">
      <h2>{{ DISTANCE_TITLES[other.distance] }}</h2>
      <p v-if="'problem' in other" class="warning">{{ other.problem }}</p>
      <template v-else>
        <p class="small">
          c = {{ other.cophenetic?.toFixed(4) ?? 'none' }}, r =
          {{ other.followsUndefined?.toFixed(2) ?? 'none' }}<br />
          <span class="muted"
            >Robinson-Foulds distance to Steinhaus: {{ other.robinsonFoulds ?? 'none' }}</span
          >
        </p>
        <FigureView
          :label="`${DISTANCE_TITLES[other.distance]} tree`"
          :draw="
            (style) =>
              rectangularTree(
                {
                  tree: fromTree(toTree(other.tree), 'lengths'),
                  names,
                  selected,
                  axisTitle: 'Half the distance',
                },
                { ...style, fontSize: 6.5 },
              )
          "
          @select="select"
        />
      </template>
    </section>
  </div>
</template>

<style scoped>
.three {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 12px;
}
</style>
