<script setup lang="ts">
import { castOf } from '../../shared/figures/run-figures.ts';
import { splitNetworkFigure } from '../../shared/figures/split-network.ts';
import { describeSplitNetwork } from '../../shared/reporting/checks.ts';
import FigureView from '../drawing/FigureView.vue';
import CheckStatus from './CheckStatus.vue';
import { useCheck, useRunPage } from './scene.ts';

const { scene, select } = useRunPage();
const splits = useCheck('splitNetwork');
</script>

<template>
  <section class="card stack close">
    <CheckStatus :check="splits" />
    <template v-if="splits?.value">
      <p class="muted">
        {{ describeSplitNetwork(splits.value) }} Boxes show where the distances pull two ways, as borrowing
        makes them do.
      </p>
      <FigureView
        class="haloed"
        label="Split network"
        :subject="splits.value"
        :draw="(style) => splitNetworkFigure(splits!.value!, castOf(scene), { ...style, fontSize: 7 })"
        @select="select"
      />
    </template>
  </section>
</template>
