<script setup lang="ts">
import { computed } from 'vue';
import { characterTitle } from '../../../shared/analysis/characters/characters.ts';
import type { Reconstruction } from '../../../shared/analysis/characters/reconstruction.ts';
import { placeOf } from '../../../shared/analysis/matrices/geography.ts';
import { leavesUnder } from '../../../shared/analysis/trees/tree.ts';
import type { Comparand } from '../../../shared/api/comparisons.ts';
import type { Figure } from '../../../shared/figures/figure.ts';
import { legend } from '../../../shared/figures/legend.ts';
import { languageMap } from '../../../shared/figures/map.ts';
import type { FigureKind } from '../../../shared/figures/print/kinds.ts';
import type { FigureStyle } from '../../../shared/figures/style.ts';
import {
  countedTree,
  paintedTree,
  soleStates,
  stateEntries,
} from '../../../shared/figures/trees/character-tree.ts';
import { cladeNode } from '../../../shared/figures/trees/drawn-tree.ts';
import { treeWindow } from '../../../shared/figures/screen/tree-window.ts';
import {
  characterCaveats,
  COUNTS_KEY,
  describeDashes,
  describeFit,
  describeSteps,
  HISTORY_KEY,
} from '../../../shared/reporting/characters.ts';
import { OUTLINES } from '../../../shared/reporting/maps.ts';
import { screenMap } from '../../drawing/base-map.ts';
import FigureView from '../../drawing/FigureView.vue';
import { tallest } from '../../drawing/screen-style.ts';
import { openFigure } from '../../figures/runs.ts';
import { useRunPage } from '../scene.ts';
import BranchCard from './BranchCard.vue';
import CharacterList from './CharacterList.vue';

const { found, on } = defineProps<{ found: Reconstruction; on?: Comparand }>();
const { run, names, request, selected, select, projection, remembered } = useRunPage();
const tipNames = computed(() => found.rows.map((row) => names.value[row]));

const chosen = remembered('character', '');
const history = computed(() => found.histories.find(({ label }) => label === chosen.value));

/** The page's selection, where that is a clade of this tree. */
const node = computed({
  get(): number | undefined {
    const tips = found.tree.labels.flatMap((label, tip) => (selected.value.has(label) ? tip : []));
    return tips.length ? cladeNode(found.tree, new Set(tips)) : undefined;
  },
  set: (top) =>
    select(top === undefined ? [] : leavesUnder(found.tree, top).map((tip) => found.tree.labels[tip])),
});

const treeData = computed(() =>
  history.value ? paintedTree(found, history.value, tipNames.value) : countedTree(found, tipNames.value),
);
const drawTree = (style: FigureStyle): Figure =>
  treeWindow({ ...treeData.value, selected: selected.value }, style, tallest.value);

function drawKey(style: FigureStyle): Figure {
  const { marks, height } = legend(stateEntries(history.value!), style);
  return { marks, height, width: style.width, plot: { left: 0, top: 0, width: style.width, height } };
}

const mapped = computed(() => {
  const groups = history.value ? soleStates(history.value) : [];
  const places = found.rows.map((row, tip) =>
    groups[tip] === undefined ? null : placeOf(run.value.languages[row]),
  );
  return places.some(Boolean) && { groups: groups.slice(0, places.length), places };
});
function drawMap(style: FigureStyle): Figure | undefined {
  if (!mapped.value) return undefined;
  const { groups, places } = mapped.value;
  const cast = { labels: found.tree.labels, names: tipNames.value, groups, selected: selected.value };
  const content = { places, projection: projection.value, regions: false };
  return screenMap(content, cast, (baseOf) => languageMap(content, cast, { ...style, fontSize: 7 }, baseOf));
}

const makeFigure = (kind: FigureKind, characters?: string[]): Promise<void> =>
  openFigure(run.value.name, { ...request.value, kind, second: on, characters });
</script>

<template>
  <section class="card stack close">
    <div class="row">
      <h2 class="grow" data-testid="fit">{{ describeFit(found) }}</h2>
      <button @click="makeFigure('characters')">Figure of tree and table</button>
    </div>
    <p class="muted small">{{ characterCaveats(found, names).join(' ') }}</p>
  </section>
  <div class="columns">
    <section class="card stack close">
      <template v-if="history">
        <h2>{{ characterTitle(history) }}</h2>
        <p>{{ describeSteps(history) }}</p>
        <div class="row">
          <button @click="makeFigure('character-history', [history.label])">Figure of this history</button>
          <button @click="chosen = ''">Show all changes</button>
        </div>
        <FigureView class="key" :label="`The states: ${history.states.join(', ')}`" :draw="drawKey" />
      </template>
      <h2 v-else>Changes on each branch</h2>
      <p class="muted small">
        {{ history ? HISTORY_KEY : COUNTS_KEY }} {{ describeDashes(found) }} Click a branch to list its
        changes.
      </p>
      <FigureView label="Characters on the tree" :draw="drawTree" @select="select" />
    </section>
    <div class="stack aside">
      <BranchCard v-model="node" :found :names="tipNames" @choose="chosen = $event" />
      <CharacterList v-model="chosen" :found />
      <section v-if="mapped" class="card stack close">
        <FigureView label="Map of the values" :draw="drawMap" @select="select" />
        <p class="muted small">Only languages with one known value are shown. {{ OUTLINES }}</p>
      </section>
    </div>
  </div>
</template>

<style scoped>
.key :deep(.sheet) {
  min-height: 1px;
}
.aside {
  padding: 0;
}
</style>
