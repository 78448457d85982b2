<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue';
import { computed, ref } from 'vue';
import { LEAST_SHARED } from '../../../shared/analysis/comparison/compare.ts';
import {
  describeAgreement,
  differingClades,
  sharedNames,
  tanglegramKey,
} from '../../../shared/analysis/comparison/describe.ts';
import type { Correction } from '../../../shared/analysis/comparison/matching.ts';
import type { Comparand } from '../../../shared/api/comparisons.ts';
import { settle } from '../../../shared/errors.ts';
import { distanceScatter } from '../../../shared/figures/scatter.ts';
import { tanglegram } from '../../../shared/figures/trees/tanglegram.ts';
import { formatCount, listSome, plural } from '../../../shared/wording.ts';
import FigureView from '../../drawing/FigureView.vue';
import { openFigure } from '../../figures/runs.ts';
import { api } from '../../state/api.ts';
import { useQuery } from '../../state/library.ts';
import CheckStatus from '../CheckStatus.vue';
import { useRunPage } from '../scene.ts';
import UnresolvedKey from '../UnresolvedKey.vue';
import HandMatches from './HandMatches.vue';
import MatchList from './MatchList.vue';

const props = defineProps<{ second: Comparand }>();
defineEmits<{ back: [] }>();

const MOST_CLADES = 60;
const { request, selected, select } = useRunPage();
const pair = computed(() => ({ first: request.value, second: props.second }));
const corrections = ref(0);
const asked = (): string => JSON.stringify([pair.value, corrections.value]);
const outcome = useQuery(() => settle(() => api('comparisons.get', pair.value)), asked);
const kept = useQuery(() => api('comparisons.corrections', pair.value), asked);
const comparison = computed(() =>
  outcome.value && 'value' in outcome.value ? outcome.value.value : undefined,
);
const status = computed(
  () => outcome.value && ('failure' in outcome.value ? { problem: outcome.value.failure.message } : {}),
);
const agreement = computed(() => comparison.value?.agreement);
const names = computed(() => sharedNames(comparison.value!));
const labels = computed(() => agreement.value!.trees[0].labels);
const clades = computed(() => differingClades(agreement.value!, MOST_CLADES));

async function correct(correction: Correction): Promise<void> {
  await api('comparisons.correct', { ...pair.value, correction });
  corrections.value++;
}

async function remove(correction: Correction): Promise<void> {
  await api('comparisons.forget', { ...pair.value, correction });
  corrections.value++;
}

const makeFigure = (kind: 'tanglegram' | 'scatter'): Promise<void> =>
  openFigure(comparison.value!.titles.join(' and '), { ...request.value, kind, second: props.second });
</script>

<template>
  <section class="card stack close">
    <div class="row">
      <button class="quiet" aria-label="Compare with something else" @click="$emit('back')">
        <ArrowLeft :size="16" />
      </button>
      <h2 v-if="comparison" class="grow">
        Against {{ comparison.titles[1] }}, on {{ plural(comparison.matches.length, 'shared language') }}
      </h2>
      <button v-if="agreement" @click="makeFigure('tanglegram')">Tanglegram as a figure</button>
      <button v-if="agreement?.scatter.length" @click="makeFigure('scatter')">
        Scatter plot as a figure
      </button>
    </div>
    <CheckStatus :check="status" />
    <p v-if="agreement" data-testid="agreement">{{ describeAgreement(agreement).join(' ') }}</p>
    <p v-else-if="comparison" class="warning">
      A comparison needs {{ LEAST_SHARED }} languages in common. Pair some below.
    </p>
    <p v-for="note in comparison?.notes" :key="note" class="warning small">{{ note }}</p>
    <HandMatches v-if="kept" :kept @remove="remove" />
    <MatchList v-if="comparison" :comparison :is-glottolog="second === 'glottolog'" :correct />
  </section>
  <template v-if="comparison && agreement">
    <section class="card stack close">
      <p class="muted small">
        A thick branch is one that the other tree lacks. {{ plural(agreement.crossings, 'pair') }} of lines
        cross.
      </p>
      <FigureView
        label="Tanglegram"
        :draw="(style) => tanglegram({ ...agreement!, titles: comparison!.titles, names, selected }, style)"
        @select="select"
      />
      <UnresolvedKey :text="tanglegramKey(agreement)" />
    </section>
    <div class="columns">
      <section v-for="(side, k) in clades" :key="k" class="card">
        <h2>{{ plural(agreement.differing[k].length, 'clade') }} only in {{ comparison.titles[k] }}</h2>
        <button
          v-for="(rows, at) in side"
          :key="at"
          class="quiet small entry"
          @click="select(rows.map((row) => labels[row]))"
        >
          {{
            listSome(
              rows.map((row) => names[k][row]),
              6,
            )
          }}
        </button>
      </section>
      <section v-if="agreement.scatter.length" class="card stack close">
        <h2>Each pair's two distances</h2>
        <FigureView
          label="Scatter plot"
          :draw="
            (style) =>
              distanceScatter(
                { ...agreement!, labels, names: names[0], titles: comparison!.titles, selected },
                style,
              )
          "
          @select="select"
        />
        <p v-if="2 * agreement.scatter.length < labels.length * (labels.length - 1)" class="muted small">
          A random sample of {{ formatCount(agreement.scatter.length) }} pairs.
        </p>
      </section>
      <section v-if="comparison.settings.length" class="card">
        <table class="list small" aria-label="Settings that differ">
          <thead>
            <tr>
              <th v-for="(heading, k) in ['Setting', ...comparison.titles]" :key="k">{{ heading }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="row in comparison.settings" :key="row[0]">
              <td v-for="(cell, k) in row" :key="k">{{ cell }}</td>
            </tr>
          </tbody>
        </table>
      </section>
    </div>
  </template>
</template>
