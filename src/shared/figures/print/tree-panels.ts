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
import { bareEntries, unresolvedEntries, type LegendEntry } from '../legend.ts';
import { needMarkers } from '../markers.ts';
import { heatmapOf, type HeatmapContent } from '../matrix-heatmaps.ts';
import { drawnConsensus, drawnTree } from '../run-figures.ts';
import type { FigureStyle } from '../style.ts';
import { PALETTES } from '../themes.ts';
import { withArcs } from '../trees/arcs.ts';
import { tiersOf, withBrackets } from '../trees/brackets.ts';
import { circularTree } from '../trees/circular.ts';
import type { DrawnTree } from '../trees/drawn-tree.ts';
import { rectangularTree, type ScaledTreeData } from '../trees/rectangular.ts';
import { treeWithHeatmap } from '../trees/tree-heatmap.ts';
import { styleClades } from './clades.ts';
import type { PrintStyle } from './design.ts';
import { hasLegend } from './kinds.ts';
import { hasBrackets, showsLegend } from './panel-groups.ts';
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

function treeData(
  subject: Subject,
  plain: DrawnTree,
  collapsible: boolean,
): { data: ScaledTreeData; notes: string[] } {
  const { result, panel, cast, cut, look, groups } = subject;
  const { tree, notes } = styleClades(withSupport(plain, look), panel.clades, cast, groups, collapsible);
  const marked =
    needMarkers(PALETTES[look.palette], cast.groups) ||
    (collapsible && groups.coloured.length > 0 && showsLegend(panel, groups.by));
  return {
    data: { ...cast, tree, axisTitle: distanceTitle(result.view), ruler: panel.ruler, cutLine: cut, marked },
    notes,
  };
}

type Draw = (style: FigureStyle, clearance?: number) => Figure;

/** With the names of the groups beside the tips, if the panel has them. */
function named({ panel, groups }: Subject, data: ScaledTreeData, draw: Draw): Draw {
  const all = [...groups.coloured, ...groups.own.filter(({ look }) => look === null)];
  // One of the user's groups may also be the cluster or family that is coloured.
  const distinct = all.filter(
    ({ name, rows }, k) =>
      name &&
      !all
        .slice(0, k)
        .some(
          (other) => other.name === name && other.rows.length === rows.length && other.rows.includes(rows[0]),
        ),
  );
  const tiers = hasBrackets(panel, groups.by) ? tiersOf(data, distinct) : [];
  if (tiers.length === 0) return draw;
  return (style) => (panel.kind === 'circular' ? withArcs : withBrackets)(draw, tiers, style);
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
  (draw: typeof circularTree) =>
  (subject: Subject): Drawing => {
    const { data, notes } = treeData(subject, drawnTree(subject.result), true);
    return {
      words: treeWords(subject),
      notes,
      legend: [...legendOf(subject), ...treeKeys(subject)],
      draw: named(subject, data, (style, clearance) => draw({ ...data, clearance }, style)),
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
      // The brackets are far from the names, so an isolate has one too.
      draw: named(subject, { ...data, names: [] }, (style) => treeWithHeatmap(data, content, style)),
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
      draw: named(subject, data, (style) => rectangularTree(data, style)),
    };
  },
} satisfies Panels;
