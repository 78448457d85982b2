// The panels that are drawn from one run's result.
import { neighborNet } from '../../analysis/split-networks/neighbor-net.ts';
import { TREE_METHODS } from '../../analysis/trees/tree-methods.ts';
import { NO_GROUPS, type ShownGroups } from '../../groups/shown.ts';
import { caption } from '../../reporting/captions.ts';
import { describeSplitNetwork, describeTriangles } from '../../reporting/checks.ts';
import { describeColours, describeUngrouped } from '../../reporting/groups.ts';
import { applying } from '../../reporting/prose.ts';
import { distanceTitle } from '../../reporting/run.ts';
import { trianglesOf } from '../../runs/result.ts';
import { plural } from '../../wording.ts';
import { distanceHistogram } from '../count-histogram.ts';
import { entropyPlot } from '../entropy.ts';
import { castOf } from '../run-figures.ts';
import { describeShares, scalingPlot } from '../scaling-plot.ts';
import { splitNetworkFigure } from '../split-network.ts';
import { pivotGallery, pivotTrees } from '../trees/pivot-gallery.ts';
import { triangleHistogram } from '../triangle-histogram.ts';
import type { Panel, PrintStyle } from './design.ts';
import { namesOf, type Drawable } from './drawable.ts';
import type { KindFrom } from './kinds.ts';
import { MAP_PANELS } from './map-panels.ts';
import { cutIn, isColoured, type ResultSource } from './panel-groups.ts';
import { cutWords, derived, legendOf, scalingOf, tested, type Panels } from './subject.ts';
import { TREE_PANELS } from './tree-panels.ts';

const PANELS: Panels<KindFrom<'result'>> = {
  ...TREE_PANELS,
  ...MAP_PANELS,
  network(subject) {
    const splits = derived(subject, neighborNet);
    return {
      words: [describeSplitNetwork(splits), cutWords(subject)],
      legend: legendOf(subject),
      draw: (style) => splitNetworkFigure(splits, subject.cast, style, subject.panel.ruler !== 'none'),
    };
  },
  async mds(subject) {
    const scaling = await scalingOf(subject);
    return {
      words: ['Classical multidimensional scaling.', describeShares(scaling), cutWords(subject)],
      legend: legendOf(subject),
      draw: (style) => scalingPlot(scaling, subject.cast, style),
    };
  },
  entropy: ({ result }) => ({
    words: [
      `The clusters' entropy against the height of the cut, under ${TREE_METHODS[result.joined ? 'average' : result.view.linkage].title}.`,
      'The thick steps are the best cuts.',
    ],
    draw: (style) => entropyPlot(result.tree, distanceTitle(result.view), style),
  }),
  triangles({ run, result, panel }) {
    const test = trianglesOf(result.measurement, result.view, panel.matrix === 'unsymmetrised', run.seed);
    return {
      words: [describeTriangles(test)],
      draw: (style) => triangleHistogram(panel.inRowOrder ? test.histogramInRowOrder : test.histogram, style),
    };
  },
  pivots({ result, panel, cast }) {
    const trees = pivotTrees(result, tested(result, 'pivots'), panel.perClass);
    return {
      words: [
        `Trees of random pivots, by ${TREE_METHODS[result.view.linkage].title}.`,
        'RF is the Robinson-Foulds distance to the unperturbed tree, which lacks the thick branches.',
      ],
      draw: (style) => pivotGallery(trees, cast.names, style),
    };
  },
  'pivot-distances'({ result }) {
    const { distances } = tested(result, 'pivots');
    return {
      words: [
        `The ${TREE_METHODS[result.view.linkage].title} trees of ${plural(distances.length, 'random pivot')}, by their distance to the unperturbed tree.`,
      ],
      draw: (style) => distanceHistogram(distances, style),
    };
  },
};

export async function runPanel(
  panel: Panel & { kind: KindFrom<'result'> },
  { run, result, lineages }: ResultSource,
  look: PrintStyle,
  groups: ShownGroups = NO_GROUPS,
): Promise<Drawable> {
  // Beside known groups, the line of a cut would seem to have made them.
  const cut = groups.by === 'cut' || groups.by === 'own' ? cutIn(panel, result) : null;
  const scene = { run, result, cut, groups };
  const cast = {
    ...castOf(scene),
    names: namesOf(run.languages, look.labels),
    ...(look.palette === 'grey' && { inks: undefined }),
  };
  const { words, notes = [], ...drawing } = await PANELS[panel.kind]({ ...scene, panel, cast, look });
  const ungrouped = isColoured(panel) && describeUngrouped(groups, run.languages, lineages);
  return {
    ...drawing,
    notes: applying([...notes, ungrouped]),
    caption: caption(run, result, [...words, describeColours(groups, lineages)]),
  };
}
