import type { ErrorDistance } from '../analysis/matrices/error-distance.ts';
import { REFERENCES, type Reference } from '../reporting/references.ts';
import type { SyntaxDistance } from './syntax/distances.ts';

export type Distance = ErrorDistance | SyntaxDistance;

interface DistanceFacts {
  title: string;
  /** Follows "the distance was", in a methods paragraph. */
  definition: string;
  reference?: Reference;
  /** It is the one that its source's paper has. */
  published?: true;
}

const ofErrors = (formula: string): string => `${formula}, with e the mean of the pair's two error rates`;

/** Every distance that some source offers. */
export const DISTANCES: Record<Distance, DistanceFacts> = {
  inverse: {
    title: '1/e − 1',
    published: true,
    definition: ofErrors('1/e − 1'),
    reference: REFERENCES.mariano,
  },
  dprime: { title: 'd′', definition: ofErrors('d′ = 2 × probit(1 − e)'), reference: REFERENCES.dprime },
  log: { title: '−ln 2e', definition: ofErrors('−ln 2e') },
  rarity: {
    title: 'rarity',
    definition:
      'the rarity distance. It is taken over the characters defined in both languages, and weighs a value by −ln p, p being ' +
      'its share of that character’s defined cells in these languages, with half a cell added to each value. It is ' +
      'otherwise the Steinhaus distance',
    reference: REFERENCES.franzoi,
  },
  steinhaus: {
    title: 'Steinhaus',
    published: true,
    definition: 'the Steinhaus transform of the taxicab distance, with an undefined value counted as 1/2',
    reference: REFERENCES.franzoi,
  },
  hamming: {
    title: 'Hamming',
    definition:
      'the Hamming distance: the share of differences among the parameters defined in both languages',
    reference: REFERENCES.franzoi,
  },
  jaccard: {
    title: 'Jaccard',
    definition:
      'the Jaccard distance: the share of differences among the parameters defined in both languages and not minus in both',
    reference: REFERENCES.franzoi,
  },
  taxicab: {
    title: 'taxicab',
    definition: 'the taxicab distance, with an undefined value counted as 1/2',
    reference: REFERENCES.franzoi,
  },
  muljacic: {
    title: 'Muljačić',
    definition: 'the fuzzy Hamming distance of Muljačić, with an undefined value counted as 1/2',
    reference: REFERENCES.franzoi,
  },
};

export const DISTANCE_NAMES = Object.keys(DISTANCES) as Distance[];

/** As a menu offers them. */
export const distanceChoices = <Name extends Distance>(
  names: readonly Name[],
): Partial<Record<Name, string>> =>
  Object.fromEntries(
    names.map((name) => [name, DISTANCES[name].title + (DISTANCES[name].published ? ' (as published)' : '')]),
  ) as Partial<Record<Name, string>>;
