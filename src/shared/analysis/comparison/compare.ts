import { distancesOf, type Measurement } from '../../runs/measurement.ts';
import type { View } from '../../runs/view.ts';
import { mantel, type MantelTest } from '../matrices/mantel.ts';
import { submatrix } from '../matrices/matrix.ts';
import { pairSample, type PairPoint } from '../matrices/pair-sample.ts';
import { quartetDistance, type QuartetDistance } from '../trees/quartet-distance.ts';
import { restrict } from '../trees/rooting.ts';
import { nodesOnlyIn, splitsOf } from '../trees/splits.ts';
import type { Tree } from '../trees/tree.ts';
import { untangle } from '../trees/untangle.ts';
import { matchTips, type Correction, type Match, type Tip } from './matching.ts';

/** One of the two things compared. Only a run has distances and settings. */
export interface Side {
  title: string;
  tree: Tree;
  /** By row. */
  tips: Tip[];
  run?: { measurement: Measurement; view: View; settings: Record<string, string> };
}

export interface Agreement {
  /** On the shared languages, in the order of `matches` and under the first tree's labels, untangled. */
  trees: [Tree, Tree];
  crossings: number;
  /** Each tree's nodes whose split the other lacks. */
  differing: [number[], number[]];
  robinsonFoulds: number;
  /** The splits of both trees, which is the most that it could be. */
  splits: number;
  /** With the second tree as the reference. */
  quartets: QuartetDistance;
  mantel: MantelTest | null;
  /** Pairs of matches with their two distances. */
  scatter: PairPoint[];
}

export interface Comparison {
  titles: [string, string];
  tips: [Tip[], Tip[]];
  matches: Match[];
  /** Name, first value, second value. */
  settings: [string, string, string][];
  /** Null with fewer than LEAST_SHARED languages in common. */
  agreement: Agreement | null;
}

export const LEAST_SHARED = 3;

function agree(sides: Side[], matches: Match[], seed: number): Agreement {
  const rows = sides.map((_, side) => matches.map((match) => match.rows[side]));
  const labels = rows[0].map((row) => sides[0].tree.labels[row]);
  const { trees, crossings } = untangle(
    restrict(sides[0].tree, rows[0], labels),
    restrict(sides[1].tree, rows[1], labels),
  );
  const differing: Agreement['differing'] = [
    nodesOnlyIn(trees[0], trees[1]),
    nodesOnlyIn(trees[1], trees[0]),
  ];
  const matrices =
    sides.every(({ run }) => run) &&
    sides.map(({ run }, side) => submatrix(distancesOf(run!.measurement, run!.view), rows[side]));
  return {
    trees,
    crossings,
    differing,
    robinsonFoulds: differing.flat().length,
    splits: splitsOf(trees[0]).size + splitsOf(trees[1]).size,
    quartets: quartetDistance(...trees, seed),
    mantel: matrices ? mantel(matrices[0], matrices[1], seed) : null,
    scatter: matrices ? pairSample(matrices, seed) : [],
  };
}

export function compare(first: Side, second: Side, corrections: Correction[], seed: number): Comparison {
  const matches = matchTips(first.tips, second.tips, corrections);
  const [ours, theirs] = first.run && second.run ? [first.run.settings, second.run.settings] : [{}, {}];
  return {
    titles: [first.title, second.title],
    tips: [first.tips, second.tips],
    matches,
    settings: Object.keys({ ...ours, ...theirs })
      .filter((name) => ours[name] !== theirs[name])
      .map((name) => [name, ours[name] ?? '', theirs[name] ?? '']),
    agreement: matches.length >= LEAST_SHARED ? agree([first, second], matches, seed) : null,
  };
}

/** Each side's tips that found no partner. */
export function unmatched({ tips, matches }: Comparison): Tip[][] {
  return tips.map((all, side) => {
    const matched = new Set(matches.map(({ rows }) => rows[side]));
    return all.filter((_, row) => !matched.has(row));
  });
}
