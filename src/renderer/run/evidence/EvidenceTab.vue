<script setup lang="ts">
import { computed } from 'vue';
import { settle } from '../../../shared/errors.ts';
import type { Figure } from '../../../shared/figures/figure.ts';
import type { FigureStyle } from '../../../shared/figures/style.ts';
import { evidenceTree } from '../../../shared/figures/trees/evidence-tree.ts';
import { describeVerdicts, describeWitness } from '../../../shared/reporting/evidence.ts';
import { unresolvedKey } from '../../../shared/reporting/tree.ts';
import FigureView from '../../drawing/FigureView.vue';
import { openFigure } from '../../figures/runs.ts';
import { useAnswer } from '../../state/answer.ts';
import { api } from '../../state/api.ts';
import CheckStatus from '../CheckStatus.vue';
import { useOthers } from '../others.ts';
import { useRunPage } from '../scene.ts';
import UnresolvedKey from '../UnresolvedKey.vue';
import GeographyCard from './GeographyCard.vue';
import MantelCard from './MantelCard.vue';
import OtherList from './OtherList.vue';

const { run, result, request, names, selected, select, remembered } = useRunPage();
const others = useOthers(run.value.run);
const wanted = remembered<string[]>('evidence', []);
/** One that was deleted since is passed over. */
const chosen = computed({
  get: () => wanted.value.filter((key) => others.value?.some((other) => other.key === key)),
  set: (keys) => (wanted.value = keys),
});
const question = computed(() => ({
  ...request.value,
  others: chosen.value.map((key) => others.value!.find((other) => other.key === key)!.comparand),
}));
const outcome = useAnswer(
  async () => (chosen.value.length ? settle(() => api('evidence.get', question.value)) : undefined),
  () => JSON.stringify([question.value, result.value.tests]),
);
const evidence = computed(() =>
  outcome.value && 'value' in outcome.value ? outcome.value.value : undefined,
);
const draw = (style: FigureStyle): Figure | undefined =>
  evidence.value && evidenceTree(evidence.value, { names: names.value, selected: selected.value }, style);
</script>

<template>
  <section v-if="others" class="card beside">
    <div class="stack close">
      <div class="row">
        <h2 class="grow">Clade by clade</h2>
        <button v-if="evidence" @click="openFigure(run.name, { ...question, kind: 'evidence' })">
          Make a figure of it
        </button>
      </div>
      <p v-if="chosen.length === 0" class="empty">
        {{
          others.length
            ? 'Tick other runs or trees, and each clade gets a mark from each.'
            : 'There is nothing to set this run against yet. Add Glottolog on the Languages screen, open a tree, or make another run of these languages.'
        }}
      </p>
      <FigureView v-else-if="evidence" label="Tree with each clade's marks" :draw @select="select" />
      <CheckStatus
        v-else
        :check="outcome && 'failure' in outcome ? { problem: outcome.failure.message } : undefined"
      />
    </div>
    <div class="stack aside">
      <OtherList v-model="chosen" :others />
      <template v-if="evidence">
        <p v-for="(witness, k) in evidence.witnesses" :key="k" class="small">
          {{ describeWitness(evidence, witness) }}
        </p>
        <UnresolvedKey :text="unresolvedKey(result)" />
        <p class="muted small">
          {{ describeVerdicts() }} Languages are matched as under Compare, where you can correct that.
        </p>
      </template>
    </div>
  </section>
  <MantelCard v-if="others" :others />
  <GeographyCard />
</template>
