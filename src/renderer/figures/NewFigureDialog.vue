<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { FIGURE_KINDS, kindsOf } from '../../shared/figures/print/kinds.ts';
import type { RunSummary } from '../../shared/runs/run.ts';
import { titlesOf } from '../../shared/wording.ts';
import ChoiceField from '../components/ChoiceField.vue';
import ModalDialog from '../components/ModalDialog.vue';
import { openFigure, runTitles } from './runs.ts';

const props = defineProps<{ runs: RunSummary[] }>();

const id = ref(props.runs[0].run);
const run = computed(() => props.runs.find((one) => one.run === id.value)!);
const kinds = computed(() => kindsOf(run.value));
const kind = ref(kinds.value[0]);
watch(kinds, (possible) => possible.includes(kind.value) || (kind.value = possible[0]));
</script>

<template>
  <ModalDialog title="New figure">
    <div class="fields">
      <ChoiceField v-model="id" label="Run" :options="runTitles(runs)" />
      <ChoiceField v-model="kind" label="Shows" :options="titlesOf(kinds, FIGURE_KINDS)" />
    </div>
    <template #actions>
      <button class="primary" @click="openFigure(run.name, { run: id, kind })">Make the figure</button>
    </template>
  </ModalDialog>
</template>
