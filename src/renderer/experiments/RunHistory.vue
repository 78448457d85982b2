<script setup lang="ts">
import { RouterLink } from 'vue-router';
import { describeMethod, describeStatus } from '../../shared/runs/describe.ts';
import type { RunSummary } from '../../shared/runs/run.ts';
import { formatCount, formatDate } from '../../shared/wording.ts';
import DeleteButton from '../components/DeleteButton.vue';
import { api } from '../state/api.ts';

defineProps<{ runs: RunSummary[] }>();
</script>

<template>
  <div class="card">
    <table class="list" aria-label="History">
      <thead>
        <tr>
          <th>Run</th>
          <th class="number">Languages</th>
          <th>Status</th>
          <th>Started</th>
          <th><span class="unseen">Actions</span></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="run in runs" :key="run.run" v-memo="[run.name, run.status, run.progress]">
          <td>
            <RouterLink :to="`/runs/${run.run}`">{{ run.name }}</RouterLink>
            <p class="muted small">{{ describeMethod(run.method) }}</p>
          </td>
          <td class="number">{{ formatCount(run.size) }}</td>
          <td>
            <span :class="['status small', run.status]">{{ describeStatus(run) }}</span>
          </td>
          <td class="muted">{{ formatDate(run.created) }}</td>
          <td class="number">
            <DeleteButton
              :name="run.name"
              :set-deleted="(deleted) => api('runs.setDeleted', { run: run.run, deleted })"
            />
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.status {
  padding: 3px 9px;
  border-radius: 12px;
  background: var(--sunken);
  white-space: nowrap;
}
.finished {
  background: var(--accent-wash);
  color: var(--accent-ink);
}
.running,
.paused {
  background: var(--warning-wash);
  color: var(--warning);
}
.failed {
  background: var(--danger-wash);
  color: var(--danger);
}
</style>
