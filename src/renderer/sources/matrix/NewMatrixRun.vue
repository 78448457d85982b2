<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import type { FileReference } from '../../../shared/api/fields.ts';
import type { MatrixChoices, MatrixKind } from '../../../shared/sources/matrix/interpret.ts';
import ChoiceField from '../../components/ChoiceField.vue';
import DropZone from '../../components/DropZone.vue';
import FileButton from '../../components/FileButton.vue';
import ScreenHeader from '../../components/ScreenHeader.vue';
import FileFields from '../../grids/FileFields.vue';
import LayoutForm from '../../grids/LayoutForm.vue';
import SideTableField from '../../grids/SideTableField.vue';
import { api } from '../../state/api.ts';
import { useBusy } from '../../state/busy.ts';
import { upload, type ChosenFile } from '../../state/files.ts';
import { useQuery } from '../../state/library.ts';
import MatrixCorner from './MatrixCorner.vue';

const KINDS: [MatrixKind, title: string, about: string][] = [
  ['distances', 'Distances', 'The same in both directions. One triangle is enough.'],
  ['errors', 'Errors', "How often the row's language was taken for the column's."],
];
const UNITS = { auto: 'as the file shows', percent: 'percent', fraction: 'fractions of 1' };
const DECIMALS = { auto: 'as the file shows', point: 'point, as in 1,250.5', comma: 'comma, as in 1.250,5' };

const chosen = shallowRef<{ name: string; file: FileReference }>();
const choices = shallowRef<MatrixChoices>({ kind: 'distances' });
const languages = shallowRef<FileReference>();
const request = computed(
  () => chosen.value && { ...choices.value, file: chosen.value.file, languages: languages.value },
);
const preview = useQuery(async () => request.value && api('runs.previewMatrix', request.value), request);
const router = useRouter();
const { busy, during } = useBusy();

const change = (some: Partial<MatrixChoices>): unknown => (choices.value = { ...choices.value, ...some });

async function choose([first]: ChosenFile[]): Promise<void> {
  if (!first) return;
  chosen.value = { name: first.file.name, file: await upload(first.file) };
  choices.value = { kind: choices.value.kind };
}

const start = async (): Promise<unknown> =>
  router.push(`/runs/${(await api('runs.startMatrix', request.value!)).run}`);
</script>

<template>
  <DropZone class="stack" @chosen="choose">
    <ScreenHeader
      title="Open a matrix"
      subtitle="CSV, TSV, xlsx, PHYLIP, NEXUS, MEGA or Gabmap; a square, a triangle or a list of pairs."
    >
      <button class="primary" :disabled="busy || preview?.question !== null" @click="during(start)">
        Build the tree
      </button>
    </ScreenHeader>
    <section class="card stack">
      <div class="row">
        <FileButton @chosen="choose">Choose a file</FileButton>
        <span :class="{ muted: !chosen }">{{ chosen?.name ?? 'or drop it here' }}</span>
      </div>
      <div v-if="chosen" class="row">
        <SideTableField
          v-model="languages"
          :encoding="choices.languagesEncoding"
          @update:encoding="change({ languagesEncoding: $event })"
          >Add a list of languages</SideTableField
        >
        <span class="muted small">Optional: names, glottocodes and coordinates, which the maps need.</span>
      </div>
      <fieldset class="columns" aria-label="Kind of matrix">
        <label v-for="[kind, title, about] in KINDS" :key="kind" class="option">
          <input
            type="radio"
            name="kind"
            :checked="kind === choices.kind"
            @change="change({ kind, unit: undefined, average: undefined })"
          />
          <span
            ><strong>{{ title }}</strong
            ><span class="muted">{{ about }}</span></span
          >
        </label>
      </fieldset>
    </section>
    <template v-if="preview">
      <p v-if="preview.question" class="warning" role="alert">{{ preview.question }}</p>
      <div class="columns">
        <section class="card stack close">
          <h2>How it is read</h2>
          <p v-for="(line, k) in preview.reading" :key="line" :class="{ muted: k > 0 }">{{ line }}</p>
          <div class="row"><FileFields v-model="choices" :found="preview" /></div>
          <ChoiceField
            v-if="preview.layout?.columns.length"
            label="Decimal mark"
            :model-value="choices.decimal ?? 'auto'"
            :options="DECIMALS"
            @update:model-value="change({ decimal: $event === 'auto' ? undefined : $event })"
          />
          <ChoiceField
            v-if="choices.kind === 'errors'"
            label="Unit"
            :model-value="choices.unit ?? 'auto'"
            :options="UNITS"
            @update:model-value="change({ unit: $event === 'auto' ? undefined : $event })"
          />
          <label v-else>
            <input
              type="checkbox"
              :checked="choices.average"
              @change="change({ average: !choices.average })"
            />
            Average the two directions where they differ
          </label>
        </section>
        <MatrixCorner v-if="preview.corner" v-bind="preview.corner" />
      </div>
      <LayoutForm v-if="preview.layout" v-model="choices" :layout="preview.layout" />
    </template>
  </DropZone>
</template>
