import { displayNames } from '../../languages.ts';
import { describeMantel } from '../matrices/mantel.ts';
import { cladeSizes } from '../trees/splits.ts';
import { leavesUnder } from '../trees/tree.ts';
import { formatCount, plural } from '../../wording.ts';
import type { Agreement, Comparison } from './compare.ts';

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
