<script setup lang="ts">
import { computed } from 'vue';
import { entropyPlot } from '../../shared/figures/entropy.ts';
import type { Figure } from '../../shared/figures/figure.ts';
import type { FigureStyle } from '../../shared/figures/style.ts';
import { distanceTitle } from '../../shared/runs/describe.ts';
import type { Result } from '../../shared/runs/result.ts';
import CutHandle from '../figures/CutHandle.vue';
import FigureView from '../figures/FigureView.vue';
import { cutStops } from './cuts.ts';

const props = defineProps<{ result: Result }>();
const cut = defineModel<number | null>('cut', { required: true });

const stops = computed(() => cutStops(props.result.tree));
const draw = (style: FigureStyle): Figure =>
  entropyPlot(props.result.tree, distanceTitle(props.result.view), style);
</script>

<template>
  <section class="card stack close">
    <h2>Where to cut</h2>
    <FigureView v-slot="{ figure }" label="Entropy plot" :draw>
      <CutHandle v-if="cut !== null" v-model="cut" label="Cut on the entropy plot" :figure :stops />
    </FigureView>
    <p class="muted small">
      A wide step is a grouping that holds over many heights. The best cut has the largest width times
      entropy.
    </p>
  </section>
</template>
