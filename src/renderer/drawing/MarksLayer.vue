<script setup lang="ts">
// ECharts draws the marks where they say, and lays out nothing itself.
import type { CustomSeriesRenderItemReturn } from 'echarts';
import { CustomChart } from 'echarts/charts';
import { init, use, type EChartsType } from 'echarts/core';
import { SVGRenderer } from 'echarts/renderers';
import { onBeforeUnmount, useTemplateRef, watchPostEffect } from 'vue';
import type { Mark } from '../../shared/figures/marks.ts';
import { ZOOM } from './screen-style.ts';

use([CustomChart, SVGRenderer]);

const props = defineProps<{ width: number; height: number; marks: Mark[] }>();
const element = useTemplateRef('element');

let chart: EChartsType | undefined;
watchPostEffect(() => {
  const { width, height, marks } = props;
  chart?.dispose();
  chart = init(element.value!, null, { renderer: 'svg', width, height });
  chart.setOption({
    animation: false,
    series: {
      type: 'custom',
      coordinateSystem: 'none',
      silent: true,
      data: [0],
      renderItem: () => ({ type: 'group', children: marks }) as CustomSeriesRenderItemReturn,
    },
  });
});
onBeforeUnmount(() => chart?.dispose());
</script>

<template>
  <div ref="element" class="marks" :style="{ transform: `scale(${ZOOM})` }" />
</template>

<style scoped>
.marks {
  position: absolute;
  top: 0;
  left: 0;
  transform-origin: 0 0;
  pointer-events: none;
  text-rendering: geometricPrecision;
  image-rendering: pixelated;
}
</style>
