import { sum } from '../../arrays.ts';
import { isDefined, type SyntaxTable, type Value } from './table.ts';

export interface PairDifference {
  column: number;
  values: [Value, Value];
  /** Whether both are defined, so that Hamming and Jaccard count it too. */
  opposed: boolean;
}

/** The parameters that make up a pair's distance, the largest differences first. */
export function explainPair(
  { languages, parameters }: SyntaxTable,
  first: number,
  second: number,
): PairDifference[] {
  return parameters
    .map((_, column) => ({ column, x: languages[first].values[column], y: languages[second].values[column] }))
    .filter(({ x, y }) => x !== null && y !== null && x !== y)
    .sort((a, b) => Math.abs(b.x! - b.y!) - Math.abs(a.x! - a.y!))
    .map(({ column, x, y }) => ({ column, values: [x, y], opposed: isDefined(x) && isDefined(y) }));
}

export interface CladeTrait {
  column: number;
  /** The commonest value in the clade. */
  value: number;
  /** How many have it, and how many have any known value. */
  inside: [number, number];
  outside: [number, number];
}

/** The values that are commoner inside a clade than outside it, the most telling first. */
export function explainClade({ languages, parameters }: SyntaxTable, rows: readonly number[]): CladeTrait[] {
  const members = new Set(rows);
  const contrast = ({ inside, outside }: CladeTrait): number =>
    inside[0] / inside[1] - outside[0] / outside[1];
  return parameters
    .flatMap((_, column): CladeTrait[] => {
      const [within, beyond] = [new Map<number, number>(), new Map<number, number>()];
      languages.forEach(({ values }, row) => {
        const [counts, value] = [members.has(row) ? within : beyond, values[column]];
        if (value !== null) counts.set(value, (counts.get(value) ?? 0) + 1);
      });
      if (within.size === 0 || beyond.size === 0) return [];
      const [value, count] = [...within].reduce((best, entry) => (entry[1] > best[1] ? entry : best));
      return [
        {
          column,
          value,
          inside: [count, sum(within.values())],
          outside: [beyond.get(value) ?? 0, sum(beyond.values())],
        },
      ];
    })
    .filter((trait) => contrast(trait) > 0)
    .sort((a, b) => contrast(b) - contrast(a));
}
