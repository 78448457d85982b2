<script setup lang="ts">
import { factsOf } from '../../shared/reporting/facts.ts';
import type { Result } from '../../shared/runs/result.ts';
import type { Run } from '../../shared/runs/run.ts';
import FactList from '../components/FactList.vue';
import TextField from '../components/TextField.vue';
import { api } from '../state/api.ts';
import RunNotes from './RunNotes.vue';

/** An experiment has no result. */
defineProps<{ run: Run; result?: Result }>();
</script>

<template>
  <section class="card stack">
    <div class="fields">
      <span>Name</span>
      <TextField
        label="Name"
        :value="run.name"
        :commit="(name) => api('runs.describe', { run: run.run, name })"
      />
      <span>Your note</span>
      <TextField
        label="Your note"
        :value="run.annotation"
        :commit="(annotation) => api('runs.describe', { run: run.run, annotation })"
      />
    </div>
    <RunNotes :notes="run.notes" />
    <FactList :facts="factsOf(run, result)" />
  </section>
</template>
