// The panels that are drawn from one run's result.
import type { DistanceMatrix } from '../../analysis/matrices/matrix.ts';
import type { Scaling } from '../../analysis/matrices/mds.ts';
import { neighborNet } from '../../analysis/split-networks/neighbor-net.ts';
import { shownMerges } from '../../analysis/trees/clustering.ts';
import { TREE_METHODS } from '../../analysis/trees/tree-methods.ts';
import { leavesUnder } from '../../analysis/trees/tree.ts';
import { InputError } from '../../errors.ts';
import { displayNames } from '../../languages.ts';
import { caption, treeSentences } from '../../reporting/captions.ts';
import { describeSplitNetwork, describeTriangles } from '../../reporting/checks.ts';
import { describeDistanceMap, describeScalingMap, OUTLINES } from '../../reporting/maps.ts';
import type { Sentences } from '../../reporting/prose.ts';
import { distanceTitle } from '../../reporting/run.ts';
import {
  consensusKey,
  describeConsensus,
  describeCut,
  describeTree,
  unresolvedKey,
} from '../../reporting/tree.ts';
import { cutOf, shownDistances, trianglesOf, type Result } from '../../runs/result.ts';
import type { Run } from '../../runs/run.ts';
import type { TestName, Tests } from '../../runs/tests.ts';
import { listSome, plural } from '../../wording.ts';
import { distanceHistogram } from '../count-histogram.ts';
import { entropyPlot } from '../entropy.ts';
import type { Figure } from '../figure.ts';
import { heatmap } from '../heatmap.ts';
import type { Cast } from '../language-points.ts';
import { unresolvedEntries, type LegendEntry } from '../legend.ts';
import { distanceColours, scalingColours, siteOf, type Colouring } from '../map-colours.ts';
import type { MapData } from '../map.ts';
import { heatmapOf, type HeatmapContent } from '../matrix-heatmaps.ts';
import { castOf, drawnConsensus, drawnTree, mapContent, type Scene } from '../run-figures.ts';
import { describeShares, scalingPlot } from '../scaling-plot.ts';
import { splitNetworkFigure } from '../split-network.ts';
import type { FigureStyle } from '../style.ts';
import { circularTree } from '../trees/circular.ts';
import type { DrawnTree } from '../trees/drawn-tree.ts';
import { pivotGallery, pivotTrees } from '../trees/pivot-gallery.ts';
import { rectangularTree, type ScaledTreeData } from '../trees/rectangular.ts';
import { treeWithHeatmap } from '../trees/tree-heatmap.ts';
import { triangleHistogram } from '../triangle-histogram.ts';
import { colourClades, groupEntries, rowsOf, styleClades } from './clades.ts';
import type { Panel, PrintStyle } from './design.ts';
import { namesOf, type Drawable } from './drawable.ts';
import { hasLegend, takes, type KindFrom } from './kinds.ts';

interface Subject extends Scene {
  panel: Panel;
  cast: Cast;
  look: PrintStyle;
}

/** With what its caption says between the data and the caveats. */
type Drawing = Omit<Drawable, 'caption'> & { words: Sentences };

const MOST_KEPT = 8;
const kept = new Map<string, unknown>();

/** A finished run never changes, so what is slow to derive is kept while its figure is being edited. */
function derived<T>({ run, result, panel }: Subject, derive: (distances: DistanceMatrix) => T): T {
  const key = `${run.run} ${panel.kind} ${result.view.distance}`;
  if (!kept.has(key)) kept.set(key, derive(shownDistances(result)));
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value!);
  return kept.get(key) as T;
}

/** "71/98" is a majority if either test gives one. */
function withSupport(tree: DrawnTree, { support }: PrintStyle): DrawnTree {
  const least = { all: 0, majority: 50, none: Infinity }[support];
  const isShown = (label = ''): boolean =>
    label.split('/').some((value) => (Number.parseFloat(value) || 0) >= least);
  return {
    ...tree,
    nodes: tree.nodes.map((node) => (isShown(node.label) ? node : { ...node, label: undefined })),
  };
}

/** What one of the result's tests found, or why the figure can't be drawn. */
function tested<Test extends TestName>(
  { support, shortfalls }: Result,
  test: Test,
): NonNullable<Tests[Test]> {
  const found = support?.[test];
  if (!found) throw new InputError(shortfalls.join(' '));
  return found;
}

const isGrouped = ({ groups }: Cast): boolean => groups!.some((group) => group !== undefined);

/** Whether the colours are those of the cut, and not the user's own. */
const showsCut = ({ cut, panel }: Subject): boolean =>
  cut !== null && panel.clades.every(({ colour }) => colour === null);

function treeData(
  subject: Subject,
  plain: DrawnTree,
  collapsible: boolean,
): { data: ScaledTreeData; notes: string[] } {
  const { result, panel, cast, cut, look } = subject;
  const { tree, notes } = styleClades(withSupport(plain, look), panel.clades, cast, collapsible);
  const marked =
    isGrouped(cast) && (look.palette === 'grey' || (collapsible && hasLegend(panel.kind, panel.legend)));
  return {
    data: { ...cast, tree, axisTitle: distanceTitle(result.view), ruler: panel.ruler, cutLine: cut, marked },
    notes,
  };
}

const treeWords = (subject: Subject): Sentences =>
  treeSentences(subject.run, subject.result, {
    values: subject.look.support !== 'none',
    cut: showsCut(subject),
  });

