<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import type { Design } from '../../shared/figures/print/design.ts';
import { takes } from '../../shared/figures/print/kinds.ts';
import { PALETTES } from '../../shared/figures/themes.ts';
import { freeColour, type OwnGroup } from '../../shared/groups/colouring.ts';
import { knownGroups } from '../../shared/groups/known.ts';
import { shownGroups } from '../../shared/groups/shown.ts';
import ColourByFields from '../run/groups/ColourByFields.vue';
import GroupDialog from '../run/groups/GroupDialog.vue';
import GroupLegend from '../run/groups/GroupLegend.vue';
import { adopted, asOwn, legendRows } from '../run/groups/legend-rows.ts';
import { api } from '../state/api.ts';
import { useQuery } from '../state/library.ts';
import { usePanelColouring } from './panel-colouring.ts';

const props = defineProps<{ place: number }>();
const design = defineModel<Design>({ required: true });

const panel = computed(() => design.value.panels[props.place]);
const colouring = usePanelColouring(design, () => props.place);
const theme = computed(() => PALETTES[design.value.style.palette]);
const facts = useQuery(
  async () => {
    const { run } = panel.value;
    const [{ languages }, lineages] = await Promise.all([
      api('runs.get', { run }),
      api('runs.lineages', { run }),
    ]);
    return { languages, known: knownGroups(languages, lineages) };
  },
  () => panel.value.run,
);
const rows = computed(() => {
  const { languages, known } = facts.value!;
  const groups = shownGroups(colouring.value, languages, known, []);
  return {
    own: legendRows({ ...groups, by: 'own' }, languages),
    known: groups.by === 'own' ? [] : legendRows(groups, languages),
  };
});
const editing = shallowRef<OwnGroup>();

function share(): void {
  const panels = design.value.panels.map((one) => ({ ...one, colouring: undefined }));
  design.value = { ...design.value, panels, colouring: colouring.value };
}
</script>

<template>
  <p v-if="!takes(panel.kind, 'clades')" class="muted">This kind of figure shows no groups.</p>
  <template v-else-if="facts">
    <template v-if="design.panels.some((one) => one.colouring)">
      <p class="warning small">Some panels of this figure have groups and colours of their own.</p>
      <div><button @click="share">Give all panels these</button></div>
    </template>
    <p v-else-if="design.panels.length > 1" class="muted small">Groups have the same look in all panels.</p>
    <div class="fields"><ColourByFields v-model="colouring" /></div>
    <label
      ><input
        type="checkbox"
        :checked="colouring.knownNames"
        @change="colouring = { ...colouring, knownNames: !colouring.knownNames }"
      />Name clades after known groups</label
    >
    <div v-if="rows.known.length">
      <button @click="colouring = adopted(colouring, asOwn(rows.known))">Make these my groups</button>
    </div>
    <h2>My groups</h2>
    <GroupLegend class="rows" :rows="rows.own" :theme @edit="editing = $event" />
    <div>
      <button @click="editing = { name: '', members: [], colour: freeColour(colouring.groups) }">
        <Plus :size="15" />New group
      </button>
    </div>
    <GroupDialog
      v-if="editing"
      :colouring
      :group="editing"
      :languages="facts.languages"
      :theme
      @change="colouring = $event"
      @close="editing = undefined"
    />
  </template>
</template>

<style scoped>
.rows {
  flex: none;
  margin: 0 -7px;
}
</style>
