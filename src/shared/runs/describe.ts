import type { EngineStatus } from '../api/engines.ts';
import { displayNames } from '../languages.ts';

import type { Treelikeness } from '../analysis/matrices/delta.ts';
import { LARGE_VIOLATION, type TriangleTest } from '../analysis/matrices/triangles.ts';
import { describePivot } from '../sources/syntax/pivot.ts';
import { EXPERIMENTS } from '../sources/experiment/experiments.ts';
import { departuresFromPaper, SETTING_HELP, SETTING_NAMES } from '../sources/text/settings.ts';
import { leafOrder, leavesOf } from '../analysis/trees/dendrogram.ts';
import type { TreeMethod } from '../analysis/trees/linkage.ts';
import { formatCount, formatDuration, formatPercent, listSome, plural } from '../wording.ts';
import { pairsAtFloor, shownMerges, type Result } from './result.ts';
import type { Distance, Method, Run, RunSummary, View } from './run.ts';
import { TEST_TITLES, testsIn } from './support.ts';

export const DISTANCE_TITLES: Record<Distance, string> = {
  steinhaus: 'Steinhaus',
  hamming: 'Hamming',
  jaccard: 'Jaccard',
  taxicab: 'taxicab',
  muljacic: 'Muljačić',
  inverse: '1/e − 1',
  dprime: 'd′',
  log: '−ln 2e',
};

export const LINKAGE_TITLES: Record<TreeMethod, string> = {
  average: 'average linkage',
  single: 'single linkage',
  complete: 'complete linkage',
  weighted: 'weighted linkage',
  ward: 'Ward linkage',
  hausdorff: 'Hausdorff linkage',
  nj: 'neighbour joining',
};

export const distanceTitle = ({ distance }: View): string =>
  distance ? `Distance (${DISTANCE_TITLES[distance]})` : 'Distance';

export function describeMethod(method: Method): string {
  if (method.source === 'matrix') return `Matrix of ${method.kind} from ${method.file}`;
  if (method.source === 'ngram')
    return `Bhattacharyya distances of ${[...new Set(method.lengths)].join(' to ')}-letter n-grams within words`;
  if (method.source === 'experiment')
    return `${EXPERIMENTS[method.kind][0]}: ${formatCount(method.network.samples)} ${method.network.sampling} a language, ${method.preset} preset`;
  if (method.source === 'syntax') {
    const { table, pivot, pivots, bootstrap } = method;
    return [
      plural(table.parameters, 'syntactic parameter'),
      pivot !== 'undefined' && `pivot ${describePivot(pivot)}`,
      pivots && plural(pivots, 'random pivot'),
      bootstrap && plural(bootstrap, 'bootstrap replicate'),
    ]
      .filter(Boolean)
      .join(', ');
  }
  const { samples, sampling, length } = method.network;
  return `${formatCount(samples)} ${sampling} of ${length} letters a language, ${method.preset} preset`;
}

/** How a result differs from the text paper's method. Null where Stammbaum didn't measure it. */
export function departures({ method }: Run, view: View): string[] | null {
  if (method.source !== 'text') return null;
  return [
    ...departuresFromPaper(method.network),
    ...(view.distance === 'inverse' ? [] : [`distance ${view.distance}`]),
    ...(view.linkage === 'average' ? [] : [LINKAGE_TITLES[view.linkage]]),
  ];
}

export function describeFidelity(run: Run, view: View): string | null {
  const changes = departures(run, view);
  if (!changes) return null;
  const paper = 'Mariano, Parisi & Pascazio';
  return changes.length
    ? `A variant of the method of ${paper}: ${changes.join(', ')}.`
    : `As published by ${paper}.`;
}

/** The clades, as rows, that the order of the labels and not the data decided. */
export function tiedClades(result: Result): number[][] {
  const tree = shownMerges(result);
  const layout = leafOrder(tree);
  return tree.merges.flatMap(({ tied }, k) => (tied ? [leavesOf(layout, tree.labels.length + k)] : []));
}

/** What a reader should know before believing the tree. */
export function caveats(run: Run, result: Result): string[] {
  const names = displayNames(run.languages);
  const floored = pairsAtFloor(result.measurement);
  const ties = tiedClades(result).map(
    (rows) =>
      `(${listSome(
        rows.map((row) => names[row]),
        3,
      )})`,
  );
  return [
    ('errors' in result.measurement || run.method.source === 'ngram') &&
      'This distance measures spelling, script and genre as well as descent.',
    'table' in result.measurement &&
      result.measurement.table.languages.some(({ values }) => values.includes(null)) &&
      'A value that is unknown in either language is left out for that pair, which can break the triangle inequality.',
    result.joined !== undefined &&
      `The tree is rooted at ${result.view.outgroup ? 'the outgroup' : 'its midpoint'}. The clusters are those of average linkage.`,
    floored.length > 0 &&
      `In ${plural(floored.length, 'pair')} the languages were confused too rarely to measure, so the distance is ` +
        'only "at least". Joins that rest on such a pair are unresolved, and dashed in a dendrogram. More text or shorter ' +
        'samples may resolve them, and the n-gram method does not saturate like this.',
    ties.length > 0 &&
      `Equal distances left ${plural(ties.length, 'join')} to the order of the labels: ${listSome(ties, 3)}.`,
  ].filter((caveat) => caveat !== false);
}

