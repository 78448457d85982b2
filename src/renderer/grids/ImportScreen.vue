<script lang="ts">
type SideTable = 'languages' | 'parameters';
type SideEncodings = { [Side in SideTable as `${Side}Encoding`]?: string };
export type Source<Choices> = { files: FileReference[]; choices: Choices } & {
  [Side in SideTable]?: FileReference;
};
</script>

<script setup lang="ts" generic="Choices extends GridChoices, Preview extends { question: string | null }">
import { computed, ref, shallowReactive, shallowRef } from 'vue';
import type { FileReference } from '../../shared/api/fields.ts';
import { messageOf } from '../../shared/errors.ts';
import type { GridChoices } from '../../shared/formats/layout.ts';
import DropZone from '../components/DropZone.vue';
import FileButton from '../components/FileButton.vue';
import ScreenHeader from '../components/ScreenHeader.vue';
import { upload, type ChosenFile } from '../state/files.ts';
import { useForm } from '../state/form.ts';
import { useQuery } from '../state/library.ts';
import SideTableField from './SideTableField.vue';

const props = defineProps<{
  title: string;
  subtitle: string;
  /** The side tables that it takes, each with its button's title. */
  sideTables: Partial<Record<SideTable, string>>;
  aboutSides: string;
  preview(source: Source<Choices>): Promise<Preview>;
  add(source: Source<Choices>): Promise<unknown>;
}>();
const choices = defineModel<Choices & SideEncodings>({ required: true });
defineSlots<{ default(props: { preview: Preview }): unknown }>();

const files = shallowRef<FileReference[]>([]);
const sides = shallowReactive<Partial<Record<SideTable, FileReference>>>({});
const names = shallowRef('');

const source = computed(() => ({ files: files.value, ...sides, choices: choices.value }));
const isReading = ref(false);
const outcome = useQuery(async () => {
  isReading.value = files.value.length > 0;
  return (
    isReading.value &&
    props
      .preview(source.value)
      .catch(messageOf)
      .finally(() => (isReading.value = false))
  );
}, source);
const found = computed(() => (typeof outcome.value === 'object' ? outcome.value : undefined));

async function choose(chosen: ChosenFile[]): Promise<void> {
  const wanted = chosen.filter(
    ({ file, inFolder }) => !inFolder || /\.(csv|tsv|tab|txt|json|zip|gz)$/i.test(file.name),
  );
  const uploaded = await Promise.all(wanted.map(({ file }) => upload(file)));
  [files.value, choices.value] = [uploaded, {} as Choices];
  names.value = wanted.map(({ file }) => file.name).join(', ');
}

function setEncoding(side: SideTable, encoding?: string): void {
  choices.value = { ...choices.value, [`${side}Encoding`]: encoding };
}

async function paste({ clipboardData }: ClipboardEvent): Promise<void> {
  await choose([{ file: new File([clipboardData!.getData('text/plain')], 'Pasted cells'), inFolder: false }]);
}

const { busy, submit } = useForm();
</script>

<template>
  <DropZone class="stack" @chosen="choose">
    <ScreenHeader :title :subtitle>
      <progress v-if="isReading || busy" aria-label="Reading" />
      <button class="primary" :disabled="busy || found?.question !== null" @click="submit(() => add(source))">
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
        <span class="grow">{{ names }}</span>
      </div>
      <div v-if="files.length" class="row">
        <SideTableField
          v-for="(action, side) in sideTables"
          :key="side"
          v-model="sides[side]"
          :encoding="choices[`${side}Encoding`]"
          @update:encoding="setEncoding(side, $event)"
          >{{ action }}</SideTableField
        >
        <span class="muted small">{{ aboutSides }}</span>
      </div>
    </section>
    <p v-if="typeof outcome === 'string'" class="problem" role="alert">{{ outcome }}</p>
    <slot v-if="found" :preview="found" />
  </DropZone>
</template>
