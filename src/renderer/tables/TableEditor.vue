<script setup lang="ts">
import { Download, Play } from '@lucide/vue';
import { ref, shallowRef, watch } from 'vue';
import { useRoute } from 'vue-router';
import type { StoredTable } from '../../shared/api/tables.ts';
import { describeLosses, TABLE_FORMATS, type TableFormat } from '../../shared/formats/syntax-export.ts';
import { chosenSubset, nameOf } from '../../shared/sources/syntax/table.ts';
import ButtonTabs from '../components/ButtonTabs.vue';
import MenuButton from '../components/MenuButton.vue';
import EditorFrame from '../editing/EditorFrame.vue';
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
const { id, name, table, remark, save } = editing;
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
  <EditorFrame
    noun="Table"
    :of="editing"
    :remark
    :reading="stored.reading"
    :is-version="version !== undefined"
    @back="versions.hash.value = undefined"
  >
    <template #actions>
      <MenuButton :options="TABLE_FORMATS" @choose="exportAs"><Download :size="15" />Export</MenuButton>
      <button class="primary" @click="save().then(() => (starting = true))">
        <Play :size="15" />Build a tree
      </button>
    </template>
    <template #tools><TableTools @paste="pasted = []" /></template>
    <VersionGrid v-if="version" :version :selection="versions.selection" />
    <TableGrid v-else @doubt="pasted = $event" />
    <template #panel>
      <ButtonTabs v-model="panel" label="Panel" :options="PANELS" />
      <CellPanel v-if="panel === 'cell'" />
      <ImplicationPanel v-else-if="panel === 'implications'" />
      <AuditPanel v-else-if="panel === 'audit'" />
      <VersionPanel v-else :versions />
    </template>
    <template #hint>
      Type + (present), - (absent), 0 (undefined) or ? (unknown). {{ stored.credit }}
    </template>
    <PasteDialog v-if="pasted" :pasted @close="pasted = undefined" />
    <NewSyntaxRun
      v-if="starting"
      :source="{ id }"
      :languages="chosenSubset(table).languages.map((row) => ({ label: row.label, name: nameOf(row) }))"
      @close="starting = false"
    />
  </EditorFrame>
</template>
