import { group } from 'd3-array';
import { distancesAbove, type DistanceMatrix } from '../../analysis/matrices/matrix.ts';
import { range } from '../../arrays.ts';
import { conceptsInBoth, type Coverage } from './coverage.ts';

/**
 * −ln of the share of concepts with a cognate set in common. If words are replaced at a steady rate this grows in step
 * with time (Swadesh 1952), so it adds up along a tree, as neighbour joining assumes. No shared set counts as half of one.
 */
export const cognateDistance = (shared: number, compared: number): number =>
  Math.log(compared / Math.max(0.5, shared));

/** Visits once each pair of rows, a before b, that has a set in common for this concept. */
export function forCognatePairs(
  sets: string[][][],
  concept: number,
  visit: (a: number, b: number) => void,
): void {
  const members = new Map<string, number[]>();
  const metBy = new Int32Array(sets.length).fill(-1);
  for (let a = sets.length - 1; a >= 0; a--) {
    for (const set of sets[a][concept]) {
      const later = members.get(set) ?? members.set(set, []).get(set)!;
      for (const b of later) {
        if (metBy[b] !== a) visit(a, b);
        metBy[b] = a;
      }
      later.push(a);
    }
  }
}

/** The rows in groups, the largest first, such that no set is in two groups. */
export function unlinkedGroups(sets: string[][][]): number[][] {
  const leaders = range(sets.length);
  function leaderOf(row: number): number {
    while (leaders[row] !== row) row = leaders[row] = leaders[leaders[row]];
    return row;
  }
  for (let concept = 0; concept < sets[0].length; concept++) {
    const firstIn = new Map<string, number>();
    sets.forEach((cells, row) => {
      for (const set of cells[concept]) {
        if (firstIn.has(set)) leaders[leaderOf(row)] = leaderOf(firstIn.get(set)!);
        else firstIn.set(set, row);
      }
    });
  }
  return [...group(range(sets.length), leaderOf).values()].sort((a, b) => b.length - a.length);
}

export const cognateDistances = (
  labels: string[],
  sets: string[][][],
  coverage: Coverage,
  tell?: (share: number) => void,
): DistanceMatrix =>
  distancesAbove(labels, (values) => {
    const [size, concepts] = [labels.length, sets[0].length];
    for (let concept = 0; concept < concepts; concept++) {
      forCognatePairs(sets, concept, (a, b) => values[a * size + b]++);
      tell?.(concept / concepts);
    }
    for (let a = 0; a < size; a++)
      for (let b = a + 1; b < size; b++)
        values[a * size + b] = cognateDistance(values[a * size + b], conceptsInBoth(coverage, a, b));
  });
