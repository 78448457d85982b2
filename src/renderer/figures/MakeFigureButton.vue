<script setup lang="ts">
import { PenTool } from '@lucide/vue';
import { computed } from 'vue';
import { KIND_TITLES, kindsOf, takes, type FigureKind } from '../../shared/figures/print/kinds.ts';
import { clustersAt } from '../../shared/analysis/trees/dendrogram.ts';
import { defaultCut } from '../../shared/analysis/trees/entropy-cut.ts';
import { titlesOf } from '../../shared/wording.ts';
import MenuButton from '../components/MenuButton.vue';
import { useRunView } from '../run/scene.ts';
import { openFigure } from './runs.ts';

const { run, result, request, cut, projection, matrix } = useRunView();

// A comparison and a pair have their own buttons, where the second run or language is chosen.
const kinds = computed(() =>
  kindsOf(run.value).filter((kind) => !takes(kind, 'second') && !takes(kind, 'pair')),
);

/** The figure starts as the run is being looked at. */
function make(kind: FigureKind): Promise<void> {
  const { tree } = result.value;
  return openFigure(run.value.name, {
    ...request.value,
    kind,
    cut: cut.value === defaultCut(tree) ? 'best' : clustersAt(tree, cut.value!).length,
    projection: projection.value,
    matrix: takes(kind, 'matrix') ? matrix.value : undefined,
  });
}
</script>

<template>
  <MenuButton :options="titlesOf(kinds, KIND_TITLES)" @choose="make"
    ><PenTool :size="15" />Make a figure</MenuButton
  >
</template>
