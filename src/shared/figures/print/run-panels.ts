// The panels that are drawn from one run's result.
import { InputError } from '../../errors.ts';
import type { DistanceMatrix } from '../../analysis/matrices/matrix.ts';
import { neighborNet } from '../../analysis/split-networks/neighbor-net.ts';
import { caption, describeMethod, describeTriangles, distanceTitle } from '../../runs/describe.ts';
import { shownDistances, trianglesOf, type Result } from '../../runs/result.ts';
import type { Run } from '../../runs/run.ts';
import { supportLabels, TEST_TITLES, testsIn } from '../../runs/support.ts';
import type { Resampling } from '../../sources/syntax/resampling.ts';
import { cutInto, defaultCut } from '../../analysis/trees/entropy-cut.ts';
import { leavesUnder } from '../../analysis/trees/tree.ts';
import { formatPercent, listSome, plural } from '../../wording.ts';
import { distanceHistogram } from '../count-histogram.ts';
import { entropyPlot } from '../entropy.ts';
import { heatmap } from '../heatmap.ts';
import type { Cast } from '../language-points.ts';
import { heatmapOf } from '../matrix-heatmaps.ts';
import { castOf, drawnTree, mapContent, type Scene } from '../run-figures.ts';
import { describeShares, scalingPlot } from '../scaling-plot.ts';
import { splitNetworkFigure } from '../split-network.ts';
import { circularTree } from '../trees/circular.ts';
import { fromTree, type DrawnTree } from '../trees/drawn-tree.ts';
import { pivotGallery, pivotTrees } from '../trees/pivot-gallery.ts';
import { rectangularTree } from '../trees/rectangular.ts';
import { treeWithHeatmap } from '../trees/tree-heatmap.ts';
import { triangleHistogram } from '../triangle-histogram.ts';
import { colourClades, groupEntries, rowsOf, styleClades } from './clades.ts';
import type { Panel, PrintStyle } from './design.ts';
import { hasLegend, takes, type FigureKind } from './kinds.ts';
import { namesOf, type Drawable } from './panels.ts';

interface Subject extends Scene {
  panel: Panel;
  cast: Cast;
  look: PrintStyle;
}

const MOST_KEPT = 8;
const kept = new Map<string, unknown>();

/** A finished run never changes, so what is slow to derive is kept while its figure is being edited. */
function derived<T>({ run, result, panel }: Subject, derive: (distances: DistanceMatrix) => T): T {
  const key = `${run.run} ${panel.kind} ${result.view.distance}`;
  if (!kept.has(key)) kept.set(key, derive(shownDistances(result)));
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value!);
  return kept.get(key) as T;
}

function supportOf({ support }: Result): Resampling {
  if (!support) throw new InputError("Only the run's own distance and tree have been resampled.");
  return support;
}

/** "98/71" is a majority if either test gives one. */
function withSupport(tree: DrawnTree, { support }: PrintStyle): DrawnTree {
  const least = { all: 0, majority: 50, none: Infinity }[support];
  const isShown = (label = ''): boolean =>
    label.split('/').some((value) => (Number.parseFloat(value) || 0) >= least);
  return {
    ...tree,
    nodes: tree.nodes.map((node) => (isShown(node.label) ? node : { ...node, label: undefined })),
  };
}

function treePanel({ run, result, panel, cast, cut, look }: Subject): Drawable {
  const { kind } = panel;
  const [test] = kind === 'consensus' ? testsIn(supportOf(result)) : [];
  const plain = test
    ? fromTree(result.support![test]!.consensus, 'levels')
    : drawnTree(result, supportLabels(result.support));
  const withHeatmap = kind === 'heatmap' || kind === 'tree-heatmap';
  const { tree, notes } = styleClades(withSupport(plain, look), panel.clades, cast, !withHeatmap);
  const legend = hasLegend(kind, panel.legend);
  const data = {
    ...cast,
    tree,
    axisTitle: distanceTitle(result.view),
    ruler: panel.ruler,
    cutLine: cut,
    marked:
      cast.groups!.some((group) => group !== undefined) &&
      (look.palette === 'grey' || (legend && !withHeatmap)),
  };
  const words = test
    ? `Majority consensus of the ${TEST_TITLES[test]}, with each clade's support in percent.`
    : caption(run, look.support === 'none' ? { ...result, support: undefined } : result);
  if (!withHeatmap) {
    const draw = kind === 'circular' ? circularTree : rectangularTree;
    return {
      caption: words,
      notes,
      legend: legend ? groupEntries(cast, panel.clades) : [],
      draw: (style) => draw(data, style),
    };
  }
  const content = { ...heatmapOf(result, panel.matrix, cast.names), legend };
  return kind === 'heatmap'
    ? {
        caption: `${describeMethod(run.method)}; rows in the order of the tree.`,
        notes,
        draw: (style) => heatmap({ ...content, order: leavesUnder(tree) }, style),
      }
    : { caption: words, notes, draw: (style) => treeWithHeatmap(data, content, style) };
}

