<script setup lang="ts">
import { PenTool } from '@lucide/vue';
import { computed } from 'vue';
import { FIGURE_KINDS, kindsOf, takes, type FigureKind } from '../../shared/figures/print/kinds.ts';
import { titlesOf } from '../../shared/wording.ts';
import MenuButton from '../components/MenuButton.vue';
import { useGrouping } from '../run/relatedness/grouping.ts';
import { useRunPage } from '../run/scene.ts';
import { openFigure } from './runs.ts';

const { run, result, request, projection, site, matrix } = useRunPage();
const { grouping } = useGrouping();

// A comparison and a pair have their own buttons, where the second run or language is chosen.
const kinds = computed(() =>
  kindsOf({ ...run.value, view: result.value.view }).filter(
    (kind) =>
      (!takes(kind, 'second') || takes(kind, 'characters')) && !takes(kind, 'others') && !takes(kind, 'pair'),
  ),
);

/** The figure starts as the run is being looked at. */
function make(kind: FigureKind): Promise<void> {
  return openFigure(run.value.name, {
    ...request.value,
    kind,
    projection: projection.value,
    site: (takes(kind, 'site') && site.value) || undefined,
    groups: takes(kind, 'groups') ? grouping.value : undefined,
    matrix: takes(kind, 'matrix') ? matrix.value : undefined,
  });
}
</script>

<template>
  <MenuButton :options="titlesOf(kinds, FIGURE_KINDS)" @choose="make"
    ><PenTool :size="15" />Make a figure</MenuButton
  >
</template>
