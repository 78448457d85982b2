<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import { isEqual } from '../../../shared/editing/equal.ts';
import { findGroup, freeColour, type Colouring, type OwnGroup } from '../../../shared/groups/colouring.ts';
import { describeUngrouped } from '../../../shared/reporting/groups.ts';
import MenuButton from '../../components/MenuButton.vue';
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

const rows = computed(() => legendRows(groups.value, run.value.languages, colouring.value.knownNames));
const remark = computed(() =>
  colouring.value.by === 'own' && rows.value.length === 0
    ? 'Select languages or a clade, and group them under My groups.'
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

/** `done` says what was changed, where that may have cost the user a group. Undoing it leaves later changes alone. */
function change(changed: Colouring, done?: string): void {
  const before = colouring.value;
  colouring.value = changed;
  const without = (all: OwnGroup[], others: OwnGroup[]): OwnGroup[] =>
    all.filter((group) => !others.some((other) => isEqual(group, other)));
  async function undo(): Promise<void> {
    const now = colouring.value.groups;
    const groups = [...without(before.groups, without(changed.groups, now)), ...without(now, changed.groups)];
    colouring.value = { ...before, groups };
  }
  if (done) notify({ kind: 'done', text: `${done}.`, undo });
}

const adopt = (all: OwnGroup[]): void => change(adopted(colouring.value, all), 'Added them to your groups');

const ACTIONS = { make: makeGroup, adopt: () => adopt(asOwn(rows.value)), take: () => (taking.value = true) };
const titles = computed(() => ({
  make: selected.value.size ? 'Group the selection' : 'New group',
  ...(colouring.value.by !== 'own' && rows.value.length > 0 && { adopt: 'Make these my groups' }),
  take: 'Take from another run',
}));
</script>

<template>
  <div class="row">
    <ColourByFields v-model="colouring" />
    <MenuButton start :options="titles" @choose="ACTIONS[$event]()">My groups</MenuButton>
  </div>
  <GroupLegend
    v-if="colouring.by !== 'cut' || !listsClusters"
    class="under rows"
    :rows
    :selected
    @select="select"
    @edit="editing = $event"
  />
  <p v-if="remark" class="under muted small">{{ remark }}</p>
  <GroupDialog
    v-if="editing"
    :colouring
    :group="editing"
    :languages="run.languages"
    @change="change"
    @close="editing = undefined"
  />
  <TakeGroupsDialog v-if="taking" :run="run.run" @take="adopt" @close="taking = false" />
</template>

<style scoped>
/* The controls stand in the row of the view's, and these under all of it. */
.under {
  order: 1;
  width: 100%;
}
.rows {
  max-height: 91px;
}
</style>
