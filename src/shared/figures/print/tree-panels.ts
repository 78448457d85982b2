import { leavesUnder } from '../../analysis/trees/tree.ts';
import { treeSentences } from '../../reporting/captions.ts';
import type { Sentences } from '../../reporting/prose.ts';
import { distanceTitle } from '../../reporting/run.ts';
import {
  consensusKey,
  describeConsensus,
  describeTree,
  describeValues,
  unresolvedKey,
} from '../../reporting/tree.ts';
import type { Figure } from '../figure.ts';
import { heatmap } from '../heatmap.ts';
import type { Cast } from '../language-points.ts';
import { bareEntries, unresolvedEntries, type LegendEntry } from '../legend.ts';
import { heatmapOf, type HeatmapContent } from '../matrix-heatmaps.ts';
import { drawnConsensus, drawnTree } from '../run-figures.ts';
import type { FigureStyle } from '../style.ts';
import { circularTree } from '../trees/circular.ts';
import type { DrawnTree } from '../trees/drawn-tree.ts';
import { rectangularTree, type ScaledTreeData } from '../trees/rectangular.ts';
import { treeWithHeatmap } from '../trees/tree-heatmap.ts';
import { styleClades } from './clades.ts';
import type { PrintStyle } from './design.ts';
import { hasLegend } from './kinds.ts';
import { legendOf, showsCut, tested, type Drawing, type Panels, type Subject } from './subject.ts';

/** Of "71/98", the first number decides, which is the support. */
function withSupport(tree: DrawnTree, { support }: PrintStyle): DrawnTree {
  const least = { all: 0, majority: 50, none: Infinity }[support];
  const isShown = (label = ''): boolean => (Number.parseFloat(label) || 0) >= least;
  return {
    ...tree,
    nodes: tree.nodes.map((node) => (isShown(node.label) ? node : { ...node, label: undefined })),
  };
}

const isGrouped = ({ groups }: Cast): boolean => groups!.some((group) => group !== undefined);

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

/** A reader takes a number on a branch for its support, so any other is named, unless the caption does that. */
const valuesKey = ({ run, result, look, panel }: Subject, tests = result.tests): LegendEntry[] =>
  bareEntries(
    !panel.caption &&
      look.support !== 'none' &&
      tests.some((test) => test !== result.supportTest) &&
      describeValues(run.method, { ...result, tests }),
  );

const treeKeys = (subject: Subject): LegendEntry[] => [
  ...unresolvedEntries(unresolvedKey(subject.result)),
  ...valuesKey(subject),
];

const treePanel =
  (draw: (data: ScaledTreeData, style: FigureStyle) => Figure) =>
  (subject: Subject): Drawing => {
    const { data, notes } = treeData(subject, drawnTree(subject.result), true);
    return {
      words: treeWords(subject),
      notes,
      legend: [...legendOf(subject), ...treeKeys(subject)],
      draw: (style) => draw(data, style),
    };
  };

const heatmapContent = ({ result, panel, cast }: Subject): HeatmapContent => ({
  ...heatmapOf(result, panel.matrix, cast.names),
  legend: hasLegend(panel.kind, panel.legend),
});

export const TREE_PANELS = {
  dendrogram: treePanel(rectangularTree),
  circular: treePanel(circularTree),
  'tree-heatmap'(subject) {
    const { data, notes } = treeData(subject, drawnTree(subject.result), false);
    const content = heatmapContent(subject);
    return {
      words: treeWords(subject),
      notes,
      legend: treeKeys(subject),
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
      legend: [...unresolvedEntries(consensusKey(data.tree)), ...valuesKey(subject, [test])],
      draw: (style) => rectangularTree(data, style),
    };
  },
} satisfies Panels;
