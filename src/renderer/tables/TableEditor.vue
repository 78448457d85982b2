<script setup lang="ts">
import { Download, Play, Redo2, Undo2 } from '@lucide/vue';
import { computed, ref } from 'vue';
import { onBeforeRouteLeave } from 'vue-router';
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
const { id, table, area, implications, isSaved, canUndo, canRedo, edit, undo, redo, save, moveTo } =
  startEditing(props.stored);

const PANELS = { cell: 'Cell', implications: 'Implications', audit: 'Audit' };
const ACTIONS = {
  add: 'Add one after this',
  remove: 'Remove the selected',
  exclude: 'Leave the selected out of runs',
  choose: 'Choose a subset…',
};

const name = ref(props.stored.name);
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

async function act(side: keyof SyntaxTable, action: keyof typeof ACTIONS): Promise<void> {
  const isRows = side === 'languages';
  const [from, to] = isRows ? [area.value.top, area.value.bottom] : [area.value.left, area.value.right];
  if (action === 'choose') subset.value = side;
  if (action === 'exclude')
    await edit((before) => exclude(before, side, (k) => (k >= from && k <= to) || before[side][k].excluded));
  if (action === 'remove')
    await edit((before) => (isRows ? removeLanguages : removeParameters)(before, area.value));
  if (action === 'add') {
    const saved = edit((before) => (isRows ? addLanguages : addParameters)(before, to + 1));
    moveTo(isRows ? { row: to + 1 } : { column: to + 1 });
    await saved;
  }
}

async function rename(text: string): Promise<void> {
  await api('tables.rename', { id, name: text });
  name.value = text;
}

async function exportAs(format: TableFormat): Promise<void> {
  await save();
  await saveFile(
    `${name.value.replace(/\.\w{3,4}$/, '')}.${format}`,
    await api('tables.export', { id, format }),
  );
}

onBeforeRouteLeave(() =>
  save().then(
    () => true,
    () => confirm('The latest edits could not be saved. Leave and lose them?'),
  ),
);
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
      <button class="quiet" data-repeats aria-label="Undo" :disabled="!canUndo" @click="undo">
        <Undo2 :size="17" />
      </button>
      <button class="quiet" data-repeats aria-label="Redo" :disabled="!canRedo" @click="redo">
        <Redo2 :size="17" />
      </button>
      <MenuButton :options="ACTIONS" start @choose="act('languages', $event)">{{ counts[0] }}</MenuButton>
      <MenuButton :options="ACTIONS" start @choose="act('parameters', $event)">{{ counts[1] }}</MenuButton>
      <button :disabled="implications.conditions.size === 0" @click="edit(fillUndefined)">
        Fill in undefined cells
      </button>
      <span class="muted small" data-testid="saved">{{ isSaved ? 'Saved' : 'Not yet saved' }}</span>
    </div>
    <TableGrid />
    <aside class="card stack close">
      <ButtonTabs v-model="panel" label="Panel" :options="PANELS" />
      <CellPanel v-if="panel === 'cell'" />
      <ImplicationPanel v-else-if="panel === 'implications'" />
      <AuditPanel v-else />
    </aside>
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
aside {
  padding: 12px;
  overflow-y: auto;
}
</style>
