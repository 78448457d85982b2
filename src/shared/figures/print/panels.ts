// From a panel's settings and its run to something that can be drawn at any size.
import type { Reconstruction } from '../../analysis/characters/reconstruction.ts';
import { LEAST_SHARED, type Agreement, type Comparison } from '../../analysis/comparison/compare.ts';
import { describeAgreement, tanglegramKey } from '../../analysis/comparison/describe.ts';
import type { DistanceDecay } from '../../analysis/matrices/distance-decay.ts';
import type { Evidence } from '../../api/evidence.ts';
import { InputError } from '../../errors.ts';
import type { ShownGroups } from '../../groups/shown.ts';
import { caption } from '../../reporting/captions.ts';
import { decayKey, describeDecay, describeVerdicts, describeWitness } from '../../reporting/evidence.ts';
import { paragraph } from '../../reporting/prose.ts';
import { describeData, distanceTitle } from '../../reporting/run.ts';
import { describeTree, unresolvedKey } from '../../reporting/tree.ts';
import type { Result } from '../../runs/result.ts';
import type { Run } from '../../runs/run.ts';
import {
  learningCurves,
  type ExperimentResult,
  type NetworkErrors,
} from '../../sources/experiment/experiments.ts';
import { plural } from '../../wording.ts';
import { errorPlot } from '../error-plot.ts';
import { geographyPlot, MOST_FAMILIES_DRAWN } from '../geography-plot.ts';
import { unresolvedEntries } from '../legend.ts';
import { distanceScatter } from '../scatter.ts';
import { evidenceTree } from '../trees/evidence-tree.ts';
import { tanglegram } from '../trees/tanglegram.ts';
import type { Panel, PrintStyle } from './design.ts';
import { namesOf, type Drawable } from './drawable.ts';
import { FIGURE_KINDS, hasLegend, type DrawnFrom, type KindFrom } from './kinds.ts';
import type { ResultSource } from './panel-groups.ts';
import { relatednessPanel, type RelatednessSource } from './relatedness-panels.ts';

interface PanelSources {
  result: ResultSource;
  characters: { run: Run; reconstruction: Reconstruction };
  comparison: { comparison: Comparison };
  evidence: { run: Run; result: Result; evidence: Evidence };
  geography: { run: Run; result: Result; decay: DistanceDecay | null };
  relatedness: RelatednessSource;
  networks: { run: Run; networks: NetworkErrors[] };
  experiment: { run: Run; experiment: ExperimentResult };
}

/** What a panel is drawn from. */
export type PanelSource<From extends DrawnFrom = DrawnFrom> = PanelSources[From];

const COMPARISON_PANELS: Record<
  KindFrom<'comparison'>,
  (agreement: Agreement, titles: string[], names: string[][]) => Drawable
> = {
  tanglegram: (agreement, titles, names) => ({
    caption: paragraph([...describeAgreement(agreement), 'A thick branch is one that the other tree lacks.']),
    legend: unresolvedEntries(tanglegramKey(agreement)),
    draw: (style) => tanglegram({ ...agreement, titles, names }, style),
  }),
  scatter(agreement, titles, [names]) {
    if (agreement.scatter.length === 0)
      throw new InputError('A scatter plot needs two runs, since a tree alone has no distances.');
    return {
      caption: paragraph(describeAgreement(agreement)),
      draw: (style) =>
        distanceScatter({ ...agreement, labels: agreement.trees[0].labels, names, titles }, style),
    };
  },
};

const errorPanel = (panel: Panel, run: Run, plot: ExperimentResult): Drawable => ({
  caption: paragraph([`${describeData(run)}.`, plot.summary, 'Bars are standard deviations.']),
  draw: (style) => errorPlot(plot, panel.logarithmic, style, hasLegend(panel.kind, panel.legend)),
});

const PREPARATIONS: {
  [From in DrawnFrom]: (
    panel: Panel & { kind: KindFrom<From> },
    source: PanelSource<From>,
    look: PrintStyle,
    groups?: ShownGroups,
  ) => Drawable | Promise<Drawable>;
} = {
  result: async (...given) => (await import('./run-panels.ts')).runPanel(...given),
  characters: async (panel, source, look) =>
    (await import('./character-panels.ts')).characterPanel(panel, source, look),
  comparison({ kind }, { comparison: { agreement, titles, tips, matches } }, { labels }) {
    if (!agreement) throw new InputError(`A comparison needs ${LEAST_SHARED} languages in common.`);
    const names = tips.map((all, side) =>
      namesOf(
        matches.map(({ rows }) => all[rows[side]]),
        labels,
      ),
    );
    const drawable = COMPARISON_PANELS[kind](agreement, titles, names);
    const byHand = matches.filter(({ by }) => by === 'hand').length;
    const compared = `${titles.join(' against ')}, on ${plural(matches.length, 'shared language')}`;
    return {
      ...drawable,
      caption: `${compared}${byHand ? `, ${byHand} of them matched by hand` : ''}. ${drawable.caption}`,
    };
  },
  evidence: (_, { run, result, evidence }, { labels }) => ({
    caption: caption(run, result, [
      describeTree(run, result),
      describeVerdicts(),
      ...evidence.witnesses.map((witness) => describeWitness(evidence, witness)),
    ]),
    legend: unresolvedEntries(unresolvedKey(result)),
    draw: (style) => evidenceTree(evidence, { names: namesOf(run.languages, labels) }, style),
  }),
  geography(_, { run, result, decay }, { labels }) {
    if (!decay) throw new InputError(describeDecay(decay)[0]);
    const cast = { labels: run.languages.map(({ label }) => label), names: namesOf(run.languages, labels) };
    return {
      caption: caption(run, result, [...describeDecay(decay, MOST_FAMILIES_DRAWN), decayKey(decay)]),
      draw: (style) => geographyPlot(decay, cast, distanceTitle(result.view), style),
    };
  },
  relatedness: ({ kind }, source) => relatednessPanel(kind, source),
  networks(panel, { run, networks }, look) {
    const names = namesOf(run.languages, look.labels === 'codes' ? 'codes' : 'names');
    const pair = panel.pair!.map((wanted) => names[run.languages.findIndex(({ label }) => label === wanted)]);
    return errorPanel(panel, run, {
      xTitle: 'Epoch',
      series: learningCurves(networks, pair),
      fit: null,
      summary: '',
    });
  },
  experiment: (panel, { run, experiment }) => errorPanel(panel, run, experiment),
};

/** `source` is what the panel's kind is drawn from. */
export const preparePanel = async (
  panel: Panel,
  source: PanelSource,
  look: PrintStyle,
  groups?: ShownGroups,
): Promise<Drawable> =>
  PREPARATIONS[FIGURE_KINDS[panel.kind].from](panel as never, source as never, look, groups);
