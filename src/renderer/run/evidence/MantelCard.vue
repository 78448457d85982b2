<script setup lang="ts">
import { computed } from 'vue';
import type { MantelTerm } from '../../../shared/api/evidence.ts';
import { settle } from '../../../shared/errors.ts';
import { describeMantelReport } from '../../../shared/reporting/evidence.ts';
import ChoiceField from '../../components/ChoiceField.vue';
import { useAnswer } from '../../state/answer.ts';
import { api } from '../../state/api.ts';
import CheckStatus from '../CheckStatus.vue';
import { isRun, type Other } from '../others.ts';
import { useRunPage } from '../scene.ts';

const props = defineProps<{ others: Other[] }>();
const { run, request, remembered } = useRunPage();

const terms = computed(
  () =>
    new Map<string, { title: string; term: MantelTerm }>([
      ['geography', { title: 'geography', term: 'geography' }],
      ['family', { title: 'family', term: 'family' }],
      ...props.others.flatMap(({ key, title, comparand }) =>
        isRun(comparand) ? [[key, { title, term: comparand }] as const] : [],
      ),
    ]),
);
const titles = computed(() => Object.fromEntries([...terms.value].map(([key, { title }]) => [key, title])));
/** A run that was deleted since is passed over. */
const [against, given] = ['against', 'given'].map((name) => {
  const wanted = remembered(name, '');
  return computed({
    get: () => (terms.value.has(wanted.value) ? wanted.value : ''),
    set: (key) => (wanted.value = key),
  });
});
const question = computed(() => {
  const [first, second] = [against, given].map(({ value }) => terms.value.get(value)?.term);
  return first && { ...request.value, cut: undefined, against: first, given: second };
});
const outcome = useAnswer(
  async () => question.value && settle(() => api('evidence.mantel', question.value!)),
  () => JSON.stringify([question.value, run.value.languages]),
);
</script>

<template>
  <section class="card stack close">
    <h2>Do the distances go together?</h2>
    <div class="row">
      <ChoiceField v-model="against" label="Against" :options="{ '': 'choose…', ...titles }" />
      <ChoiceField v-model="given" label="Holding constant" :options="{ '': 'nothing', ...titles }" />
    </div>
    <p v-if="!question" class="muted small">
      Two kinds of evidence can agree just because neighbours are alike. Hold geography or family constant to
      see what is left.
    </p>
    <p v-else-if="outcome && 'value' in outcome">{{ describeMantelReport(outcome.value).join(' ') }}</p>
    <CheckStatus v-else :check="outcome && { problem: outcome.failure.message }" />
  </section>
</template>
