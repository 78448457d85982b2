<script setup lang="ts">
import { GitFork, Grid3x3, Plus, Table2, WholeWord } from '@lucide/vue';
import { RouterLink } from 'vue-router';
import ScreenHeader from '../components/ScreenHeader.vue';
import { api } from '../state/api.ts';
import { useQuery } from '../state/library.ts';
import OpenSupplement from '../supplements/OpenSupplement.vue';
import ExampleCards from './ExampleCards.vue';
import RunHistory from './RunHistory.vue';

const runs = useQuery(() => api('runs.list'));
</script>

<template>
  <div v-if="runs" class="stack">
    <ScreenHeader
      :title="runs.length ? 'Runs' : 'Welcome to Stammbaum'"
      :subtitle="
        runs.length
          ? undefined
          : 'Build a family tree of languages. Start with an example, or with your own material.'
      "
    />
    <div class="row">
      <RouterLink class="button primary" to="/new/text"><Plus :size="16" />New run from texts</RouterLink>
      <RouterLink class="button" to="/word-lists/import"
        ><WholeWord :size="16" />Import a word list</RouterLink
      >
      <RouterLink class="button" to="/tables/import"><Table2 :size="16" />Import a table</RouterLink>
      <RouterLink class="button" to="/new/matrix"><Grid3x3 :size="16" />Open a matrix</RouterLink>
      <RouterLink class="button" to="/new/tree"><GitFork :size="16" />Open a tree</RouterLink>
      <OpenSupplement />
    </div>
    <template v-if="runs.length">
      <RunHistory :runs />
      <h2>Examples</h2>
    </template>
    <ExampleCards />
  </div>
</template>
