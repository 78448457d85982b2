<script setup lang="ts">
import { computed } from 'vue';
import { messageOf } from '../../../shared/errors.ts';
import { gridFigure } from '../../../shared/figures/relatedness-grid.ts';
import { NULL_KEY, nullFigure, pairHit } from '../../../shared/figures/relatedness-null.ts';
import { LIMITS } from '../../../shared/limits.ts';
import {
  describeFindings,
  describeMeaning,
  describeNull,
  describeRelatednessMethod,
  testedTitle,
} from '../../../shared/reporting/relatedness.ts';
import { titlesOf } from '../../../shared/wording.ts';
import ButtonTabs from '../../components/ButtonTabs.vue';
import FigureView from '../../drawing/FigureView.vue';
import { useAnswer } from '../../state/answer.ts';
import { api } from '../../state/api.ts';
import CheckStatus from '../CheckStatus.vue';
import { useRunPage } from '../scene.ts';
import { GROUPING_TITLES, useGrouping } from './grouping.ts';
import GroupPicker from './GroupPicker.vue';
import PairList from './PairList.vue';

const { run, result, request, selected, select } = useRunPage();
const { mode, chosen: groups, grouping } = useGrouping();
const modes = computed((): Partial<typeof GROUPING_TITLES> =>
  run.value.size > LIMITS.relatedGroups ? titlesOf(['families', 'chosen'], GROUPING_TITLES) : GROUPING_TITLES,
);

const answer = useAnswer(
  async () =>
    grouping.value &&
    api('relatedness.get', { ...request.value, groups: grouping.value }).then(
      (found) => ({ found, problem: undefined }),
      (error) => ({ found: undefined, problem: messageOf(error) }),
    ),
  () => JSON.stringify([request.value.distance, grouping.value, run.value.languages]),
);
const found = computed(() => answer.value?.found);

/** The pair whose languages are the selection. */
const chosen = computed(() =>
  found.value?.pairs.find((pair) => {
    const { members } = pairHit(found.value!, pair);
    return members.length === selected.value.size && members.every((label) => selected.value.has(label));
  }),
);
</script>

<template>
  <section class="card stack">
    <div class="row">
      <h2 class="grow">Are they closer than chance?</h2>
      <ButtonTabs v-model="mode" label="Groups to test" :options="modes" />
    </div>
    <GroupPicker v-if="mode === 'chosen'" v-model="groups" />
    <p v-if="!grouping" class="muted">
      Tick at least one language in each group. To take a whole family, search for it and press All.
    </p>
    <div v-else-if="found" class="beside">
      <div class="stack close">
        <p data-testid="findings">{{ describeFindings(found) }}</p>
        <FigureView
          label="Null distribution"
          :draw="(style) => found && nullFigure(found, testedTitle(found, result.view), style, chosen)"
          @select="select"
        />
        <p class="muted small">{{ describeNull(found) }} {{ NULL_KEY }}</p>
      </div>
      <div class="stack close small">
        <p>{{ describeMeaning(found.test) }}</p>
        <p v-for="note in found.notes" :key="note" class="warning">{{ note }}</p>
        <p class="muted">{{ describeRelatednessMethod(found.test) }}</p>
      </div>
    </div>
    <CheckStatus v-else :check="answer" />
  </section>
  <section v-if="found && found.pairs.length > 1" class="card stack">
    <h2>Every pair</h2>
    <FigureView
      label="Grid of p-values"
      :draw="(style) => found && gridFigure(found, style, chosen)"
      @select="select"
    />
    <PairList :found :chosen @choose="select(pairHit(found, $event).members)" />
  </section>
</template>
