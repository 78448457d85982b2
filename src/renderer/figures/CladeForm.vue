<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { leavesUnder } from '../../shared/analysis/trees/tree.ts';
import { findClade, withClade, type CladeStyle, type Panel } from '../../shared/figures/print/design.ts';
import { takes } from '../../shared/figures/print/kinds.ts';
import { PALETTES, type Palette } from '../../shared/figures/themes.ts';
import { smallestClade } from '../../shared/figures/trees/drawn-tree.ts';
import { displayNames } from '../../shared/languages.ts';
import { rootedTree } from '../../shared/runs/shown-tree.ts';
import { listSome } from '../../shared/wording.ts';
import ChoiceField from '../components/ChoiceField.vue';
import TextField from '../components/TextField.vue';
import { api } from '../state/api.ts';
import { useQuery } from '../state/library.ts';

const props = defineProps<{ panel: Panel; palette: Palette }>();
const emit = defineEmits<{ change: [change: Partial<Panel>] }>();
/** Of the chosen clade. */
const members = defineModel<string[]>({ required: true });

const request = computed(() => {
  const { run, distance, linkage, outgroup, kind } = props.panel;
  return takes(kind, 'clades') ? { run, distance, linkage, outgroup } : undefined;
});
const shown = useQuery(
  async () => {
    const view = request.value;
    if (!view) return undefined;
    const [{ languages }, result] = await Promise.all([api('runs.get', view), api('runs.result', view)]);
    const [tree, names] = [rootedTree(result), displayNames(languages)];
    return { tree, names: new Map(leavesUnder(tree).map((row) => [tree.labels[row], names[row]])) };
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

const clade = computed(() => findClade(props.panel.clades, members.value));
const change = (look: Partial<CladeStyle>): void =>
  emit('change', { clades: withClade(props.panel.clades, members.value, look) });
const switches = computed(() => {
  const { kind } = props.panel;
  const isTree = ['dendrogram', 'circular', 'consensus'].includes(kind);
  const all = [
    ['rotated', 'Rotate', isTree || takes(kind, 'matrix')],
    ['collapsed', 'Collapse', isTree],
    ['focused', 'Fit the map to it', takes(kind, 'projection')],
  ] as const;
  return all.filter(([, , applies]) => applies && members.value.length > 1);
});
const swatches = computed(() =>
  props.palette === 'grey'
    ? PALETTES['okabe-ito'].palette.map(() => undefined)
    : PALETTES[props.palette].palette,
);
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
        placeholder="Its name, such as Slavic"
        maxlength="200"
        :value="clade?.name"
        :commit="(name) => change({ name })"
      />
      <div class="row">
        <label v-for="[key, label] in switches" :key>
          <input type="checkbox" :checked="clade?.[key]" @change="change({ [key]: !clade?.[key] })" />{{
            label
          }}
        </label>
      </div>
      <div v-if="panel.kind !== 'heatmap'" class="row swatches" role="group" aria-label="Colour">
        <button
          v-for="(background, colour) in swatches"
          :key="colour"
          :style="{ background }"
          :aria-label="`${background ? 'Colour' : 'Shape'} ${colour + 1}`"
          :aria-pressed="clade?.colour === colour"
          @click="change({ colour: clade?.colour === colour ? null : colour })"
        >
          {{ background ? '' : colour + 1 }}
        </button>
      </div>
      <div v-if="clade">
        <button @click="emit('change', { clades: panel.clades.filter((one) => one !== clade) })">
          Clear its style
        </button>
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
        {{ one.name || nameOf(one.members) }}
      </button>
    </div>
  </template>
</template>

<style scoped>
.swatches {
  gap: 6px;
}
.swatches button {
  width: 26px;
  min-height: 26px;
  padding: 0;
  border-radius: 50%;
}
.swatches [aria-pressed='true'] {
  box-shadow:
    0 0 0 2px var(--paper),
    0 0 0 4px var(--ink);
}
</style>
