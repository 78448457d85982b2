<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import ChoiceField from '../../components/ChoiceField.vue';
import PairCard from './PairCard.vue';
import { useRunPage } from '../../run/scene.ts';

const { run, names, selected, select } = useRunPage();
const labels = run.value.languages.map(({ label }) => label);
const options = computed(() => Object.fromEntries(labels.map((label, k) => [label, names.value[k]])));
const [first, second] = (selected.value.size === 2 ? [...selected.value] : labels.slice(0, 2)).map((label) =>
  ref(label),
);
watch([first, second], select);
</script>

<template>
  <div class="stack">
    <div class="row">
      <ChoiceField v-model="first" label="First language" :options />
      <ChoiceField v-model="second" label="Second language" :options />
    </div>
    <p v-if="first === second" class="card empty">Choose two different languages.</p>
    <PairCard v-else :key="JSON.stringify([first, second])" :labels="[first, second]" />
  </div>
</template>
