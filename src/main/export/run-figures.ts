import type { Comparison } from '../../shared/comparison/compare.ts';
import { describeAgreement, sharedNames } from '../../shared/comparison/describe.ts';
import { errorPlot } from '../../shared/figures/error-plot.ts';
import { withCaption, type Figure } from '../../shared/figures/figure.ts';
import { heatmap, heatmapWidth } from '../../shared/figures/heatmap.ts';
import { distanceHeatmap } from '../../shared/figures/matrix-heatmaps.ts';
import type { Projection } from '../../shared/figures/projections.ts';
import { castOf, mapContent, treeFigure, type Scene } from '../../shared/figures/run-figures.ts';
import { scalingPlot } from '../../shared/figures/scaling-plot.ts';
import { distanceScatter } from '../../shared/figures/scatter.ts';
import { splitNetworkFigure } from '../../shared/figures/split-network.ts';
import { tanglegram } from '../../shared/figures/tanglegram.ts';
import { displayNames } from '../../shared/languages.ts';
import type { DistanceMatrix } from '../../shared/matrices/matrix.ts';
import { neighborNet } from '../../shared/networks/neighbor-net.ts';
import { caption } from '../../shared/runs/describe.ts';
import { rootedTree } from '../../shared/runs/result.ts';
import type { ExperimentResult } from '../../shared/text/experiments.ts';
import { leavesUnder } from '../../shared/trees/tree.ts';
import { PRINT_STYLE as STYLE, renderSvg } from './svg.ts';

const captioned = (figure: Figure, words = ''): string =>
  renderSvg(withCaption(figure, `${words} ${figure.remark ?? ''}`, STYLE));

export const treeSvg = (scene: Scene): string =>
  captioned(treeFigure(scene, STYLE, true), caption(scene.run, scene.result));

/** Wider than a page if that is what it takes to label every row. */
export function heatmapSvg({ run, result }: Scene, distances: DistanceMatrix): string {
  const names = displayNames(run.languages);
  const width = Math.max(STYLE.width, heatmapWidth(names, { ...STYLE, fontSize: 6 }));
  return renderSvg(
    heatmap(
      { ...distanceHeatmap(distances, names, result), order: leavesUnder(rootedTree(result)) },
      { ...STYLE, width },
    ),
  );
}

export async function scalingSvg(scene: Scene, distances: DistanceMatrix): Promise<string> {
  const { classicalScaling } = await import('../../shared/matrices/mds.ts');
  return captioned(scalingPlot(classicalScaling(distances), castOf(scene, STYLE), STYLE));
}

export const networkSvg = (scene: Scene, distances: DistanceMatrix): string =>
  captioned(splitNetworkFigure(neighborNet(distances), castOf(scene, STYLE), STYLE));

export async function mapSvg(scene: Scene, projection: Projection = 'equalEarth'): Promise<string> {
  const { languageMap } = await import('../../shared/figures/map.ts');
  const content = mapContent(scene);
  const missing = content.places.filter((place) => !place).length;
  const words = `Outlines: Natural Earth.${missing ? ` Languages with no place: ${missing}.` : ''}`;
  return captioned(languageMap({ ...content, projection }, castOf(scene, STYLE), STYLE), words);
}

export function comparisonFigures(comparison: Comparison): Record<string, string> {
  const { agreement, titles } = comparison;
  if (!agreement) return {};
  const names = sharedNames(comparison);
  const scatter = { ...agreement, labels: agreement.trees[0].labels, names: names[0] };
  return {
    'tanglegram.svg': captioned(
      tanglegram({ ...agreement, titles, names }, STYLE),
      describeAgreement(agreement).join(' '),
    ),
    ...(agreement.scatter.length > 0 && {
      'scatter.svg': renderSvg(distanceScatter(scatter, { ...STYLE, width: STYLE.width / 2 })),
    }),
  };
}

export const errorPlotSvg = (result: ExperimentResult, logarithmic: boolean, words: string): string =>
  captioned(
    errorPlot(result, logarithmic, STYLE),
    `${words} ${result.summary} Bars are standard deviations.`,
  );
