<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { leavesUnder } from '../../shared/analysis/trees/tree.ts';
import {
  findClade,
  withClade,
  type CladeStyle,
  type Design,
  type Panel,
} from '../../shared/figures/print/design.ts';
import { takes } from '../../shared/figures/print/kinds.ts';
import { PALETTES } from '../../shared/figures/themes.ts';
import { smallestClade } from '../../shared/figures/trees/drawn-tree.ts';
import { colouredAs, findGroup, withoutGroup, type OwnGroup } from '../../shared/groups/colouring.ts';
import { knownGroups } from '../../shared/groups/known.ts';
import { displayNames } from '../../shared/languages.ts';
import { rootedTree } from '../../shared/runs/shown-tree.ts';
import { listSome } from '../../shared/wording.ts';
import ChoiceField from '../components/ChoiceField.vue';
import TextField from '../components/TextField.vue';
import ColourPicker from '../run/groups/ColourPicker.vue';
import { api } from '../state/api.ts';
import { useQuery } from '../state/library.ts';
import { recoloured, usePanelColouring } from './panel-colouring.ts';

const props = defineProps<{ place: number }>();
const emit = defineEmits<{ change: [change: Partial<Panel>] }>();
/** Of the chosen clade. */
const members = defineModel<string[]>({ required: true });
const design = defineModel<Design>('design', { required: true });

const panel = computed(() => design.value.panels[props.place]);
const colouring = usePanelColouring(design, () => props.place);
const request = computed(() => {
  const { run, distance, linkage, outgroup, kind } = panel.value;
  return takes(kind, 'clades') ? { run, distance, linkage, outgroup } : undefined;
});
const shown = useQuery(
  async () => {
    const view = request.value;
    if (!view) return undefined;
    const [{ languages }, result, lineages] = await Promise.all([
      api('runs.get', view),
      api('runs.result', view),
      api('runs.lineages', view),
    ]);
    const [tree, names] = [rootedTree(result), displayNames(languages)];
    return {
      tree,
      known: knownGroups(languages, lineages),
      names: new Map(leavesUnder(tree).map((row) => [tree.labels[row], names[row]])),
    };
  },
  () => JSON.stringify(request.value),
);
// Keys that look like numbers would be put first, out of the tree's order.
const languages = computed(() =>
  Object.fromEntries([...shown.value!.names].map(([label, name]) => [`:${label}`, name])),
);
const nameOf = (labels: string[]): string =>
  listSome(
    labels.map((label) => shown.value!.names.get(label) ?? label),
    3,
  );

const ends = ref(['', '']);
let spanned: string[] | undefined;
watch(
  members,
  (labels) =>
    labels !== spanned &&
    (ends.value = [labels[0], labels.at(-1)].map((label) => (label ? `:${label}` : ''))),
  { immediate: true },
);

function changeEnd(side: number, key: string): void {
  ends.value = ends.value.with(side, key).map((end) => end || key);
  const { tree } = shown.value!;
  const rows = ends.value.map((end) => tree.labels.indexOf(end.slice(1))).filter((row) => row >= 0);
  members.value = spanned = smallestClade(tree, new Set(rows)).map((row) => tree.labels[row]);
}

const clade = computed(() => findClade(panel.value.clades, members.value));
const change = (look: Partial<CladeStyle>): void =>
  emit('change', { clades: withClade(panel.value.clades, members.value, look) });
const switches = computed(() => {
  const { kind } = panel.value;
  const isTree = ['dendrogram', 'circular', 'consensus'].includes(kind);
  const all = [
    ['rotated', 'Rotate', isTree || takes(kind, 'matrix')],
    ['collapsed', 'Collapse', isTree],
    ['focused', 'Fit the map to it', takes(kind, 'projection')],
  ] as const;
  return all.filter(([, , applies]) => applies && members.value.length > 1);
});

const groupOf = (labels: string[]): OwnGroup | undefined =>
  findGroup(colouring.value.groups, labels, shown.value!.tree.labels);
const group = computed(() => groupOf(members.value));
const knownName = computed(() => {
  const { known, tree } = shown.value!;
  const rows = members.value.map((label) => tree.labels.indexOf(label));
  return colouring.value.knownNames && !rows.includes(-1) ? known.nameOf(rows) : undefined;
});

/** A clade with a name or a colour is a group of the figure. */
function regroup(look: Partial<OwnGroup>): void {
  const changed = { ...(group.value ?? { name: '', colour: null, members: members.value }), ...look };
  colouring.value =
    changed.name || changed.colour !== null
      ? colouredAs(colouring.value, changed, group.value)
      : withoutGroup(colouring.value, group.value);
}

function clear(): void {
  const clades = panel.value.clades.filter((one) => one !== clade.value);
  const panels = design.value.panels.with(props.place, { ...panel.value, clades });
  design.value = recoloured(
    { ...design.value, panels },
    props.place,
    withoutGroup(colouring.value, group.value),
  );
}
</script>

<template>
  <p v-if="!request" class="muted">This kind of figure has no clades to style.</p>
  <template v-else-if="shown">
    <p class="muted small">Click a fork, or choose two languages for the smallest clade that has both.</p>
    <div class="fields">
      <ChoiceField
        v-for="(label, side) in ['From', 'To']"
        :key="label"
        :label
        :model-value="ends[side]"
        :options="languages"
        @update:model-value="changeEnd(side, $event)"
      />
    </div>
    <template v-if="members.length">
      <h2>{{ nameOf(members) }}</h2>
      <TextField
        label="Name of the clade"
        :placeholder="knownName ?? 'Its name, such as Slavic'"
        maxlength="200"
        :value="group?.name"
        :commit="(name) => regroup({ name })"
      />
      <div class="row">
        <label v-for="[key, label] in switches" :key>
          <input type="checkbox" :checked="clade?.[key]" @change="change({ [key]: !clade?.[key] })" />{{
            label
          }}
        </label>
      </div>
      <ColourPicker
        :model-value="colouring.by === 'own' ? (group?.colour ?? null) : null"
        :theme="PALETTES[design.style.palette]"
        @update:model-value="regroup({ colour: $event })"
      />
      <div v-if="clade || group">
        <button @click="clear">Clear its style</button>
      </div>
    </template>
    <div v-if="panel.clades.length" role="group" aria-label="Styled clades">
      <h2>Styled clades</h2>
      <button
        v-for="(one, k) in panel.clades"
        :key="k"
        class="quiet small entry"
        :aria-pressed="one === clade"
        @click="members = one.members"
      >
        {{ groupOf(one.members)?.name || nameOf(one.members) }}
      </button>
    </div>
  </template>
</template>
