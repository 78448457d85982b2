import type { CustomSeriesRenderItemReturn } from 'echarts';
import { CustomChart } from 'echarts/charts';
import { init, use, type EChartsType } from 'echarts/core';
import { SVGRenderer } from 'echarts/renderers';
import type { Figure } from '../../shared/figures/figure.ts';

use([CustomChart, SVGRenderer]);

export type Chart = EChartsType;

/** ECharts draws the marks where they say, and lays out nothing itself. */
export function drawMarks(
  element: HTMLElement,
  { width, height, marks }: Pick<Figure, 'width' | 'height' | 'marks'>,
  paper: string,
): Chart {
  const chart = init(element, null, { renderer: 'svg', width, height });
  chart.setOption({
    animation: false,
    backgroundColor: paper,
    series: {
      type: 'custom',
      coordinateSystem: 'none',
      silent: true,
      data: [0],
      renderItem: () => ({ type: 'group', children: marks }) as CustomSeriesRenderItemReturn,
    },
  });
  return chart;
}