const legendOf = ({ panel, cast }: Subject): Drawable['legend'] =>
  hasLegend(panel.kind, panel.legend) ? groupEntries(cast, panel.clades) : [];

const PANELS: Partial<Record<FigureKind, (subject: Subject) => Drawable | Promise<Drawable>>> = {
  async map(subject) {
    const [{ languageMap }, { baseMap }] = await Promise.all([import('../map.ts'), import('../base-map.ts')]);
    const { projection, clades } = subject.panel;
    const focus = clades.flatMap((clade) => (clade.focused ? [...rowsOf(clade, subject.cast)] : []));
    const content = { ...mapContent(subject), projection, focus: focus.length ? focus : undefined };
    const missing = subject.run.languages.filter((_, row) => !content.places[row]).map(({ name }) => name);
    const absent = missing.length ? [`No place is known for ${listSome(missing)}.`] : [];
    const sizes = content.sizes
      ? ['The larger a marker, the more often that language is taken for others.']
      : [];
    return {
      caption: ['Outlines: Natural Earth.', ...sizes, ...absent].join(' '),
      notes: absent,
      legend: legendOf(subject),
      draw: (style) => languageMap(content, subject.cast, style, baseMap),
    };
  },
  network(subject) {
    const network = derived(subject, neighborNet);
    return {
      caption: `NeighborNet: ${plural(network.splits.length, 'split')}, with a least-squares fit of ${formatPercent(network.fit, 2)}.`,
      legend: legendOf(subject),
      draw: (style) => splitNetworkFigure(network, subject.cast, style, subject.panel.ruler !== 'none'),
    };
  },
  async mds(subject) {
    const scaling = derived(subject, (await import('../../analysis/matrices/mds.ts')).classicalScaling);
    return {
      caption: `Classical multidimensional scaling. ${describeShares(scaling)}`,
      legend: legendOf(subject),
      draw: (style) => scalingPlot(scaling, subject.cast, style),
    };
  },
  entropy: ({ result }) => ({
    caption: "The clusters' entropy against the height of the cut. The thick steps are the best cuts.",
    draw: (style) => entropyPlot(result.tree, distanceTitle(result.view), style),
  }),
  triangles({ run, result, panel }) {
    const test = trianglesOf(result.measurement, result.view, panel.matrix === 'unsymmetrised', run.seed);
    return {
      caption: describeTriangles(test) ?? '',
      draw: (style) => triangleHistogram(panel.inRowOrder ? test.histogramInRowOrder : test.histogram, style),
    };
  },
  pivots({ result, panel, cast }) {
    const trees = pivotTrees(result.joined ?? result.tree, supportOf(result).pivots!, panel.perClass);
    return {
      caption:
        'Trees of random pivots. RF is the Robinson-Foulds distance to the unperturbed tree, which lacks the thick branches.',
      draw: (style) => pivotGallery(trees, cast.names, style),
    };
  },
  'pivot-distances'({ result }) {
    const { distances } = supportOf(result).pivots!;
    return {
      caption: `The trees of ${plural(distances.length, 'random pivot')}, by their distance to the unperturbed tree.`,
      draw: (style) => distanceHistogram(distances, style),
    };
  },
};

export function runPanel(
  panel: Panel,
  { run, result }: { run: Run; result: Result },
  look: PrintStyle,
): Drawable | Promise<Drawable> {
  const wanted = takes(panel.kind, 'cut') ? panel.cut : 'none';
  const cut =
    wanted === 'none' ? null : wanted === 'best' ? defaultCut(result.tree) : cutInto(result.tree, wanted);
  const plain = { ...castOf({ run, result, cut }), names: namesOf(run.languages, look.labels) };
  const cast = colourClades(look.palette === 'grey' ? { ...plain, inks: undefined } : plain, panel.clades);
  return (PANELS[panel.kind] ?? treePanel)({ run, result, cut, panel, cast, look });
}