const treePanel =
  (draw: (data: ScaledTreeData, style: FigureStyle) => Figure) =>
  (subject: Subject): Drawing => {
    const { data, notes } = treeData(subject, drawnTree(subject.result), true);
    return {
      words: treeWords(subject),
      notes,
      legend: [...legendOf(subject), ...unresolvedEntries(unresolvedKey(subject.result))],
      draw: (style) => draw(data, style),
    };
  };

const heatmapContent = ({ result, panel, cast }: Subject): HeatmapContent => ({
  ...heatmapOf(result, panel.matrix, cast.names),
  legend: hasLegend(panel.kind, panel.legend),
});

const cutWords = (subject: Subject): string | false =>
  showsCut(subject) &&
  `Colours are clusters. ${subject.result.joined ? '' : `${describeTree(subject.run, subject.result)} `}${describeCut(subject.result)}`;

const legendOf = ({ panel, cast }: Subject): LegendEntry[] =>
  hasLegend(panel.kind, panel.legend) ? groupEntries(cast, panel.clades) : [];

const scalingOf = async (subject: Subject): Promise<Scaling> =>
  derived(subject, (await import('../../analysis/matrices/mds.ts')).classicalScaling);

function mapOf(subject: Subject): { content: MapData; notes: string[] } {
  const { projection, clades } = subject.panel;
  const focus = clades.flatMap((clade) => (clade.focused ? [...rowsOf(clade, subject.cast)] : []));
  const content = { ...mapContent(subject), projection, focus: focus.length ? focus : undefined };
  const missing = subject.run.languages.filter((_, row) => !content.places[row]).map(({ name }) => name);
  return { content, notes: missing.length ? [`No place is known for ${listSome(missing)}.`] : [] };
}

async function dialectPanel(subject: Subject, colouring: Colouring, about: string): Promise<Drawing> {
  const [{ dialectMap }, { baseMap }] = await Promise.all([
    import('../map-dialects.ts'),
    import('../base-map.ts'),
  ]);
  const { content, notes } = mapOf(subject);
  const key = hasLegend(subject.panel.kind, subject.panel.legend);
  return {
    words: [about, ...notes, OUTLINES],
    notes,
    draw: (style) => dialectMap({ ...content, colouring, key }, subject.cast, style, baseMap),
  };
}

const PANELS: Record<KindFrom<'result'>, (subject: Subject) => Drawing | Promise<Drawing>> = {
  dendrogram: treePanel(rectangularTree),
  circular: treePanel(circularTree),
  'tree-heatmap'(subject) {
    const { data, notes } = treeData(subject, drawnTree(subject.result), false);
    const content = heatmapContent(subject);
    return {
      words: treeWords(subject),
      notes,
      legend: unresolvedEntries(unresolvedKey(subject.result)),
      draw: (style) => treeWithHeatmap(data, content, style),
    };
  },
  heatmap(subject) {
    const { data, notes } = treeData(subject, drawnTree(subject.result), false);
    const content = { ...heatmapContent(subject), order: leavesUnder(data.tree) };
    return {
      words: ['The rows are in the order of the tree.', describeTree(subject.run, subject.result)],
      notes,
      draw: (style) => heatmap(content, style),
    };
  },
  consensus(subject) {
    const { run, result } = subject;
    const [test] = result.tests;
    tested(result, test);
    const { data, notes } = treeData(subject, drawnConsensus(result, test), true);
    return {
      words: [describeConsensus(run.method, result, test)],
      notes,
      legend: unresolvedEntries(consensusKey(data.tree)),
      draw: (style) => rectangularTree(data, style),
    };
  },
  async map(subject) {
    const [{ languageMap }, { baseMap }] = await Promise.all([import('../map.ts'), import('../base-map.ts')]);
    const { content, notes } = mapOf(subject);
    const sizes = content.sizes && 'The larger a marker, the more often that language is taken for others.';
    return {
      words: [cutWords(subject), sizes, ...notes, OUTLINES],
      notes,
      legend: legendOf(subject),
      draw: (style) => languageMap(content, subject.cast, style, baseMap),
    };
  },
  async 'mds-map'(subject) {
    const [scaling, isGrey] = [await scalingOf(subject), subject.look.palette === 'grey'];
    return dialectPanel(subject, scalingColours(scaling), describeScalingMap(scaling, isGrey));
  },
  'distance-map'(subject) {
    const { run, panel } = subject;
    const site = siteOf(run.languages, panel.site);
    const name = displayNames(run.languages)[site];
    const colouring = distanceColours(shownDistances(subject.result), site, name);
    return dialectPanel(subject, colouring, describeDistanceMap(name));
  },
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
    const trees = pivotTrees(shownMerges(result), tested(result, 'pivots'), panel.perClass);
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
  { run, result }: { run: Run; result: Result },
  look: PrintStyle,
): Promise<Drawable> {
  const cut = takes(panel.kind, 'cut') && panel.cut !== 'none' ? cutOf(result) : null;
  const plain = { ...castOf({ run, result, cut }), names: namesOf(run.languages, look.labels) };
  const cast = colourClades(look.palette === 'grey' ? { ...plain, inks: undefined } : plain, panel.clades);
  const { words, ...drawing } = await PANELS[panel.kind]({ run, result, cut, panel, cast, look });
  return { ...drawing, caption: caption(run, result, words) };
}
