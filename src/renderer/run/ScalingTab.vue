<script setup lang="ts">
import { castOf } from '../../shared/figures/run-figures.ts';
import { describeShares } from '../../shared/figures/scaling-plot.ts';
import { scalingWindow } from '../../shared/figures/screen/scaling-window.ts';
import FigureView from '../drawing/FigureView.vue';
import { tallest } from '../drawing/screen-style.ts';
import CutSlider from './CutSlider.vue';
import LanguageCard from './LanguageCard.vue';
import CheckStatus from './CheckStatus.vue';
import ClusterList from './ClusterList.vue';
import { useCheck, useRunPage } from './scene.ts';

const { scene, select } = useRunPage();
const scaling = useCheck('scaling');
</script>

<template>
  <section class="card beside">
    <FigureView
      v-if="scaling?.value"
      class="haloed"
      label="MDS plot"
      :subject="scaling.value"
      :draw="
        (style) =>
          scalingWindow(scaling!.value!, castOf(scene), { ...style, fontSize: 7, height: tallest + 100 })
      "
      @select="select"
    />
    <CheckStatus v-else :check="scaling" />
    <div class="stack aside">
      <LanguageCard />
      <p class="muted small">
        Classical multidimensional scaling: the flat picture that keeps the distances best.
        {{ scaling?.value && describeShares(scaling.value) }}
      </p>
      <CutSlider />
      <ClusterList />
    </div>
  </section>
</template>
