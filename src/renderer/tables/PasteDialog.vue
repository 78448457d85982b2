<script setup lang="ts">
import { computed, reactive, shallowRef, watch } from 'vue';
import { InputError } from '../../shared/errors.ts';
import { countChanges, describeChanges } from '../../shared/sources/syntax/edits.ts';
import { guessPaste, pasteCells, splitRuns, type PasteLayout } from '../../shared/sources/syntax/paste.ts';
import { nameOf } from '../../shared/sources/syntax/table.ts';
import { listSome, plural } from '../../shared/wording.ts';
import ModalDialog from '../components/ModalDialog.vue';
import { readClipboard } from '../editing/grid.ts';
import { useEditing } from './editing.ts';

const props = defineProps<{ pasted: string[][] }>();
const emit = defineEmits<{ close: [] }>();
const { table, area, editValues } = useEditing();

const SHOWN = { rows: 5, columns: 8 };
const cells = shallowRef(props.pasted);
const layout = reactive<PasteLayout>({ transposed: false, headingRow: false, headingColumn: false });
watch(
  cells,
  () => cells.value.length && Object.assign(layout, guessPaste(table.value, area.value, cells.value)),
  { immediate: true },
);

const outcome = computed(() => {
  if (cells.value.length === 0) return {};
  try {
    const after = pasteCells(table.value, area.value, cells.value, layout);
    const touched = after.languages.filter(
      (language, row) =>
        countChanges(
          { ...after, languages: table.value.languages.slice(row, row + 1) },
          { ...after, languages: [language] },
        ).changed,
    );
    const where = touched.length ? ` The changes are in ${listSome(touched.map(nameOf), 3)}.` : '';
    return { after, summary: describeChanges(table.value, after) + where };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problem: error.message };
  }
});

const take = ({ clipboardData }: ClipboardEvent): unknown =>
  (cells.value = splitRuns(readClipboard(clipboardData!.getData('text/plain'))));

function paste(): void {
  const { after } = outcome.value;
  editValues('Pasted', () => after!);
  emit('close');
}
</script>

<template>
  <ModalDialog title="Paste cells" @close="$emit('close')">
    <textarea
      v-if="cells.length === 0"
      aria-label="Paste cells here"
      placeholder="Copy cells in your spreadsheet, and paste them here."
      rows="4"
      @paste.prevent="take"
    />
    <template v-else>
      <p class="muted">
        You pasted {{ plural(cells.length, 'row') }} of {{ plural(cells[0].length, 'cell') }}.
      </p>
      <table class="list small" aria-label="The first of the pasted cells">
        <tbody>
          <tr v-for="(line, row) in cells.slice(0, SHOWN.rows)" :key="row">
            <td
              v-for="(cell, k) in line.slice(0, SHOWN.columns)"
              :key="k"
              :class="{ heading: (layout.headingRow && row === 0) || (layout.headingColumn && k === 0) }"
            >
              {{ cell }}
            </td>
          </tr>
        </tbody>
      </table>
      <div class="stack close">
        <label
          ><input v-model="layout.transposed" type="checkbox" />Transposed: each pasted column is a
          language</label
        >
        <label><input v-model="layout.headingRow" type="checkbox" />The first row has headings</label>
        <label><input v-model="layout.headingColumn" type="checkbox" />The first column has headings</label>
      </div>
      <p :class="{ problem: outcome.problem }" role="status">
        {{ outcome.problem ?? `If you paste: ${outcome.summary}` }}
      </p>
    </template>
    <template #actions
      ><button class="primary" :disabled="!outcome.after" @click="paste">Paste</button></template
    >
  </ModalDialog>
</template>

<style scoped>
.list {
  width: auto;
  align-self: start;
}
.list td {
  min-width: 36px;
  max-width: 70px;
  padding: 3px 6px;
  overflow: hidden;
  border: 1px solid var(--line);
  text-align: center;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.heading {
  background: var(--accent-wash);
  font-weight: 600;
}
</style>
