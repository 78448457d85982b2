<script setup lang="ts">
import { computed } from 'vue';
import type { Comparand } from '../../../shared/api/comparisons.ts';
import { messageOf } from '../../../shared/errors.ts';
import ChoiceField from '../../components/ChoiceField.vue';
import { runTitles } from '../../figures/runs.ts';
import { useAnswer } from '../../state/answer.ts';
import { api } from '../../state/api.ts';
import { useQuery } from '../../state/library.ts';
import { useRunPage } from '../scene.ts';
import CharactersView from './CharactersView.vue';

const { run, result, request, remembered } = useRunPage();
const runs = useQuery(() => api('runs.list'));
const trees = useQuery(() => api('trees.list'));
const hasGlottolog = useQuery(() => api('glottolog.size'));

const choices = computed(() => {
  const others = (runs.value ?? []).filter(
    (other) => other.status === 'finished' && other.view && other.run !== run.value.run,
  );
  return Object.fromEntries([
    ['own', "this run's tree"],
    ...(hasGlottolog.value ? [['glottolog', 'Glottolog']] : []),
    ...(trees.value ?? []).map(({ id, name }) => [`tree ${id}`, name]),
    ...Object.entries(runTitles(others)).map(([id, title]) => [`run ${id}`, title]),
  ]);
});
const wanted = remembered('characters on', 'own');
const choice = computed(() => (wanted.value in choices.value ? wanted.value : 'own'));
const on = computed((): Comparand | undefined => {
  const [what, id] = choice.value.split(' ');
  return { glottolog: 'glottolog' as const, tree: { tree: id }, run: { run: id } }[what];
});

const answer = useAnswer(
  () =>
    api('characters.get', { ...request.value, on: on.value }).then(
      (found) => ({ found, problem: undefined }),
      (error) => ({ found: undefined, problem: messageOf(error) }),
    ),
  () => JSON.stringify([{ ...request.value, cut: null }, choice.value, result.value.tests]),
);
</script>

<template>
  <div class="row">
    <ChoiceField
      label="Place them on"
      :model-value="choice"
      :options="choices"
      @update:model-value="wanted = $event"
    />
    <span class="muted small">A published tree can be imported on the Compare tab.</span>
  </div>
  <p v-if="!answer" class="row muted">
    <progress aria-label="Placing the characters" />Placing the characters…
  </p>
  <p v-else-if="answer.problem" class="problem" role="alert">{{ answer.problem }}</p>
  <CharactersView v-else :found="answer.found!" :on />
</template>
