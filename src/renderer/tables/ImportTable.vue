<script setup lang="ts">
import { computed, shallowReactive, shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import type { FileReference } from '../../shared/api/fields.ts';
import type { TableFilesReference } from '../../shared/api/tables.ts';
import { messageOf } from '../../shared/errors.ts';
import { ENCODINGS } from '../../shared/formats/encodings.ts';
import type { ReadingChoices } from '../../shared/sources/syntax/raw-table.ts';
import ChoiceField from '../components/ChoiceField.vue';
import DropZone from '../components/DropZone.vue';
import FileButton from '../components/FileButton.vue';
import ScreenHeader from '../components/ScreenHeader.vue';
import { api } from '../state/api.ts';
import { upload, type ChosenFile } from '../state/files.ts';
import { useForm } from '../state/form.ts';
import { useQuery } from '../state/library.ts';
import ReadingForm from './ReadingForm.vue';

const SIDE_TABLES = { languages: 'Add a list of languages', parameters: 'Add a list of parameters' };

const files = shallowRef<FileReference[]>([]);
const sides = shallowReactive<Pick<TableFilesReference, keyof typeof SIDE_TABLES>>({});
const names = shallowReactive({ table: '', languages: '', parameters: '' });
const choices = shallowRef<ReadingChoices>({});

const source = computed(() => ({ files: files.value, ...sides, choices: choices.value }));
const outcome = useQuery(
  async () => files.value.length > 0 && api('tables.preview', source.value).catch(messageOf),
  source,
);
const preview = computed(() => (typeof outcome.value === 'object' ? outcome.value : undefined));

async function choose(chosen: ChosenFile[]): Promise<void> {
  const wanted = chosen.filter(
    ({ file, inFolder }) => !inFolder || /\.(csv|tsv|tab|txt|json|zip|gz)$/i.test(file.name),
  );
  const uploaded = await Promise.all(wanted.map(({ file }) => upload(file)));
  [files.value, choices.value] = [uploaded, {}];
  names.table = wanted.map(({ file }) => file.name).join(', ');
}

async function chooseSide(side: keyof typeof SIDE_TABLES, [chosen]: ChosenFile[]): Promise<void> {
  sides[side] = chosen && (await upload(chosen.file));
  names[side] = chosen?.file.name ?? '';
  setEncoding(side, '');
}

function setEncoding(side: keyof typeof SIDE_TABLES, encoding: string): void {
  choices.value = { ...choices.value, [`${side}Encoding`]: encoding || undefined };
}

async function paste({ clipboardData }: ClipboardEvent): Promise<void> {
  await choose([{ file: new File([clipboardData!.getData('text/plain')], 'Pasted cells'), inFolder: false }]);
}

const router = useRouter();
const { busy, submit } = useForm();
const add = async (): Promise<unknown> =>
  router.push(`/tables/${(await api('tables.add', { source: source.value })).id}`);
</script>

<template>
  <DropZone class="stack" @chosen="choose">
    <ScreenHeader
      title="Import a table"
      subtitle="CSV, TSV, aligned text, xlsx, NEXUS, or a CLDF dataset as a folder or zip."
    >
      <button class="primary" :disabled="busy || !preview || preview.question !== null" @click="submit(add)">
        Import
      </button>
    </ScreenHeader>
    <section class="card stack close">
      <div class="row">
        <FileButton @chosen="choose">Choose a file</FileButton>
        <FileButton folder @chosen="choose">Choose a CLDF folder</FileButton>
        <input
          placeholder="or paste cells here"
          aria-label="Paste cells here"
          readonly
          @paste.prevent="paste"
        />
        <span class="grow">{{ names.table }}</span>
      </div>
      <div v-if="files.length" class="row">
        <template v-for="(title, side) in SIDE_TABLES" :key="side">
          <button v-if="names[side]" @click="chooseSide(side, [])">Remove {{ names[side] }}</button>
          <FileButton v-else @chosen="chooseSide(side, $event)">{{ title }}</FileButton>
          <ChoiceField
            v-if="names[side]"
            :label="`Encoding of ${names[side]}`"
            :model-value="choices[`${side}Encoding`] ?? ''"
            :options="ENCODINGS as Record<string, string>"
            @update:model-value="setEncoding(side, $event)"
          />
        </template>
        <span class="muted small"
          >Optional: names, glottocodes and coordinates; or labels, names and implications.</span
        >
      </div>
    </section>
    <p v-if="typeof outcome === 'string'" class="problem" role="alert">{{ outcome }}</p>
    <ReadingForm v-if="preview" v-model="choices" :preview />
  </DropZone>
</template>
