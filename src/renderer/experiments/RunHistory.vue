<script setup lang="ts">
import { Trash2 } from '@lucide/vue';
import { RouterLink } from 'vue-router';
import { describeMethod, describeStatus } from '../../shared/runs/describe.ts';
import type { RunSummary } from '../../shared/runs/run.ts';
import { formatCount } from '../../shared/wording.ts';
import { api } from '../state/api.ts';
import { refresh } from '../state/library.ts';
import { notify } from '../state/notices.ts';

defineProps<{ runs: RunSummary[] }>();

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

async function remove({ run, name }: RunSummary): Promise<void> {
  await api('runs.setDeleted', { run, deleted: true });
  notify({
    kind: 'done',
    text: `Deleted ${name}.`,
    undo: () => api('runs.setDeleted', { run, deleted: false }),
  });
  await refresh();
}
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
          <td class="muted">{{ dates.format(new Date(run.created)) }}</td>
          <td class="number">
            <button class="quiet" :aria-label="`Delete ${run.name}`" @click="remove(run)">
              <Trash2 :size="15" />
            </button>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
a {
  font-weight: 600;
  text-decoration: none;
}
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
