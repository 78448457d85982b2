import type { Treelikeness } from '../analysis/matrices/delta.ts';
import { describeMantel } from '../analysis/matrices/mantel.ts';
import { LARGE_VIOLATION, type TriangleTest } from '../analysis/matrices/triangles.ts';
import { describeShares } from '../figures/scaling-plot.ts';
import type { Check, Checks } from '../runs/checks.ts';
import { formatCount, formatPercent, listSome, plural } from '../wording.ts';

export function describeTriangles(
  test: Omit<TriangleTest, 'histogram' | 'histogramInRowOrder'>,
): string | null {
  const { triads, sampled, broken, brokenInRowOrder, badlyBroken } = test;
  if (triads === 0) return null;
  const all = sampled ? `a random sample of ${plural(triads, 'triad')}` : plural(triads, 'triad');
  if (broken === 0)
    return `The triangle inequality holds in ${triads === 1 ? 'the only triad' : `all of ${all}`}.`;
  const share = (count: number): string =>
    `${formatCount(count)} (${count > 0 && count / triads < 0.001 ? 'under 0.1%' : formatPercent(count / triads)})`;
  return (
    `The triangle inequality fails in ${share(broken)} of ${all}, with τ below −${-LARGE_VIOLATION} in ${share(badlyBroken)}. ` +
    `Testing one side in row order, as the text paper does, it fails in ${share(brokenInRowOrder)}.`
  );
}

export const describeTreelikeness = ({ delta, qResidual, quartets, sampled }: Treelikeness): string =>
  `Delta score ${delta.toFixed(4)} and Q-residual ${qResidual.toFixed(5)}, over ${sampled ? 'a random sample of' : 'all'} ${plural(quartets, 'quartet')}.`;

export const describeSplitNetwork = ({ splits, fit }: Checks['splitNetwork']): string =>
  `NeighborNet has ${plural(splits.length, 'split')}, with a least-squares fit of ${formatPercent(fit, 2)}.`;

export const describeOmissions = (omissions: Checks['leaveOneOut']): string =>
  `Leaving a language out changes the others' tree for ${omissions.filter(({ robinsonFoulds }) => robinsonFoulds > 0).length} of ${omissions.length}.`;

export const describeGeography = (test: Checks['geography']): string =>
  test
    ? `Against geography, on ${plural(test.languages, 'language')}: ${describeMantel(test)}.`
    : 'Too few languages have different places for a test against geography.';

export const TOO_FEW_FOR_QUARTETS = 'The delta score and the Q-residual need four languages.';

/** The languages with the largest values above 0. */
const largest = (values: number[], names: string[], digits: number): string =>
  listSome(
    [...values.keys()]
      .filter((row) => values[row] > 0)
      .sort((a, b) => values[b] - values[a])
      .map((row) => `${names[row]} ${values[row].toFixed(digits)}`),
    8,
  ) || 'none';

/** What each check found, in lines. */
export const CHECK_REPORTS: { [Name in Check]: (found: Checks[Name], names: string[]) => string[] } = {
  treelikeness: (scores, names) =>
    scores
      ? [describeTreelikeness(scores), `The least tree-like: ${largest(scores.deltas, names, 3)}.`]
      : [TOO_FEW_FOR_QUARTETS],
  leaveOneOut: (omissions, names) => [
    describeOmissions(omissions),
    `Robinson-Foulds distance when left out: ${largest(
      omissions.map(({ robinsonFoulds }) => robinsonFoulds),
      names,
      0,
    )}.`,
  ],
  splitNetwork: (found) => [describeSplitNetwork(found)],
  scaling: (scaling) => [describeShares(scaling)],
  geography: (test) => [describeGeography(test)],
};
