import { describeParsimony, NO_CHARACTERS } from '../../reporting/characters.ts';
import { describeDecayMethod, describeMantelMethod, describeVerdicts } from '../../reporting/evidence.ts';
import type { Cite } from '../../reporting/prose.ts';
import { REFERENCES } from '../../reporting/references.ts';
import { describeRelatednessMethod } from '../../reporting/relatedness.ts';
import { hasCharacters } from '../../runs/files.ts';
import { lacksDocument, type RunSummary } from '../../runs/run.ts';
import type { View } from '../../runs/view.ts';
import { plannedTests, sourceOf } from '../../sources/index.ts';
import type { Method } from '../../sources/methods.ts';

/** A panel's settings that bear on some kinds only. */
export type PanelSetting =
  | 'cut'
  | 'clades'
  | 'brackets'
  | 'legend'
  | 'ruler'
  | 'matrix'
  | 'projection'
  | 'site'
  | 'second'
  | 'others'
  | 'between'
  | 'characters'
  | 'pair'
  | 'groups'
  | 'logarithmic'
  | 'triads'
  | 'perClass';

type Subject = Pick<RunSummary, 'method' | 'size'> & { view: View };

interface KindFacts {
  title: string;
  /** What it is drawn from. */
  from:
    | 'result'
    | 'characters'
    | 'comparison'
    | 'evidence'
    | 'geography'
    | 'relatedness'
    | 'networks'
    | 'experiment';
  settings: PanelSetting[];
  /** Whether its legend is on unasked. A tree's colours explain themselves. */
  legend?: boolean;
  /** Why a run with a tree has no such figure under this view, if it has none. */
  whyNot?(run: Subject): string | false;
  /** What a methods paragraph says of it. */
  methods?(cite: Cite, method: Method): string | undefined;
}

const GROUPED: PanelSetting[] = ['cut', 'clades', 'legend'];

const lacksPivots = ({ method, view }: Subject): string | false =>
  !plannedTests(method, view).pivots && 'This run has no random pivots under this distance.';

const RELATEDNESS = {
  from: 'relatedness',
  settings: ['groups'],
  whyNot: ({ method }) =>
    !sourceOf(method).relatedness
      ? 'Relatedness can be tested only on a run from a table or a word list.'
      : lacksDocument(method) &&
        'The run came from a supplement without its table or word list, which the test of relatedness needs.',
  methods(cite, method) {
    const test = sourceOf(method).relatedness;
    return test && describeRelatednessMethod(test, cite);
  },
} satisfies Omit<KindFacts, 'title'>;

const OF_CHARACTERS = {
  from: 'characters',
  settings: ['second', 'characters'],
  whyNot: ({ method }) => !hasCharacters(method) && NO_CHARACTERS,
  methods: describeParsimony,
} satisfies Omit<KindFacts, 'title'>;

