import { displayNames } from '../../languages.ts';
import { describeMantel } from '../matrices/mantel.ts';
import { cladeSizes } from '../trees/splits.ts';
import { leavesUnder } from '../trees/tree.ts';
import { formatCount, listSome, plural } from '../../wording.ts';
import { unmatched, type Agreement, type Comparison } from './compare.ts';
import { isByMereLabel, type Correction } from './matching.ts';

export const describeCorrection = ([first, second]: Correction): string =>
  first !== null && second !== null ? `${first} with ${second}` : `${first ?? second} left out`;

/** The names of each side's languages that found no partner. */
export const unmatchedNames = (comparison: Comparison): string[][] =>
  unmatched(comparison).map((left, side) => {
    const [tips, isLeft] = [comparison.tips[side], new Set(left)];
    return displayNames(tips).filter((_, row) => isLeft.has(tips[row]));
  });

/** A warning if some matches rest on nothing but a short label. */
export function describeDoubtful({ tips, matches }: Comparison): string[] {
  const labels = matches
    .filter((match) => isByMereLabel(match, tips))
    .map(({ rows }) => tips[0][rows[0]].label);
  return labels.length === 0
    ? []
    : [
        `Paired only by a short label, which may stand for different languages in the two: ${listSome(labels, 12)}.`,
      ];
}

/** The shared languages' names on each side. */
export const sharedNames = ({ tips, matches }: Comparison): string[][] =>
  tips.map((all, side) => displayNames(matches.map(({ rows }) => all[rows[side]])));

/** Each tree's clades that the other lacks, as rows, smallest first: the first `most` of them. */
export const differingClades = ({ trees, differing }: Agreement, most = Infinity): number[][][] =>
  trees.map((tree, side) => {
    const sizes = cladeSizes(tree);
    return differing[side]
      .toSorted((a, b) => sizes[a] - sizes[b])
      .slice(0, most)
      .map((node) => leavesUnder(tree, node));
  });

export function describeAgreement({ robinsonFoulds, splits, quartets, mantel }: Agreement): string[] {
  const { distance, resolved, sampled } = quartets;
  return [
    `Robinson-Foulds distance ${formatCount(robinsonFoulds)} of a possible ${formatCount(splits)}.`,
    distance === null
      ? 'The second tree resolves no quartet.'
      : `Quartet distance ${distance.toFixed(4)}, over ${sampled ? 'a random sample of' : 'the'} ${plural(resolved, 'quartet')} that the second tree resolves.`,
    ...(mantel ? [`${describeMantel(mantel)}.`] : []),
  ];
}

/** Why some joins of a tanglegram are dashed, if any is. */
export const tanglegramKey = ({ trees }: Agreement): string | false =>
  trees.some(({ nodes }) => nodes.some(({ unresolved }) => unresolved)) && 'Unresolved in its own run';
