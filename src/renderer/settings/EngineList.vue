<script setup lang="ts">
import { ref } from 'vue';
import { describeEngine } from '../../shared/reporting/engines.ts';
import { ENGINE_TITLES } from '../../shared/sources/text/engines.ts';
import { api } from '../state/api.ts';
import { useQuery } from '../state/library.ts';

const asked = ref(0);
const answered = ref(-1);
const engines = useQuery(
  () => api('engines.list', { again: asked.value > 0 }).finally(() => (answered.value = asked.value)),
  asked,
);
</script>

<template>
  <section class="card stack close">
    <div class="row">
      <h2 class="grow">Engines</h2>
      <progress v-if="answered < asked" aria-label="Timing the engines" />
      <button :disabled="answered < asked" @click="asked++">Time them again</button>
    </div>
    <p class="muted">
      An engine trains the networks. Unless you choose one for a run, Stammbaum takes the fastest.
    </p>
    <table v-if="engines" class="list" aria-label="Engines">
      <tbody>
        <tr v-for="status in engines" :key="status.engine">
          <td>
            <strong>{{ ENGINE_TITLES[status.engine] }}</strong>
          </td>
          <td>
            <p v-for="(line, k) in describeEngine(status)" :key="line" :class="{ muted: k > 0 }">
              {{ line }}
            </p>
          </td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
td:first-child {
  vertical-align: top;
  white-space: nowrap;
}
</style>
