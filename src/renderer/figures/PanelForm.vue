<script setup lang="ts">
import { computed } from 'vue';
import { usualGrouping } from '../../shared/analysis/relatedness/groups.ts';
import { isBuilt, TREE_METHOD_NAMES, TREE_METHODS } from '../../shared/analysis/trees/tree-methods.ts';
import type { Comparand } from '../../shared/api/comparisons.ts';
import { siteOf } from '../../shared/figures/map-colours.ts';
import { MATRIX_TITLES } from '../../shared/figures/matrix-heatmaps.ts';
import { viewChangeOf, type Panel } from '../../shared/figures/print/design.ts';
import { FIGURE_KINDS, kindsOf, showsView, takes } from '../../shared/figures/print/kinds.ts';
import { hasBrackets, showsLegend } from '../../shared/figures/print/panel-groups.ts';
import { PROJECTION_TITLES } from '../../shared/figures/projections.ts';
import type { ColourBy } from '../../shared/groups/colouring.ts';
import { displayNames } from '../../shared/languages.ts';
import type { RunSummary } from '../../shared/runs/run.ts';
import { changedView } from '../../shared/runs/view.ts';
import { DISTANCES } from '../../shared/sources/distances.ts';
import { distancesFor, measuresErrors, sourceOf } from '../../shared/sources/index.ts';
import { titlesOf } from '../../shared/wording.ts';
import ChoiceField from '../components/ChoiceField.vue';
import TextField from '../components/TextField.vue';
import FamilyChoice from '../run/evidence/FamilyChoice.vue';
import OtherList from '../run/evidence/OtherList.vue';
import { isRun, keyOfOther, useOthers, withNamed } from '../run/others.ts';
import { api } from '../state/api.ts';
import { useQuery } from '../state/library.ts';
import FormNumber from './FormNumber.vue';
import { runTitles } from './runs.ts';

const props = defineProps<{ panel: Panel; runs: RunSummary[]; alone: boolean; by: ColourBy }>();
const emit = defineEmits<{ change: [change: Partial<Panel>]; run: [id: string] }>();

const once = (): null => null;
const run = useQuery(() => api('runs.get', { run: props.panel.run }), once);
const has = (setting: Parameters<typeof takes>[1]): boolean => takes(props.panel.kind, setting);
const view = computed(() => run.value!.view && changedView(run.value!.view, viewChangeOf(props.panel)));
const hasErrors = computed(() => measuresErrors(run.value!.method));
const languages = computed(() => {
  const names = displayNames(run.value!.languages);
  return Object.fromEntries(run.value!.languages.map(({ label }, row) => [label, names[row]]));
});

const listed = useOthers(undefined, once);
const others = computed(() => {
  const { second, others: named = [] } = props.panel;
  return listed.value && withNamed(listed.value, second ? [second, ...named] : named);
});
const otherWith = (wanted: string): Comparand | undefined =>
  others.value!.find(({ key }) => key === wanted)?.comparand;
const seconds = computed(() =>
  Object.fromEntries([
    ...(has('characters') ? [['', "the run's own tree"]] : []),
    ...(others.value ?? [])
      .filter((other) => props.panel.kind !== 'scatter' || isRun(other.comparand))
      .map(({ key, title }) => [key, title]),
  ]),
);

function changePair(side: number, label: string): void {
  const other = run.value!.languages.find((language) => language.label !== label)!.label;
  const pair = (props.panel.pair ?? [other, other]).with(side, label);
  emit('change', { pair: (pair[0] === pair[1] ? pair.with(1 - side, other) : pair) as [string, string] });
}

const switches = computed(() => {
  const { panel, alone, by } = props;
  const all: [keyof Panel, string, boolean, boolean][] = [
    ['legend', 'Legend', showsLegend(panel, by), has('legend')],
    ['brackets', "Groups' names beside it", hasBrackets(panel, by), has('brackets')],
    ['logarithmic', 'Logarithmic axes', panel.logarithmic, has('logarithmic')],
    ['inRowOrder', 'In row order, as in the text paper', panel.inRowOrder, has('triads')],
    ['caption', 'Print the method under it', panel.caption, true],
    ['wide', 'A row to itself', panel.wide, !alone],
  ];
  return all.filter(([, , , applies]) => applies);
});
</script>

