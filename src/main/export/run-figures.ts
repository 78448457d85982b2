import { dendrogram } from '../../shared/figures/dendrogram.ts';
import { withCaption } from '../../shared/figures/figure.ts';
import { heatmap, heatmapWidth } from '../../shared/figures/heatmap.ts';
import { distanceHeatmap } from '../../shared/figures/matrix-heatmaps.ts';
import { displayNames } from '../../shared/languages.ts';
import { caption, distanceTitle } from '../../shared/runs/describe.ts';
import { distancesOf } from '../../shared/runs/measurement.ts';
import type { Result } from '../../shared/runs/result.ts';
import type { Run } from '../../shared/runs/run.ts';
import { supportLabels } from '../../shared/runs/support.ts';
import { leafOrder } from '../../shared/trees/dendrogram.ts';
import { defaultCut } from '../../shared/trees/entropy-cut.ts';
import { PRINT_STYLE, renderSvg } from './svg.ts';

export function dendrogramSvg(run: Run, result: Result, cut = defaultCut(result.tree)): string {
  const data = { ...result, names: displayNames(run.languages), axisTitle: distanceTitle(result.view), cut };
  return renderSvg(
    withCaption(
      dendrogram({ ...data, drawCut: true, mergeLabels: supportLabels(result.support) }, PRINT_STYLE),
      caption(run, result),
      PRINT_STYLE,
    ),
  );
}

/** Wider than a page if that is what it takes to label every row. */
export function heatmapSvg(run: Run, result: Result): string {
  const names = displayNames(run.languages);
  const content = distanceHeatmap(distancesOf(result.measurement, result.view), names, result);
  const width = Math.max(PRINT_STYLE.width, heatmapWidth(names, { ...PRINT_STYLE, fontSize: 6 }));
  return renderSvg(heatmap({ ...content, order: leafOrder(result.tree).order }, { ...PRINT_STYLE, width }));
}
