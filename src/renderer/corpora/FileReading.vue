<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import { ENCODINGS } from '../../shared/formats/encodings.ts';
import { NO_COLUMN } from '../../shared/sources/text/import-choices.ts';
import { LAYOUT_TITLES, type Layout } from '../../shared/sources/text/layouts.ts';
import {
  columnTitle,
  describeDropped,
  describeReading,
  describeSize,
  describeUnread,
  type TextColumn,
} from '../../shared/sources/text/text-reading.ts';
import ChoiceField from '../components/ChoiceField.vue';
import FactList from '../components/FactList.vue';
import type { PreviewedFile } from './add-corpora.ts';

const props = defineProps<{ file: PreviewedFile }>();

const MOST_TEXTS = 30;

const reading = computed(() => props.file.reading);
const columns = computed(() => reading.value.columns ?? []);
/** Otherwise the columns are a document's parts, which can be read together. */
const isTable = computed(() => reading.value.header !== undefined || /json/.test(reading.value.layout ?? ''));
const isDecoded = computed(
  () =>
    reading.value.encoding ||
    reading.value.leftOut?.flags?.startsWith('--encoding') ||
    props.file.choices.encoding,
);
const encodings: Record<string, string> = { ...ENCODINGS, 'utf-16le': 'UTF-16 with no byte-order mark' };
const sheets = computed(() => Object.fromEntries((reading.value.sheets ?? []).map((name) => [name, name])));
const languageColumns = computed(() => ({
  ...Object.fromEntries(
    columns.value.filter(({ role }) => role !== 'text').map((one) => [one.number, columnTitle(one)]),
  ),
  [NO_COLUMN]: 'None: it is all one language',
}));
const languageColumn = computed(() =>
  String(columns.value.find(({ role }) => role === 'language')?.number ?? NO_COLUMN),
);
const facts = computed(() => ({
  'Read as': describeReading(reading.value),
  'Not read': describeUnread(reading.value),
  Dropped: describeDropped(reading.value).join('; ') || 'nothing',
}));
/** Columns mean something else in another layout or sheet. */
const AFRESH = { column: undefined, languageColumn: undefined, header: undefined };

const boxes = useTemplateRef('boxes');

function choose(column: TextColumn): Promise<void> {
  if (isTable.value)
    return props.file.change({ column: column.number, ...(column.role && { languageColumn: NO_COLUMN }) });
  // The boxes are asked, since the reading may be a tick behind.
  const ticked = Array.from(
    boxes.value!.querySelectorAll<HTMLInputElement>(':checked'),
    ({ value }) => value,
  );
  return props.file.change({ column: ticked.join() || undefined });
}
</script>

<template>
  <section class="stack" :aria-label="reading.origin" tabindex="0">
    <h3>{{ reading.origin }}</h3>
    <p v-if="reading.leftOut" :class="reading.leftOut.unopened ? 'muted' : 'warning'" role="status">
      {{ reading.leftOut.reason }}
    </p>
    <p v-if="reading.warnings.length" class="warning">{{ reading.warnings.join('\n') }}</p>
    <div v-if="isDecoded || reading.format" class="stack">
      <div class="row">
        <ChoiceField
          v-if="reading.layout"
          label="Format"
          :options="LAYOUT_TITLES"
          :model-value="reading.layout"
          @update:model-value="file.change({ ...AFRESH, layout: $event as Layout })"
        />
        <ChoiceField
          v-if="isDecoded"
          label="Encoding"
          :options="encodings"
          :model-value="file.choices.encoding ?? ''"
          @update:model-value="file.change({ encoding: $event || undefined })"
        />
        <ChoiceField
          v-if="Object.keys(sheets).length > 1"
          label="Sheet"
          :options="sheets"
          :model-value="reading.sheet ?? ''"
          @update:model-value="file.change({ ...AFRESH, sheet: $event })"
        />
        <ChoiceField
          v-if="isTable && columns.length > 1 && !reading.leftOut?.flags"
          label="Language column"
          :options="languageColumns"
          :model-value="languageColumn"
          @update:model-value="file.change({ languageColumn: Number($event) || NO_COLUMN })"
        />
        <label v-if="reading.header !== undefined">
          <input
            type="checkbox"
            :checked="reading.header"
            @change="file.change({ header: !reading.header })"
          />
          The first row has headings
        </label>
      </div>
      <fieldset v-if="columns.length > 1" ref="boxes" class="choices" aria-label="The column with the text">
        <label v-for="column in columns" :key="column.number" class="option">
          <input
            :type="isTable ? 'radio' : 'checkbox'"
            name="column"
            :value="column.number"
            :checked="column.role === 'text'"
            @change="choose(column)"
          />
          <span>
            <span class="muted small title">{{ columnTitle(column) }}</span>
            <span class="sample" dir="auto">{{ column.sample }}</span>
          </span>
        </label>
      </fieldset>
      <p v-if="columns.length > 1 && !isTable" class="muted small">
        Tick several only if they are one language.
      </p>
    </div>
    <div v-for="text in reading.texts.slice(0, MOST_TEXTS)" :key="text.label" class="stack close">
      <p>
        <strong>{{ text.language }}</strong> <span class="muted">{{ describeSize(text) }}</span>
      </p>
      <ul :aria-label="`First sentences of ${text.label}`">
        <li v-for="(sentence, k) in text.first" :key="k" dir="auto">{{ sentence }}</li>
      </ul>
    </div>
    <p v-if="reading.texts.length > MOST_TEXTS" class="muted">
      Also
      {{
        reading.texts
          .slice(MOST_TEXTS)
          .map(({ language }) => language)
          .join(', ')
      }}.
    </p>
    <FactList v-if="!reading.leftOut" class="small" :facts />
  </section>
</template>

<style scoped>
h3,
li {
  overflow-wrap: anywhere;
}
.choices {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(210px, 1fr));
  gap: 8px;
}
.option {
  padding: 7px 9px;
}
.option > span {
  min-width: 0;
}
.title::first-letter {
  text-transform: uppercase;
}
.sample {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
ul {
  display: grid;
  gap: 4px;
  padding: 9px 12px;
  border-radius: 7px;
  background: var(--page);
  list-style: none;
}
</style>
