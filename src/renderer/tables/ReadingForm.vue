<script setup lang="ts">
import { computed } from 'vue';
import { describeLayout } from '../../shared/formats/layout.ts';
import type { TablePreview } from '../../shared/sources/syntax/preview.ts';
import type { ReadingChoices } from '../../shared/sources/syntax/raw-table.ts';
import { describeReading, showSymbol } from '../../shared/sources/syntax/reading.ts';
import { MEANINGS, normaliseSymbol, type Meaning } from '../../shared/sources/syntax/symbols.ts';
import { formatCount, listSome, plural } from '../../shared/wording.ts';
import ChoiceField from '../components/ChoiceField.vue';
import FileFields from '../grids/FileFields.vue';
import LayoutForm from '../grids/LayoutForm.vue';
import FilterFields from './FilterFields.vue';
import { valueClass } from './value-class.ts';

const props = defineProps<{ preview: TablePreview }>();
const choices = defineModel<ReadingChoices>({ required: true });

const SENSES = {
  plus: 'present (+)',
  minus: 'absent (-)',
  undefined: 'undefined: it makes no sense there',
  unknown: 'unknown',
};
const MULTISTATE = { split: 'keep each as one character', omit: 'leave them out' };

const reading = computed(() => props.preview.reading);
/** Until the user says, a symbol that may be a slip is not taken for a state. */
const multistate = computed(() => choices.value.multistate ?? (props.preview.question ? 'ask' : 'split'));
const remarks = computed(() => [
  ...(reading.value?.remarks ?? []),
  ...(props.preview.layout ? describeLayout(props.preview.layout) : []),
]);
const choose = (change: ReadingChoices): unknown => (choices.value = { ...choices.value, ...change });

function setMeaning(symbol: string, meaning: Meaning): void {
  choose({ symbols: [...(choices.value.symbols ?? []), [symbol, meaning]] });
}

function classOf(cell: string): string {
  const sense = reading.value?.symbols.find(({ symbol }) => symbol === normaliseSymbol(cell))?.sense;
  return sense && sense !== 'state' ? valueClass(MEANINGS[sense]) : 'value fuzzy';
}
</script>

<template>
  <p v-if="preview.question" class="warning" role="alert">{{ preview.question }}</p>
  <div class="columns">
    <section class="card stack close">
      <h2>How it is read</h2>
      <p v-if="reading">{{ describeReading(reading)[0] }}</p>
      <div class="row"><FileFields v-model="choices" :found="preview" /></div>
      <ChoiceField
        v-if="preview.layout?.orientation"
        label="Languages are in"
        :model-value="preview.layout.orientation"
        :options="{ rows: 'rows', columns: 'columns' }"
        @update:model-value="choose({ orientation: $event })"
      />
      <ChoiceField
        v-if="reading?.multistate.length"
        :label="`With several states (${listSome(reading.multistate, 2)})`"
        :model-value="multistate"
        :options="multistate === 'ask' ? { ask: 'choose…', ...MULTISTATE } : MULTISTATE"
        @update:model-value="choose({ multistate: $event === 'ask' ? undefined : $event })"
      />
      <p v-if="reading?.fuzzyCells" class="muted">
        {{ plural(reading.fuzzyCells, 'cell holds', 'cells hold') }} a fuzzy value.
      </p>
      <p v-for="remark in remarks" :key="remark" class="muted remark" tabindex="0">{{ remark }}</p>
    </section>
    <div class="stack">
      <section v-if="reading" class="card">
        <table class="list">
          <thead>
            <tr>
              <th>Symbol</th>
              <th class="number">Cells</th>
              <th>Means</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="{ symbol, written, count, sense } in reading.symbols" :key="symbol">
              <td>{{ showSymbol(written) }}</td>
              <td class="number">{{ formatCount(count) }}</td>
              <td>
                <select
                  :aria-label="`Meaning of ${written || 'an empty cell'}`"
                  :value="sense ?? ''"
                  @change="setMeaning(symbol, ($event.target as HTMLSelectElement).value as Meaning)"
                >
                  <option v-if="!sense || sense === 'state'" :value="sense ?? ''" disabled>
                    {{ sense ? 'one of several states' : 'choose…' }}
                  </option>
                  <option v-for="(title, meaning) in SENSES" :key="meaning" :value="meaning">
                    {{ title }}
                  </option>
                </select>
              </td>
            </tr>
          </tbody>
        </table>
      </section>
      <section v-if="preview.corner" class="card stack close">
        <FilterFields v-model="choices" :families="preview.families" />
      </section>
    </div>
  </div>
  <section v-if="preview.corner" class="card corner" tabindex="0" aria-label="The table's first cells">
    <table class="small">
      <tr>
        <td />
        <th v-for="label in preview.corner.parameters" :key="label" class="across">{{ label }}</th>
      </tr>
      <tr v-for="(cells, row) in preview.corner.symbols" :key="row">
        <th>{{ preview.corner.languages[row] }}</th>
        <td v-for="(cell, column) in cells" :key="column" :class="classOf(cell)">{{ cell }}</td>
      </tr>
    </table>
  </section>
  <LayoutForm v-if="preview.layout" v-model="choices" :layout="preview.layout" />
</template>

<style scoped>
.remark {
  max-height: 6em;
  overflow-y: auto;
}
.corner {
  overflow-x: auto;
}
.corner th {
  padding-right: 8px;
  font-weight: 400;
  text-align: right;
  white-space: nowrap;
}
.corner th.across {
  max-height: 90px;
  padding: 4px 0;
  overflow: hidden;
  text-align: left;
  writing-mode: vertical-rl;
  rotate: 180deg;
}
.corner .value {
  min-width: 28px;
  height: 24px;
}
.list td {
  padding-block: 3px;
}
.list select {
  width: 100%;
}
</style>
