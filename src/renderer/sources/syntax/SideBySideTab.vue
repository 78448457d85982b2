<script setup lang="ts">
import { computed } from 'vue';
import { isRooted } from '../../../shared/analysis/trees/tree-methods.ts';
import { distanceChoices } from '../../../shared/sources/distances.ts';
import { SYNTAX_DISTANCES } from '../../../shared/sources/syntax/distances.ts';
import { describeAlternative } from '../../../shared/sources/syntax/side-by-side.ts';
import CheckStatus from '../../run/CheckStatus.vue';
import { useRunPage } from '../../run/scene.ts';
import { useAnswer } from '../../state/answer.ts';
import { api } from '../../state/api.ts';
import AlternativeTree from './AlternativeTree.vue';

const { request } = useRunPage();
const alternatives = useAnswer(
  () => api('runs.sideBySide', request.value),
  () => request.value.linkage!,
);
const titles = distanceChoices(SYNTAX_DISTANCES);
const inMenuOrder = computed(() =>
  SYNTAX_DISTANCES.flatMap((name) => alternatives.value?.find(({ distance }) => distance === name) ?? []),
);
</script>

<template>
  <p class="muted">
    On a wide table the Steinhaus distance can follow the number of cells that are undefined in just one of
    two languages, more than their disagreements. That correlation is r. The other three leave such cells out.
    <template v-if="!isRooted(request.linkage!)">Each tree here is rooted at its midpoint.</template>
  </p>
  <CheckStatus :check="alternatives && {}" />
  <div class="alternatives">
    <section v-for="other in inMenuOrder" :key="other.distance" class="card stack close">
      <h2>{{ titles[other.distance] }}</h2>
      <p v-if="'problem' in other" class="warning">{{ other.problem }}</p>
      <template v-else>
        <p class="small">
          {{ describeAlternative(other, request.linkage!) }}
        </p>
        <AlternativeTree :alternative="other" />
      </template>
    </section>
  </div>
</template>

<style scoped>
.alternatives {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 12px;
}
@media (width < 1150px) {
  .alternatives {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
}
/* The trees start level, however long the words above them are. */
section {
  display: grid;
  grid-row: span 3;
  grid-template: subgrid / minmax(0, 1fr);
}
h2::first-letter {
  text-transform: uppercase;
}
</style>
