<script setup lang="ts">
import { computed, ref } from 'vue';
import {
  describeOmissions,
  describeTreelikeness,
  TOO_FEW_FOR_QUARTETS,
} from '../../shared/reporting/checks.ts';
import { listSome } from '../../shared/wording.ts';
import ChoiceField from '../components/ChoiceField.vue';
import CheckStatus from './CheckStatus.vue';
import { useCheck, useRunPage } from './scene.ts';

const MOST_LISTED = 500;
const ORDERS = { delta: 'delta score', qResidual: 'Q-residual', change: 'change when left out' };

const { result, names, selected, select } = useRunPage();
const treelikeness = useCheck('treelikeness');
const omissions = useCheck('leaveOneOut');
const order = ref<keyof typeof ORDERS>('delta');

const rows = computed(() =>
  result.value.tree.labels
    .map((label, row) => ({
      label,
      name: names.value[row],
      delta: treelikeness.value?.value?.deltas[row],
      qResidual: treelikeness.value?.value?.qResiduals[row],
      change: omissions.value?.value?.[row].robinsonFoulds,
      lost: omissions.value?.value?.[row].lost
        .map(
          (clade) =>
            `(${listSome(
              clade.map((k) => names.value[k]),
              3,
            )})`,
        )
        .join(' '),
    }))
    .sort((a, b) => (b[order.value] ?? 0) - (a[order.value] ?? 0))
    .slice(0, MOST_LISTED),
);
</script>

<template>
  <div class="columns">
    <section class="card stack close">
      <h2>Is it a tree at all?</h2>
      <CheckStatus :check="treelikeness" />
      <p v-if="treelikeness && !treelikeness.problem">
        {{ treelikeness.value ? describeTreelikeness(treelikeness.value) : TOO_FEW_FOR_QUARTETS }}
      </p>
      <p class="muted small">
        Both are 0 where the distances fit a tree exactly. A language with a high score sits badly in any
        tree.
      </p>
    </section>
    <section class="card stack close">
      <h2>Does one language decide it?</h2>
      <CheckStatus :check="omissions" />
      <p v-if="omissions?.value">
        {{ describeOmissions(omissions.value) }}
      </p>
      <p class="muted small">
        The change is the Robinson-Foulds distance between the tree built without it and the whole tree with
        it cut off.
      </p>
    </section>
  </div>
  <section class="card stack close">
    <ChoiceField
      v-model="order"
      :label="names.length > MOST_LISTED ? `The highest ${MOST_LISTED} by` : 'Highest first by'"
      :options="ORDERS"
    />
    <table class="list small" aria-label="Each language">
      <thead>
        <tr>
          <th>Language</th>
          <th class="number">Delta score</th>
          <th class="number">Q-residual</th>
          <th class="number">Change when left out</th>
          <th>Clades that go with it</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ label, name, delta, qResidual, change, lost } in rows" :key="label">
          <td>
            <button class="quiet entry" :aria-pressed="selected.has(label)" @click="select([label])">
              {{ name }}
            </button>
          </td>
          <td class="number">{{ delta?.toFixed(4) }}</td>
          <td class="number">{{ qResidual?.toFixed(5) }}</td>
          <td class="number">{{ change }}</td>
          <td class="muted">{{ lost }}</td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
.list td {
  padding-block: 1px;
}
</style>
