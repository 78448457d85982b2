<script setup lang="ts">
import { Download, Play } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { StoredTable } from '../../shared/api/tables.ts';
import { TABLE_FORMATS, type TableFormat } from '../../shared/formats/syntax-export.ts';
import {
  addLanguages,
  addParameters,
  exclude,
  removeLanguages,
  removeParameters,
} from '../../shared/sources/syntax/edits.ts';
import { fillUndefined } from '../../shared/sources/syntax/implications.ts';
import { chosenSubset, nameOf, type SyntaxTable } from '../../shared/sources/syntax/table.ts';
import { formatCount, plural } from '../../shared/wording.ts';
import ButtonTabs from '../components/ButtonTabs.vue';
import MenuButton from '../components/MenuButton.vue';
import TextField from '../components/TextField.vue';
import HistoryButtons from '../editing/HistoryButtons.vue';
import { api } from '../state/api.ts';
import { save as saveFile } from '../state/files.ts';
import AuditPanel from './AuditPanel.vue';
import CellPanel from './CellPanel.vue';
import { startEditing } from './editing.ts';
import ImplicationPanel from './ImplicationPanel.vue';
import NewSyntaxRun from '../sources/syntax/NewSyntaxRun.vue';
import SubsetDialog from './SubsetDialog.vue';
import TableGrid from './TableGrid.vue';

const props = defineProps<{ stored: StoredTable }>();
const editing = startEditing(props.stored);
const { id, name, table, area, implications, remark, edit, rename, save, moveTo } = editing;

const PANELS = { cell: 'Cell', implications: 'Implications', audit: 'Audit' };
const ACTIONS = {
  add: 'Add one after this',
  remove: 'Remove the selected',
  exclude: 'Leave the selected out of runs',
  choose: 'Choose a subset…',
};

const panel = ref<keyof typeof PANELS>('cell');
const subset = ref<keyof SyntaxTable>();
const starting = ref(false);

const counts = computed(() =>
  (['language', 'parameter'] as const).map((what) => {
    const all = table.value[`${what}s`];
    const used = all.filter(({ excluded }) => !excluded).length;
    return (used < all.length ? `${formatCount(used)} of ` : '') + plural(all.length, what);
  }),
);

function act(side: keyof SyntaxTable, action: keyof typeof ACTIONS): void {
  const isRows = side === 'languages';
  const [from, to] = isRows ? [area.value.top, area.value.bottom] : [area.value.left, area.value.right];
  if (action === 'choose') subset.value = side;
  if (action === 'exclude')
    edit((before) => exclude(before, side, (k) => (k >= from && k <= to) || before[side][k].excluded));
  if (action === 'remove')
    edit((before) => (isRows ? removeLanguages : removeParameters)(before, area.value));
  if (action === 'add') {
    edit((before) => (isRows ? addLanguages : addParameters)(before, to + 1));
    moveTo(isRows ? { row: to + 1 } : { column: to + 1 });
  }
}

async function exportAs(format: TableFormat): Promise<void> {
  await save();
  await saveFile(
    `${name.value.replace(/\.\w{3,4}$/, '')}.${format}`,
    await api('tables.export', { id, format }),
  );
}
</script>

<template>
  <div class="editor">
    <header class="row">
      <h1 class="grow"><TextField class="in-place" label="Table name" :value="name" :commit="rename" /></h1>
      <MenuButton :options="TABLE_FORMATS" @choose="exportAs"><Download :size="15" />Export</MenuButton>
      <button class="primary" @click="save().then(() => (starting = true))">
        <Play :size="15" />Build a tree
      </button>
    </header>
    <div class="row tools">
      <MenuButton :options="ACTIONS" start @choose="act('languages', $event)">{{ counts[0] }}</MenuButton>
      <MenuButton :options="ACTIONS" start @choose="act('parameters', $event)">{{ counts[1] }}</MenuButton>
      <button :disabled="implications.conditions.size === 0" @click="edit(fillUndefined)">
        Fill in undefined cells
      </button>
      <span class="grow" />
      <HistoryButtons :of="editing" />
    </div>
    <TableGrid />
    <aside class="card stack close">
      <ButtonTabs v-model="panel" label="Panel" :options="PANELS" />
      <CellPanel v-if="panel === 'cell'" />
      <ImplicationPanel v-else-if="panel === 'implications'" />
      <AuditPanel v-else />
    </aside>
    <p :class="['small footer', remark?.isWarning ? 'warning' : 'remark', { unseen: !remark }]" role="status">
      {{ remark?.text }}
    </p>
    <p class="muted small footer">
      Type + (present), - (absent), 0 (undefined) or ? (unknown). {{ stored.credit }}
    </p>
    <SubsetDialog v-if="subset" :side="subset" @close="subset = undefined" />
    <NewSyntaxRun
      v-if="starting"
      :source="{ id }"
      :languages="chosenSubset(table).languages.map((row) => ({ label: row.label, name: nameOf(row) }))"
      @close="starting = false"
    />
  </div>
</template>

<style scoped>
.editor {
  position: absolute;
  inset: 18px 22px 10px;
  display: grid;
  grid-template: auto auto minmax(0, 1fr) auto / minmax(0, 1fr) 320px;
  gap: 10px 14px;
}
header,
.tools,
.footer {
  grid-column: 1 / -1;
}
h1 :deep(input) {
  width: 100%;
  margin-left: -9px;
}
.remark {
  padding: 9px 12px;
  border-radius: 7px;
  background: var(--accent-wash);
}
aside {
  padding: 12px;
  overflow-y: auto;
}
</style>
