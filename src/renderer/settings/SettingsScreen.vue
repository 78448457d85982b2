<script setup lang="ts">
import ChoiceField from '../components/ChoiceField.vue';
import ScreenHeader from '../components/ScreenHeader.vue';
import { api } from '../state/api.ts';
import { useQuery } from '../state/library.ts';
import { themeChoice } from '../state/theme.ts';
import EngineList from './EngineList.vue';

const THEMES = { auto: 'as the system', light: 'light', dark: 'dark' };
const about = useQuery(
  () => api('library.about'),
  () => null,
);
</script>

<template>
  <div class="stack narrow">
    <ScreenHeader title="Settings" />
    <EngineList />
    <section class="card stack close">
      <h2>Appearance</h2>
      <ChoiceField v-model="themeChoice" label="Theme" :options="THEMES" />
    </section>
    <section v-if="about" class="card stack close">
      <h2>Library</h2>
      <dl class="facts">
        <dt>File</dt>
        <dd>{{ about.file }}</dd>
        <dt>Stammbaum</dt>
        <dd>{{ about.version }}</dd>
      </dl>
    </section>
  </div>
</template>
