<script setup lang="ts">
import { castOf } from '../../shared/figures/run-figures.ts';
import { splitNetworkFigure } from '../../shared/figures/split-network.ts';
import { formatPercent, plural } from '../../shared/wording.ts';
import FigureView from '../drawing/FigureView.vue';
import CheckStatus from './CheckStatus.vue';
import { useCheck, useRunView } from './scene.ts';

const { scene, select } = useRunView();
const network = useCheck('network');
</script>

<template>
  <section class="card stack close">
    <CheckStatus :check="network" />
    <template v-if="network?.value">
      <p class="muted">
        NeighborNet: {{ plural(network.value.splits.length, 'split') }}, with a least-squares fit of
        {{ formatPercent(network.value.fit, 2) }}. Boxes show where the distances pull two ways, as borrowing
        makes them do.
      </p>
      <FigureView
        label="Split network"
        :draw="(style) => splitNetworkFigure(network!.value!, castOf(scene), { ...style, fontSize: 7 })"
        @select="select"
      />
    </template>
  </section>
</template>
