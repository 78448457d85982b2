<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { computed, ref } from 'vue';
import { RouterLink } from 'vue-router';
import { FIGURE_KINDS } from '../../shared/figures/print/kinds.ts';
import { formatDate, listSome } from '../../shared/wording.ts';
import DeleteButton from '../components/DeleteButton.vue';
import ScreenHeader from '../components/ScreenHeader.vue';
import { api } from '../state/api.ts';
import { useQuery } from '../state/library.ts';
import NewFigureDialog from './NewFigureDialog.vue';
import { useFinishedRuns } from './runs.ts';

const figures = useQuery(() => api('figures.list'));
const runs = useFinishedRuns();
const hasRuns = computed(() => Boolean(runs.value?.length));
const choosing = ref(false);
</script>

<template>
  <div class="stack">
    <ScreenHeader title="Figures" subtitle="Laid out at their print size, and ready for a journal.">
      <button class="primary" :disabled="!hasRuns" @click="choosing = true">
        <Plus :size="16" />New figure
      </button>
    </ScreenHeader>
    <div v-if="figures?.length" class="card">
      <table class="list" aria-label="Figures">
        <thead>
          <tr>
            <th>Figure</th>
            <th>Panels</th>
            <th class="number">Width</th>
            <th>Changed</th>
            <th><span class="unseen">Actions</span></th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ figure, name, changed, design } in figures" :key="figure">
            <td>
              <RouterLink :to="`/figures/${figure}`">{{ name }}</RouterLink>
            </td>
            <td>
              {{
                listSome(
                  design.panels.map(({ kind }) => FIGURE_KINDS[kind].title),
                  3,
                )
              }}
            </td>
            <td class="number">{{ design.style.widthMm }} mm</td>
            <td class="muted">{{ formatDate(changed) }}</td>
            <td class="number">
              <DeleteButton
                :name
                :set-deleted="(deleted) => api('figures.setDeleted', { figure, deleted })"
              />
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <p v-else-if="figures && runs" class="card empty">
      <template v-if="hasRuns"
        >No figures yet. Choose New figure, or Make a figure on any run's page.</template
      >
      <template v-else
        >A figure is drawn from a run. <RouterLink to="/">Start one</RouterLink> first.</template
      >
    </p>
    <NewFigureDialog v-if="choosing" :runs="runs!" @close="choosing = false" />
  </div>
</template>
