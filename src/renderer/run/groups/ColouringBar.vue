<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { computed, ref, shallowRef } from 'vue';
import { findGroup, freeColour, type Colouring, type OwnGroup } from '../../../shared/groups/colouring.ts';
import { describeUngrouped } from '../../../shared/reporting/groups.ts';
import { notify } from '../../state/notices.ts';
import { useRunPage } from '../scene.ts';
import ColourByFields from './ColourByFields.vue';
import GroupDialog from './GroupDialog.vue';
import GroupLegend from './GroupLegend.vue';
import { adopted, asOwn, legendRows } from './legend-rows.ts';
import TakeGroupsDialog from './TakeGroupsDialog.vue';

/** With `listsClusters`, the tab has a legend of the cut already. */
defineProps<{ listsClusters: boolean }>();
const { run, colouring, groups, lineages, selected, select } = useRunPage();

const rows = computed(() => legendRows(groups.value, run.value.languages));
const remark = computed(() =>
  colouring.value.by === 'own' && rows.value.length === 0
    ? 'Select languages or a clade, and make a group of them.'
    : describeUngrouped(groups.value, run.value.languages, lineages.value),
);
const editing = shallowRef<OwnGroup>();
const taking = ref(false);

function makeGroup(): void {
  const labels = run.value.languages.map(({ label }) => label);
  const members = labels.filter((label) => selected.value.has(label));
  const name =
    groups.value.nameOf(labels.flatMap((label, row) => (selected.value.has(label) ? row : []))) ?? '';
  const known = members.length ? findGroup(colouring.value.groups, members, labels) : undefined;
  editing.value = known ?? { name, members, colour: freeColour(colouring.value.groups) };
}

/** `done` says what was changed, where that may have cost the user a group. */
function change(changed: Colouring, done?: string): void {
  const before = colouring.value;
  colouring.value = changed;
  if (done) notify({ kind: 'done', text: `${done}.`, undo: async () => (colouring.value = before) });
}

const adopt = (all: OwnGroup[]): void => change(adopted(colouring.value, all), 'Added them to your groups');
</script>

<template>
  <section class="stack close" aria-label="Groups">
    <div class="row">
      <ColourByFields v-model="colouring" />
      <button @click="makeGroup">
        <Plus :size="15" />{{ selected.size ? 'Group the selection' : 'New group' }}
      </button>
      <button v-if="colouring.by === 'own'" class="quiet" @click="taking = true">
        Take from another run
      </button>
      <button v-else-if="rows.length" class="quiet" @click="adopt(asOwn(rows))">Make these my groups</button>
      <p v-if="remark" class="muted small">{{ remark }}</p>
    </div>
    <GroupLegend
      v-if="colouring.by !== 'cut' || !listsClusters"
      class="rows"
      :rows
      :selected
      @select="select"
      @edit="editing = $event"
    />
    <GroupDialog
      v-if="editing"
      :colouring
      :group="editing"
      :languages="run.languages"
      @change="change"
      @close="editing = undefined"
    />
    <TakeGroupsDialog v-if="taking" :run="run.run" @take="adopt" @close="taking = false" />
  </section>
</template>

<style scoped>
.rows {
  max-height: 91px;
  margin: 0 -7px;
}
</style>
