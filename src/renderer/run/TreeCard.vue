<script setup lang="ts">
import { computed } from 'vue';
import { dendrogram } from '../../shared/figures/dendrogram.ts';
import type { Figure } from '../../shared/figures/figure.ts';
import type { FigureStyle } from '../../shared/figures/style.ts';
import { caveats, describeFidelity, distanceTitle } from '../../shared/runs/describe.ts';
import type { Result } from '../../shared/runs/result.ts';
import type { Run } from '../../shared/runs/run.ts';
import { supportLabels, TEST_TITLES, testsIn } from '../../shared/runs/support.ts';
import { nodeHeights } from '../../shared/trees/dendrogram.ts';
import CutHandle from '../figures/CutHandle.vue';
import FigureView from '../figures/FigureView.vue';
import ClusterList from './ClusterList.vue';
import { cutStops } from './cuts.ts';
import ExplanationList from './syntax/ExplanationList.vue';

const props = defineProps<{ run: Run; result: Result; names: string[] }>();
const cut = defineModel<number | null>('cut', { required: true });
const selected = defineModel<ReadonlySet<string>>('selected', { required: true });

const stops = computed(() => cutStops(props.result.tree));
const heights = computed(() => nodeHeights(props.result.tree).sort());
/** The highest join under the cut. While a drag stays above it, nothing is redrawn. */
const level = computed(() => cut.value && heights.value.findLast((height) => height <= cut.value!)!);
const remarks = computed(() =>
  [...caveats(props.run, props.result), describeFidelity(props.run, props.result.view)].filter(
    (text) => text !== null,
  ),
);

function draw(style: FigureStyle): Figure {
  const { result, names } = props;
  return dendrogram(
    {
      ...result,
      names,
      axisTitle: distanceTitle(result.view),
      cut: level.value,
      selected: selected.value,
      mergeLabels: supportLabels(result.support),
    },
    style,
  );
}
</script>

<template>
  <section class="card beside">
    <FigureView v-slot="{ figure }" label="Dendrogram" :draw @select="selected = new Set($event)">
      <CutHandle v-if="cut !== null" v-model="cut" label="Cut" :figure :stops />
    </FigureView>
    <div class="stack aside">
      <p v-if="result.cophenetic !== null">
        <strong class="figure" data-testid="cophenetic">c = {{ result.cophenetic.toFixed(4) }}</strong
        ><br />
        <span class="muted small">Cophenetic correlation: at 1, the tree keeps every distance.</span>
      </p>
      <ClusterList v-model:selected="selected" :tree="result.tree" :names :cut="level" @cut="cut = $event" />
      <ExplanationList
        v-if="'table' in result.measurement"
        :table="result.measurement.table"
        :names
        :selected
      />
      <p v-if="result.support" class="muted small">
        At each clade, its support in percent:
        {{
          testsIn(result.support)
            .map((test) => TEST_TITLES[test])
            .join(' / ')
        }}.
      </p>
      <p v-for="remark in remarks" :key="remark" class="muted small">{{ remark }}</p>
    </div>
  </section>
</template>

<style scoped>
.figure {
  font-size: 19px;
}
</style>
