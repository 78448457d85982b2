// From a panel's settings and its run to something that can be drawn at any size.
import type { Comparison, Side } from '../../analysis/comparison/compare.ts';
import { LEAST_SHARED } from '../../analysis/comparison/compare.ts';
import { describeAgreement } from '../../analysis/comparison/describe.ts';
import { InputError } from '../../errors.ts';
import { displayNames } from '../../languages.ts';
import { describeMethod } from '../../runs/describe.ts';
import type { Result } from '../../runs/result.ts';
import type { Run } from '../../runs/run.ts';
import {
  learningCurves,
  type ExperimentResult,
  type NetworkErrors,
} from '../../sources/experiment/experiments.ts';
import { errorPlot } from '../error-plot.ts';
import type { Figure } from '../figure.ts';
import type { LegendEntry } from '../legend.ts';
import { distanceScatter } from '../scatter.ts';
import type { FigureStyle } from '../style.ts';
import { tanglegram } from '../trees/tanglegram.ts';
import type { Panel, PrintStyle } from './design.ts';
import { hasLegend } from './kinds.ts';

/** What a panel is drawn from. */
export type PanelSource =
  | { run: Run; result: Result }
  | { run: Run; experiment: ExperimentResult }
  | { run: Run; networks: NetworkErrors[] }
  | { comparison: Comparison };

export interface Drawable {
  draw(style: FigureStyle): Figure;
  caption: string;
  legend?: LegendEntry[];
  /** What could not be done as it was asked. */
  notes?: string[];
}

type Named = Pick<Side['tips'][number], 'label' | 'name' | 'iso' | 'glottocode'>;

/** A code is the label, unless that is the name itself. */
export function namesOf(languages: Named[], labels: PrintStyle['labels']): string[] {
  if (labels === 'none') return languages.map(() => '');
  if (labels === 'names') return displayNames(languages);
  return displayNames(
    languages.map(({ label, name, iso, glottocode }) => ({
      label,
      name: label === name ? (iso ?? glottocode ?? label) : label,
    })),
  );
}

function comparisonPanel({ kind }: Panel, comparison: Comparison, { labels }: PrintStyle): Drawable {
  const { agreement, titles, tips, matches } = comparison;
  if (!agreement) throw new InputError(`A comparison needs ${LEAST_SHARED} languages in common.`);
  if (kind === 'scatter' && agreement.scatter.length === 0)
    throw new InputError('A scatter plot needs two runs, since a tree alone has no distances.');
  const names = tips.map((all, side) =>
    namesOf(
      matches.map(({ rows }) => all[rows[side]]),
      labels,
    ),
  );
  const marked = kind === 'tanglegram' ? ['A thick branch is one that the other tree lacks.'] : [];
  return {
    caption: [...describeAgreement(agreement), ...marked].join(' '),
    draw: (style) =>
      kind === 'tanglegram'
        ? tanglegram({ ...agreement, titles, names }, style)
        : distanceScatter({ ...agreement, labels: agreement.trees[0].labels, names: names[0] }, style),
  };
}

export async function preparePanel(panel: Panel, source: PanelSource, look: PrintStyle): Promise<Drawable> {
  if ('comparison' in source) return comparisonPanel(panel, source.comparison, look);
  if ('result' in source) return (await import('./run-panels.ts')).runPanel(panel, source, look);
  const { languages, method } = source.run;
  const names = namesOf(languages, look.labels === 'codes' ? 'codes' : 'names');
  const pair = panel.pair?.map((wanted) => names[languages.findIndex(({ label }) => label === wanted)]);
  const plot: ExperimentResult =
    'experiment' in source
      ? source.experiment
      : { xTitle: 'Epoch', series: learningCurves(source.networks, pair!), fit: null, summary: '' };
  return {
    caption: `${describeMethod(method)}. ${plot.summary} Bars are standard deviations.`.replace('  ', ' '),
    draw: (style) => errorPlot(plot, panel.logarithmic, style, hasLegend(panel.kind, panel.legend)),
  };
}