<template>
  <div v-if="run" class="fields">
    <ChoiceField
      label="Run"
      :model-value="panel.run"
      :options="{ [run.run]: run.name, ...runTitles(runs) }"
      @update:model-value="emit('run', $event)"
    />
    <ChoiceField
      label="Shows"
      :model-value="panel.kind"
      :options="titlesOf(kindsOf({ ...run, view }), FIGURE_KINDS)"
      @update:model-value="emit('change', { kind: $event })"
    />
    <ChoiceField
      v-if="has('second')"
      :label="has('characters') ? 'On' : 'Against'"
      :model-value="panel.second ? keyOfOther(panel.second) : ''"
      :options="seconds"
      @update:model-value="emit('change', { second: otherWith($event) })"
    />
    <FamilyChoice
      v-if="has('between')"
      style="grid-column: 1 / -1"
      :model-value="panel.between ?? []"
      :languages="run.languages"
      @update:model-value="emit('change', { between: $event })"
    />
    <template v-if="has('others') && others">
      <span aria-hidden="true">Against</span>
      <OtherList
        :model-value="(panel.others ?? []).map(keyOfOther)"
        :others
        @update:model-value="emit('change', { others: $event.flatMap((key) => otherWith(key) ?? []) })"
      />
    </template>
    <ChoiceField
      v-for="(label, side) in has('pair') ? ['First', 'Second'] : []"
      :key="label"
      :label
      :model-value="panel.pair?.[side] ?? ''"
      :options="languages"
      @update:model-value="changePair(side, $event)"
    />
    <ChoiceField
      v-if="has('groups')"
      label="Tests"
      :model-value="
        Array.isArray(panel.groups)
          ? 'chosen'
          : (panel.groups ?? usualGrouping(sourceOf(run.method).relatedness, run.size))
      "
      :options="{
        families: 'families',
        languages: 'languages',
        ...(Array.isArray(panel.groups) && { chosen: 'the chosen groups' }),
      }"
      @update:model-value="$event !== 'chosen' && emit('change', { groups: $event })"
    />
    <ChoiceField
      v-if="has('site')"
      label="From"
      :model-value="run.languages[siteOf(run.languages, panel.site)].label"
      :options="languages"
      @update:model-value="emit('change', { site: $event })"
    />
    <template v-if="view && showsView(panel.kind) && isBuilt(view.linkage)">
      <ChoiceField
        v-if="view.distance"
        label="Distance"
        :model-value="view.distance"
        :options="titlesOf(distancesFor(run.method), DISTANCES)"
        @update:model-value="
          emit('change', { distance: $event, linkage: view!.linkage, outgroup: undefined })
        "
      />
      <ChoiceField
        label="Tree"
        :model-value="view.linkage"
        :options="titlesOf(TREE_METHOD_NAMES, TREE_METHODS)"
        @update:model-value="emit('change', { linkage: $event, outgroup: undefined })"
      />
    </template>
    <template v-if="has('cut')">
      <ChoiceField
        label="Cut"
        :model-value="typeof panel.cut === 'number' ? 'count' : (panel.cut ?? 'best')"
        :options="{ best: 'the best', count: 'a number of clusters', none: 'none' }"
        @update:model-value="emit('change', { cut: $event === 'count' ? 2 : $event })"
      />
      <FormNumber
        v-if="typeof panel.cut === 'number'"
        label="Clusters"
        whole
        :value="panel.cut"
        :range="[1, run.size]"
        :commit="(count) => emit('change', { cut: count! })"
      />
    </template>
    <ChoiceField
      v-if="has('ruler')"
      label="Scale"
      :model-value="panel.kind !== 'dendrogram' && panel.ruler === 'axis' ? 'bar' : panel.ruler"
      :options="{ ...(panel.kind === 'dendrogram' && { axis: 'an axis' }), bar: 'a scale bar', none: 'none' }"
      @update:model-value="emit('change', { ruler: $event })"
    />
    <ChoiceField
      v-if="hasErrors && (has('matrix') || has('triads'))"
      label="Matrix"
      :model-value="panel.matrix"
      :options="has('matrix') ? MATRIX_TITLES : titlesOf(['distances', 'unsymmetrised'], MATRIX_TITLES)"
      @update:model-value="emit('change', { matrix: $event })"
    />
    <ChoiceField
      v-if="has('projection')"
      label="Projection"
      :model-value="panel.projection"
      :options="PROJECTION_TITLES"
      @update:model-value="emit('change', { projection: $event })"
    />
    <FormNumber
      v-if="has('perClass')"
      label="Trees"
      unit="a class"
      whole
      :value="panel.perClass"
      :range="[1, 3]"
      :commit="(count) => emit('change', { perClass: count! })"
    />
    <template v-if="has('characters')">
      <span aria-hidden="true">Characters</span>
      <TextField
        label="Characters"
        placeholder="labels, parted by ;"
        :value="panel.characters?.join('; ') ?? ''"
        :commit="
          (text) =>
            emit('change', {
              characters: text
                .split(';')
                .map((label) => label.trim())
                .filter(Boolean),
            })
        "
      />
    </template>
    <span aria-hidden="true">Title</span>
    <TextField
      label="Title"
      maxlength="200"
      :value="panel.title"
      :commit="(title) => emit('change', { title })"
    />
    <p v-for="[key, label, checked] in switches" :key>
      <label
        ><input type="checkbox" :checked @change="emit('change', { [key]: !checked })" />{{ label }}</label
      >
    </p>
  </div>
</template>
