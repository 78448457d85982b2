<script setup lang="ts">
import { ref, shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import type { ErrorUnit, MatrixKind } from '../../../shared/sources/matrix/interpret.ts';
import ChoiceField from '../../components/ChoiceField.vue';
import DropZone from '../../components/DropZone.vue';
import FileButton from '../../components/FileButton.vue';
import ScreenHeader from '../../components/ScreenHeader.vue';
import { api } from '../../state/api.ts';
import { useBusy } from '../../state/busy.ts';
import { upload, type ChosenFile } from '../../state/files.ts';

const KINDS: [MatrixKind, title: string, about: string][] = [
  ['distances', 'Distances', 'The same in both directions. One triangle is enough.'],
  ['errors', 'Errors', "How often the row's language was taken for the column's."],
];
const UNITS = { auto: 'as the file shows', percent: 'percent', fraction: 'fractions of 1' };

const file = shallowRef<File>();
const kind = ref<MatrixKind>('distances');
const unit = ref<ErrorUnit | 'auto'>('auto');
const router = useRouter();
const { busy, during } = useBusy();

const choose = ([first]: ChosenFile[]): unknown => (file.value = first?.file);

async function start(): Promise<void> {
  const { run } = await api('runs.startMatrix', {
    file: await upload(file.value!),
    kind: kind.value,
    unit: kind.value === 'errors' && unit.value !== 'auto' ? unit.value : undefined,
  });
  await router.push(`/runs/${run}`);
}
</script>

<template>
  <DropZone @chosen="choose">
    <form class="stack narrow" @submit.prevent="during(start)">
      <ScreenHeader
        title="Open a matrix"
        subtitle="PHYLIP, NEXUS, or a CSV, TSV or xlsx file with the languages in its first row and column."
      />
      <section class="card stack">
        <div class="row">
          <FileButton @chosen="choose">Choose a file</FileButton>
          <span :class="{ muted: !file }">{{ file?.name ?? 'or drop it here' }}</span>
        </div>
        <fieldset class="columns" aria-label="Kind of matrix">
          <label v-for="[value, title, about] in KINDS" :key="value" class="option">
            <input v-model="kind" type="radio" name="kind" :value />
            <span
              ><strong>{{ title }}</strong
              ><span class="muted">{{ about }}</span></span
            >
          </label>
        </fieldset>
        <ChoiceField v-if="kind === 'errors'" v-model="unit" label="Unit" :options="UNITS" />
        <div><button class="primary" :disabled="busy || !file">Build the tree</button></div>
      </section>
    </form>
  </DropZone>
</template>
