<script setup lang="ts">
import { computed } from 'vue';
import { messageOf } from '../../../shared/errors.ts';
import ChoiceField from '../../components/ChoiceField.vue';
import { useAnswer } from '../../state/answer.ts';
import { api } from '../../state/api.ts';
import { useOthers } from '../others.ts';
import { useRunPage } from '../scene.ts';
import CharactersView from './CharactersView.vue';

const { run, result, request, remembered } = useRunPage();
const others = useOthers(run.value.run);
const choices = computed(() => ({
  '': "this run's tree",
  ...Object.fromEntries((others.value ?? []).map(({ key, title }) => [key, title])),
}));
const wanted = remembered('characters on', '');
const choice = computed(() => (wanted.value in choices.value ? wanted.value : ''));
const on = computed(() => others.value?.find(({ key }) => key === choice.value)?.comparand);

const answer = useAnswer(
  () =>
    api('characters.get', { ...request.value, on: on.value }).then(
      (found) => ({ found, problem: undefined }),
      (error) => ({ found: undefined, problem: messageOf(error) }),
    ),
  () => JSON.stringify([{ ...request.value, cut: null }, on.value, result.value.tests]),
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
