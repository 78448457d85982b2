<script setup lang="ts">
import { castOf } from '../../shared/figures/run-figures.ts';
import { splitNetworkFigure } from '../../shared/figures/split-network.ts';
import { describeSplitNetwork } from '../../shared/reporting/checks.ts';
import FigureView from '../drawing/FigureView.vue';
import CheckStatus from './CheckStatus.vue';
import LanguageCard from './LanguageCard.vue';
import { useCheck, useRunPage } from './scene.ts';

const { scene, select } = useRunPage();
const splits = useCheck('splitNetwork');
</script>

<template>
  <section class="card beside">
    <FigureView
      v-if="splits?.value"
      class="haloed"
      label="Split network"
      :subject="splits.value"
      :draw="(style) => splitNetworkFigure(splits!.value!, castOf(scene), { ...style, fontSize: 7 })"
      @select="select"
    />
    <CheckStatus v-else :check="splits" />
    <div class="stack aside">
      <LanguageCard />
      <p v-if="splits?.value" class="muted">
        {{ describeSplitNetwork(splits.value) }} Boxes show where the distances pull two ways, as borrowing
        makes them do.
      </p>
    </div>
  </section>
</template>
