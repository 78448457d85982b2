<script setup lang="ts">
import { entropyPlot } from '../../shared/figures/entropy.ts';
import { distanceTitle } from '../../shared/reporting/run.ts';
import CutHandle from '../drawing/CutHandle.vue';
import FigureView from '../drawing/FigureView.vue';
import { useRunPage } from './scene.ts';

const { result, cut, stops } = useRunPage();
</script>

<template>
  <section class="card stack close">
    <h2>Where to cut</h2>
    <FigureView
      v-slot="{ figure }"
      label="Entropy plot"
      :draw="(style) => entropyPlot(result.tree, distanceTitle(result.view), style)"
    >
      <CutHandle v-if="cut !== null" v-model="cut" label="Cut on the entropy plot" :figure :stops />
    </FigureView>
    <p class="muted small">
      A wide step is a grouping that holds over many heights. The best cut has the largest width times
      entropy.
    </p>
  </section>
</template>
