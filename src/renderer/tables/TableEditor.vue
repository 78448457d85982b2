<script setup lang="ts">
import { Download, Play } from '@lucide/vue';
import { ref, shallowRef, watch } from 'vue';
import { useRoute } from 'vue-router';
import type { StoredTable } from '../../shared/api/tables.ts';
import { describeLosses, TABLE_FORMATS, type TableFormat } from '../../shared/formats/syntax-export.ts';
import { chosenSubset, nameOf } from '../../shared/sources/syntax/table.ts';
import ButtonTabs from '../components/ButtonTabs.vue';
import MenuButton from '../components/MenuButton.vue';
import TextField from '../components/TextField.vue';
import HistoryButtons from '../editing/HistoryButtons.vue';
import ReadingNotes from '../grids/ReadingNotes.vue';
import NewSyntaxRun from '../sources/syntax/NewSyntaxRun.vue';
import { api } from '../state/api.ts';
import { save as saveFile } from '../state/files.ts';
import AuditPanel from './AuditPanel.vue';
import CellPanel from './CellPanel.vue';
import { startEditing } from './editing.ts';
import ImplicationPanel from './ImplicationPanel.vue';
import PasteDialog from './PasteDialog.vue';
import TableGrid from './TableGrid.vue';
import TableTools from './TableTools.vue';
import VersionGrid from './VersionGrid.vue';
import VersionPanel from './VersionPanel.vue';
import { useVersions } from './versions.ts';

const props = defineProps<{ stored: StoredTable }>();
const editing = startEditing(props.stored);
const { id, name, table, remark, rename, save } = editing;
const versions = useVersions(editing);
const { open: version } = versions;

const PANELS = { cell: 'Cell', implications: 'Implications', audit: 'Audit', versions: 'Versions' };
const { query } = useRoute();
const panel = ref<keyof typeof PANELS>(query.run ? 'versions' : query.panel === 'audit' ? 'audit' : 'cell');
// The other panels, and every edit, are of today's table.
watch([panel, table], () => (versions.hash.value = undefined));

const pasted = shallowRef<string[][]>();
const starting = ref(false);

async function exportAs(format: TableFormat): Promise<void> {
  await save();
  await saveFile(
    `${name.value.replace(/\.\w{3,4}$/, '')}.${format}`,
    await api('tables.export', { id, format }),
  );
  const losses = describeLosses(table.value, format);
  if (losses) remark.value = { text: losses, isWarning: true };
}
</script>

<template>
  <div class="editor">
    <header class="row">
      <h1 class="grow"><TextField class="in-place" label="Table name" :value="name" :commit="rename" /></h1>
      <template v-if="!version">
        <MenuButton :options="TABLE_FORMATS" @choose="exportAs"><Download :size="15" />Export</MenuButton>
        <button class="primary" @click="save().then(() => (starting = true))">
          <Play :size="15" />Build a tree
        </button>
      </template>
    </header>
    <div class="row tools">
      <template v-if="version">
        <button @click="versions.hash.value = undefined">Back to today's table</button>
        <span class="muted">This is the version that a run used. Outlined cells differ from today's.</span>
      </template>
      <TableTools v-else @paste="pasted = []" />
      <span class="grow" />
      <HistoryButtons :of="editing" />
    </div>
    <VersionGrid v-if="version" :version :selection="versions.selection" />
    <TableGrid v-else @doubt="pasted = $event" />
    <aside class="card stack close">
      <ButtonTabs v-model="panel" label="Panel" :options="PANELS" />
      <CellPanel v-if="panel === 'cell'" />
      <ImplicationPanel v-else-if="panel === 'implications'" />
      <AuditPanel v-else-if="panel === 'audit'" />
      <VersionPanel v-else :versions />
    </aside>
    <footer>
      <p :class="['small', remark && (remark.isWarning ? 'warning' : 'remark')]" role="status">
        {{ remark?.text }}
      </p>
      <p class="muted small">
        Type + (present), - (absent), 0 (undefined) or ? (unknown). {{ stored.credit }}
      </p>
      <ReadingNotes :reading="stored.reading" />
    </footer>
    <PasteDialog v-if="pasted" :pasted @close="pasted = undefined" />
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
footer {
  grid-column: 1 / -1;
}
h1 :deep(input) {
  width: 100%;
  margin-left: -9px;
}
.remark,
.warning {
  margin-bottom: 8px;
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
