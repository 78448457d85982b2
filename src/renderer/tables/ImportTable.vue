<script setup lang="ts">
import { shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import type { ReadingChoices } from '../../shared/sources/syntax/raw-table.ts';
import ImportScreen from '../grids/ImportScreen.vue';
import { api } from '../state/api.ts';
import ReadingForm from './ReadingForm.vue';

const choices = shallowRef<ReadingChoices>({});
const router = useRouter();
</script>

<template>
  <ImportScreen
    v-slot="{ preview }"
    v-model="choices"
    title="Import a table"
    subtitle="CSV, TSV, aligned text, xlsx, NEXUS, or a CLDF dataset as a folder or zip."
    :side-tables="{ languages: 'Add a list of languages', parameters: 'Add a list of parameters' }"
    about-sides="Optional: names, glottocodes and coordinates; or labels, names and implications."
    :preview="(source) => api('tables.preview', source)"
    :add="async (source) => router.push(`/tables/${(await api('tables.add', { source })).id}`)"
  >
    <ReadingForm v-model="choices" :preview />
  </ImportScreen>
</template>