/** What stands under an exported tree. */
export function caption(run: Run, { view, cophenetic, unresolved, tree, joined, support }: Result): string {
  const fit = cophenetic === null ? '' : `, cophenetic correlation ${cophenetic.toFixed(4)}`;
  return [
    `${describeMethod(run.method)}; ${LINKAGE_TITLES[view.linkage]}${fit}.`,
    describeFidelity(run, view),
    support &&
      `Support in percent: ${testsIn(support)
        .map((test) => TEST_TITLES[test])
        .join(' / ')}.`,
    'credit' in run.method && run.method.credit && `Data: ${run.method.credit}`,
    unresolved.length > 0 &&
      'Dashed joins are unresolved: they rest on distances that are only lower bounds.',
    !joined && tree.merges.some(({ tied }) => tied) && 'A ring marks a join that was tied with another.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function describeTriangles(
  test: Omit<TriangleTest, 'histogram' | 'histogramInRowOrder'>,
): string | null {
  const { triads, sampled, broken, brokenInRowOrder, badlyBroken } = test;
  if (triads === 0) return null;
  const all = sampled ? `a random sample of ${plural(triads, 'triad')}` : plural(triads, 'triad');
  if (broken === 0) return `The triangle inequality holds in all of ${all}.`;
  const share = (count: number): string => `${formatCount(count)} (${formatPercent(count / triads)})`;
  return (
    `The triangle inequality fails in ${share(broken)} of ${all}, with τ below −${-LARGE_VIOLATION} in ${share(badlyBroken)}. ` +
    `Testing one side in row order, as the text paper does, it fails in ${share(brokenInRowOrder)}.`
  );
}

/** Every setting that shaped a result, by its name. */
export function settingsOf({ method, seed }: Run, view: View): Record<string, string> {
  const own =
    'network' in method
      ? [
          ...SETTING_NAMES.map((name) => [SETTING_HELP[name][0], method.network[name]]),
          ['Engine', method.engine],
        ]
      : method.source === 'syntax'
        ? [
            ['Table', `${method.table.name}, version ${method.table.hash.slice(0, 12)}`],
            ['Pivot', describePivot(method.pivot)],
          ]
        : [
            method.source === 'ngram'
              ? ['N-gram lengths', method.lengths.join(' to ')]
              : ['File', method.file],
          ];
  const all = [
    ['Source', method.source],
    ['Distance', view.distance ? DISTANCE_TITLES[view.distance] : 'as given'],
    ['Tree', LINKAGE_TITLES[view.linkage]],
    ['Seed', seed],
    ...own,
  ];
  return Object.fromEntries(all.map(([name, value]) => [name, String(value)]));
}

/** What the history's search looks through. */
export const searchText = (run: RunSummary): string =>
  `${run.name} ${run.annotation} ${describeMethod(run.method)} ${run.method.source} ${run.status} ${run.run}`;

export function describeStatus({ status, progress }: RunSummary): string {
  const word = status[0].toUpperCase() + status.slice(1);
  return status === 'running' || status === 'paused' ? `${word}, ${Math.floor(100 * progress)}%` : word;
}

/** The example that speeds are given for: the text paper's 21 languages. */
const PAPER_NETWORKS = 2100;

export function describeEngine(status: EngineStatus): string[] {
  if (!status.available) return ['Unavailable', status.problem];
  const [quick, paper] = Object.values(status.secondsPerNetwork).map((seconds) =>
    formatDuration(PAPER_NETWORKS * seconds),
  );
  return [
    status.device,
    `21 languages take about ${quick} with the quick preset, and ${paper} as published.`,
    ...(status.software
      ? ['This is the processor imitating a graphics card, so it is never chosen automatically.']
      : []),
  ];
}

export const describeTreelikeness = ({ delta, qResidual, quartets, sampled }: Treelikeness): string =>
  `Delta score ${delta.toFixed(4)} and Q-residual ${qResidual.toFixed(5)}, over ${sampled ? 'a random sample of' : 'all'} ${plural(quartets, 'quartet')}.`;
