<script setup lang="ts">
import { computed } from 'vue';
import { listSome } from '../../../shared/wording.ts';
import { useRunPage } from '../../run/scene.ts';
import { useAnswer } from '../../state/answer.ts';
import { explainTexts } from './explanation.ts';
import TraitList from './TraitList.vue';

defineProps<{ what: string }>();
const { run, names, selected } = useRunPage();

/** A run from a supplement may have come without its texts. */
const hasTexts = computed(() => run.value.languages.every(({ corpus }) => corpus));
const rows = computed(() =>
  run.value.languages.flatMap(({ label }, row) => (selected.value.has(label) ? row : [])),
);
const labels = computed(() => rows.value.map((row) => run.value.languages[row].label));
const answer = useAnswer(
  async () =>
    hasTexts.value && rows.value.length > 1 ? explainTexts(run.value.run, labels.value) : undefined,
  () => JSON.stringify([run.value.run, labels.value]),
);
const members = computed(() => rows.value.map((row) => names.value[row]));
const who = computed(() =>
  rows.value.length === 2 ? members.value.join(' and ') : listSome(members.value, 2),
);
const SIDES = ['In them', 'Elsewhere'];
</script>

<template>
  <template v-if="hasTexts">
    <p v-if="rows.length < 2" class="muted small">
      Click a clade, or a pair in the heatmap, to see which {{ what }} account for it.
    </p>
    <p v-else-if="!answer" class="muted small" role="status">Counting…</p>
    <TraitList
      v-if="answer?.ngrams"
      :title="`What ${who} share`"
      what="N-gram"
      :sides="SIDES"
      :traits="answer.ngrams"
      :names
    >
      <p class="muted small">
        In the run's spelling, with _ for the edge of a word. The most telling come first.
      </p>
    </TraitList>
    <TraitList
      v-if="answer?.differences"
      :title="`What tells ${who} apart`"
      what="Letter"
      :sides="members"
      :traits="answer.differences"
      :names
    />
    <TraitList
      v-if="answer?.letters?.length"
      :title="`What sets ${who} apart from the rest`"
      what="Letter"
      :sides="SIDES"
      :traits="answer.letters"
      :names
    />
  </template>
</template>
