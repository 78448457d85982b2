import type { Verdict } from '../analysis/comparison/evidence.ts';
import { LEAST_IN_A_FAMILY, type DistanceDecay, type Trend } from '../analysis/matrices/distance-decay.ts';
import { describeMantel } from '../analysis/matrices/mantel.ts';
import type { Tree } from '../analysis/trees/tree.ts';
import type { Evidence } from '../api/evidence.ts';
import { range } from '../arrays.ts';
import { LEAST_SUPPORT } from '../runs/tests.ts';
import type { View } from '../runs/view.ts';
import { formatCount, formatPercent, listSome, plural } from '../wording.ts';
import { applying, paragraph, uncited, type Cite } from './prose.ts';
import { REFERENCES } from './references.ts';
import { distanceName } from './run.ts';
import type { MantelReport } from '../api/evidence.ts';

// What is said of how other evidence bears on a run.

export const titleUnder = (name: string, view: View): string =>
  `“${name}”${view.distance ? ` (${distanceName(view)})` : ''}`;

/** The nodes that are clades: all but the leaves and the root. */
export const cladeNodes = ({ labels, nodes }: Tree): number[] => range(nodes.length - 1).slice(labels.length);

const COUNTED = {
  supported: '',
  all: ' It has no support values, and is taken at its word.',
  none: ' That run has no support, so it can contradict nothing.',
};

export function describeWitness(
  { tree }: Evidence,
  { title, shared, counted, verdicts }: Evidence['witnesses'][number],
): string {
  const count = (wanted: Verdict): number =>
    cladeNodes(tree).filter((node) => verdicts[node] === wanted).length;
  return (
    `${title}, on ${plural(shared, 'shared language')}: ${plural(count('confirmed'), 'clade')} confirmed, ` +
    `${count('contradicted')} contradicted and ${count('undecided')} undecided.${COUNTED[counted]}`
  );
}

export const describeVerdicts = (cite: Cite = uncited): string =>
  `Each clade was set against other trees on the languages that they share, as a split${cite(REFERENCES.robinsonFoulds)}, without regard to roots. ` +
  `It is confirmed by a tree that has it, contradicted by one with a conflicting join that has support of ${formatPercent(LEAST_SUPPORT, 0)} or more, and otherwise undecided.`;

export const PARTIAL_CAVEAT =
  'Neighbours resemble each other in many ways, which makes the p of a partial test too small: take it as a guide.';

export const describeMantelReport = ({
  run,
  against,
  given,
  languages,
  plain,
  partial,
}: MantelReport): string[] =>
  applying([
    plain
      ? `${run} against ${against}, on ${plural(languages, 'language')}: ${describeMantel(plain)}.`
      : `${run} can't be tested against ${against}: in one of them, every pair is equally far apart.`,
    given &&
      plain &&
      (partial
        ? `With ${given} held constant: partial ${describeMantel(partial)}.`
        : `Holding ${given} constant leaves nothing to test.`),
    partial && PARTIAL_CAVEAT,
  ]);

const trendName = ({ families }: Trend): string =>
  families.length === 1
    ? `Within ${families[0]}`
    : `Between ${families.length ? listSome(families, 4) : 'any two families'}`;

export const briefTrend = (trend: Trend): string =>
  `${trendName(trend)}, r = ${trend.r.toFixed(2).replace('-', '−')}`;

export function describeDecay(decay: DistanceDecay | null, most = 10): string[] {
  if (!decay) return ['Too few languages have places to set distance against kilometres.'];
  const { languages, trends, unfitted, givenFamily } = decay;
  const listed = trends.filter(({ families }, k) => k < most || families.length === 0);
  return applying([
    `Distance against great-circle kilometres, for the pairs of ${plural(languages, 'language')}.`,
    unfitted.length === 1 && `A line between families needs another besides ${unfitted[0]}.`,
    unfitted.length > 1 &&
      `There is no line between ${listSome(unfitted, 4)}: it needs three pairs with places, not all equally far apart.`,
    trends.length === 0 &&
      `No family has ${LEAST_IN_A_FAMILY} languages with places. Glottolog, on the Languages screen, knows most families.`,
    ...listed.map(
      (trend) =>
        `${briefTrend(trend)}, over ${plural(trend.pairs, 'pair')}${trend.p === null ? '' : ` (Mantel p = ${trend.p.toFixed(3)}, one-sided)`}.`,
    ),
    listed.length < trends.length &&
      `${plural(trends.length - listed.length, 'smaller family is', 'smaller families are')} not listed.`,
    givenFamily && `With family held constant: partial ${describeMantel(givenFamily)}.`,
  ]);
}

export const decayKey = ({ points, sampled, trends }: DistanceDecay): string =>
  paragraph([
    `Each dot is a pair${sampled ? `, in a sample of ${formatCount(points.length)}` : ''}.`,
    trends.length > 0 &&
      `Lines are least-squares fits${trends.some(({ families }) => families.length === 0) ? ', and that of the pairs between any two families is dashed' : ''}.`,
  ]);

export const describeMantelMethod = (cite: Cite): string =>
  `The distances were correlated with those of another analysis, on the languages that both have, by the Mantel test${cite(REFERENCES.mantel)}.`;

export const describeDecayMethod = (cite: Cite): string =>
  `Distances were correlated with great-circle distances within each family by the Mantel test${cite(REFERENCES.mantel)}, and over all ` +
  `languages by the partial Mantel test with family held constant${cite(REFERENCES.partialMantel)}.`;