const KINDS = {
  dendrogram: { title: 'Tree', from: 'result', settings: [...GROUPED, 'brackets', 'ruler'] },
  circular: { title: 'Circular tree', from: 'result', settings: [...GROUPED, 'brackets', 'ruler'] },
  'tree-heatmap': {
    title: 'Tree with heatmap',
    from: 'result',
    settings: [...GROUPED, 'brackets', 'matrix'],
    legend: true,
  },
  heatmap: { title: 'Heatmap', from: 'result', settings: ['clades', 'legend', 'matrix'], legend: true },
  map: { title: 'Map', from: 'result', settings: [...GROUPED, 'projection'] },
  'mds-map': {
    title: 'Map coloured by MDS',
    from: 'result',
    settings: ['clades', 'legend', 'projection'],
    legend: true,
    methods: (cite) =>
      `The map was coloured by classical multidimensional scaling in three dimensions${cite(REFERENCES.mds)}.`,
  },
  'distance-map': {
    title: 'Map of distance from a site',
    from: 'result',
    settings: ['clades', 'legend', 'projection', 'site'],
    legend: true,
  },
  network: {
    title: 'Split network',
    from: 'result',
    settings: [...GROUPED, 'ruler'],
    methods: (cite) => `The split network was built by Neighbor-Net${cite(REFERENCES.network)}.`,
  },
  mds: {
    title: 'MDS plot',
    from: 'result',
    settings: GROUPED,
    methods: (cite) =>
      `The distances were plotted by classical multidimensional scaling${cite(REFERENCES.mds)}.`,
  },
  entropy: { title: 'Entropy plot', from: 'result', settings: [] },
  triangles: {
    title: 'Triangle histogram',
    from: 'result',
    settings: ['triads'],
    whyNot: ({ size }) => size < 3 && 'A triangle needs three languages.',
  },
  consensus: {
    title: 'Majority consensus',
    from: 'result',
    settings: ['clades', 'brackets'],
    whyNot: ({ method, view }) =>
      Object.keys(plannedTests(method, view)).length === 0 &&
      'This run has no resampled trees to take a consensus of.',
  },
  pivots: { title: 'Pivot gallery', from: 'result', settings: ['perClass'], whyNot: lacksPivots },
  'pivot-distances': {
    title: "Distances of the pivots' trees",
    from: 'result',
    settings: [],
    whyNot: lacksPivots,
  },
  relatedness: { title: 'Test of relatedness', ...RELATEDNESS },
  'relatedness-grid': { title: 'Grid of relatedness', ...RELATEDNESS },
  characters: { title: 'Tree with table', ...OF_CHARACTERS },
  'character-history': { title: "A character's history", ...OF_CHARACTERS },
  evidence: {
    title: 'Tree with other evidence',
    from: 'evidence',
    settings: ['others'],
    methods: describeVerdicts,
  },
  geography: {
    title: 'Distance against kilometres',
    from: 'geography',
    settings: ['between'],
    methods: describeDecayMethod,
  },
  tanglegram: { title: 'Tanglegram', from: 'comparison', settings: ['second'] },
  scatter: {
    title: 'Scatter plot of two runs',
    from: 'comparison',
    settings: ['second'],
    methods: describeMantelMethod,
  },
  curves: {
    title: 'Learning curves of a pair',
    from: 'networks',
    settings: ['legend', 'pair', 'logarithmic'],
    legend: true,
    whyNot: ({ method }) =>
      !sourceOf(method).trainings && 'Only a run that trained networks has learning curves.',
  },
  experiment: {
    title: "Experiment's plot",
    from: 'experiment',
    settings: ['legend', 'logarithmic'],
    legend: true,
    whyNot: () => 'Only an experiment has that figure.',
  },
} satisfies Record<string, KindFacts>;

export type FigureKind = keyof typeof KINDS;
export const FIGURE_KINDS: Record<FigureKind, KindFacts> = KINDS;
export const FIGURE_KIND_NAMES = Object.keys(KINDS) as FigureKind[];

export type DrawnFrom = KindFacts['from'];
/** The kinds that are drawn from one thing. Each thing has a table of them, so no kind can lack its drawing. */
export type KindFrom<From extends DrawnFrom> = {
  [Kind in FigureKind]: (typeof KINDS)[Kind]['from'] extends From ? Kind : never;
}[FigureKind];

export const takes = (kind: FigureKind, setting: PanelSetting): boolean =>
  FIGURE_KINDS[kind].settings.includes(setting);

export const showsView = (kind: FigureKind): boolean =>
  !['networks', 'experiment'].includes(FIGURE_KINDS[kind].from);

export const hasLegend = (kind: FigureKind, wanted: boolean | undefined): boolean =>
  wanted ?? FIGURE_KINDS[kind].legend ?? false;

/** Why a run has no figure of this kind under its `view`, if it has none. */
export function whyNot(
  kind: FigureKind,
  { method, size, view }: Pick<RunSummary, 'method' | 'size' | 'view'>,
): string | false {
  const facts = FIGURE_KINDS[kind];
  if (view) return facts.whyNot?.({ method, size, view }) ?? false;
  return facts.from !== 'experiment' && 'An experiment has one figure, of the kind "experiment".';
}

export const kindsOf = (run: Parameters<typeof whyNot>[1]): FigureKind[] =>
  FIGURE_KIND_NAMES.filter((kind) => !whyNot(kind, run));
