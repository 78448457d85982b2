// What is said of a test of relatedness.
import { LEVEL, type RelatedPair, type Relatedness } from '../analysis/relatedness/relatedness.ts';
import type { RelatednessTest } from '../analysis/relatedness/groups.ts';
import type { View } from '../runs/view.ts';
import { formatCount, listSome, plural } from '../wording.ts';
import { paragraph, uncited, type Cite } from './prose.ts';
import { REFERENCES } from './references.ts';
import { distanceTitle } from './run.ts';

interface Wording {
  /** Of the distance that is marked for a pair. */
  value: string;
  /** What the null is the distances of. */
  chance(size: number): string;
  method(cite: Cite): string;
  assumption: string;
}

export const RELATEDNESS_WORDING: Record<RelatednessTest, Wording> = {
  possibleLanguages: {
    value: 'Median distance',
    chance: (size) => `pairs of ${formatCount(size)} possible languages`,
    method: (cite) =>
      `Relatedness was tested against possible languages${cite(REFERENCES.possibleLanguages)}, drawn parameter by parameter under ` +
      "the table's implications, with each value as likely as its mean share in the families. For two groups, p is the share of " +
      'the distances between possible languages that are at or below the median distance between the groups.',
    assumption:
      'The test takes parameters as independent but for the implications, so tendencies that link them make p too small. Having few families makes it too large.',
  },
  permutation: {
    value: 'Pooled distance',
    chance: (size) => `lists with shuffled concepts (up to ${formatCount(size)} shuffles for a pair)`,
    method: (cite) =>
      `Relatedness was tested by permutation${cite(REFERENCES.wordPermutation)}: the concepts of all the languages of one group were shuffled ` +
      "together, among those with words of about the same length. For two groups, p is the share of shuffles in which their words' mean normalised Levenshtein distance was as small as in the real lists.",
    assumption:
      "The test takes a word's form as arbitrary, so nursery words, sound symbolism and one root in several concepts make p too small. Real lists that are unrelated pass it more often than they should.",
  },
};

export const describeRelatednessMethod = (test: RelatednessTest, cite: Cite = uncited): string =>
  `${RELATEDNESS_WORDING[test].method(cite)} Where several pairs were tested, Holm's method${cite(REFERENCES.holm)} allowed for their number.`;

export const describeMeaning = (test: RelatednessTest): string =>
  paragraph([
    'A small p shows that two groups are more alike than chance would make them. It does not show why: contact makes languages',
    'alike, as common descent does. A large p does not show that they are unrelated.',
    RELATEDNESS_WORDING[test].assumption,
  ]);

/** Two significant digits, which never round a p across the level. */
export function formatP(p: number, bound = false): string {
  const digits = p < LEVEL && Number(p.toPrecision(2)) >= LEVEL ? 4 : 2;
  return `${bound && p < 1 ? '≤ ' : ''}${Number(p.toPrecision(digits))}`;
}

export const statedP = ({ p, bound }: RelatedPair): string => `p ${bound ? '' : '= '}${formatP(p, bound)}`;

export const pairName = ({ groups }: Relatedness, { first, second }: RelatedPair): string =>
  `${groups[first].name} – ${groups[second].name}`;

export const testedTitle = ({ distance }: Relatedness, view: View): string =>
  distance ? `Distance (${distance})` : distanceTitle(view);

export const VERDICTS = {
  closer: 'Closer than chance',
  doubtful: 'Closer only if tested alone',
  chance: 'Within chance',
} as const;
export type Verdict = keyof typeof VERDICTS;

export const verdictOf = ({ p, adjusted }: RelatedPair): Verdict =>
  adjusted < LEVEL ? 'closer' : p < LEVEL ? 'doubtful' : 'chance';

export const describePair = (found: Relatedness, pair: RelatedPair): string =>
  `${pairName(found, pair)}: ${RELATEDNESS_WORDING[found.test].value.toLowerCase()} ${pair.value.toFixed(3)}, ${statedP(pair)}` +
  (found.pairs.length > 1 ? `, adjusted ${formatP(pair.adjusted, pair.bound)}` : '');

export const describeNull = ({ test, size, null: { median, quantile5 } }: Relatedness): string =>
  `Among ${RELATEDNESS_WORDING[test].chance(size)}, the median distance is ${median.toFixed(3)}, and 5% are at or below ${quantile5.toFixed(3)}.`;

export function describeFindings(found: Relatedness): string {
  const { pairs, groups } = found;
  if (pairs.length === 1) {
    const [pair] = pairs;
    const how = pair.p < LEVEL ? 'closer' : 'not clearly closer';
    return `${groups[0].name} and ${groups[1].name} are ${how} than chance would make them (${statedP(pair)}). This allows for no other pair that was tried.`;
  }
  const [closer, doubtful] = (['closer', 'doubtful'] as const).map((verdict) =>
    pairs.filter((pair) => verdictOf(pair) === verdict).map((pair) => pairName(found, pair)),
  );
  return paragraph([
    `Allowing for the ${plural(pairs.length, 'pair')} tested,`,
    closer.length
      ? `${plural(closer.length, 'is', 'are')} closer than chance: ${listSome(closer, 6, '; ')}.`
      : 'none is clearly closer than chance.',
    doubtful.length > 0 &&
      `${closer.length ? 'Another ' : 'Taken alone, '}${plural(doubtful.length, 'has', 'have')} p under ${LEVEL}; among so many unrelated pairs, chance could give about ${Number((LEVEL * pairs.length).toPrecision(pairs.length < 200 ? 1 : 2))}.`,
  ]);
}
