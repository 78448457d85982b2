import type { Sound } from './evidence.ts';
import { isVowelClass } from './sound-classes.ts';

/** One column of an alignment. A gap is ''. */
export interface Column {
  first: string;
  second: string;
  /** Whether the two count as the same sound. */
  same: boolean;
}

/** So small that it only chooses among the alignments with the fewest edits. */
const UNLIKE = 1e-3;

const isVowel = ({ symbol }: Sound): boolean => symbol !== undefined && isVowelClass(symbol);

const substitution = (a: Sound, b: Sound): number =>
  a.code === b.code ? 0 : 1 + (isVowel(a) !== isVowel(b) ? 2 * UNLIKE : a.symbol === b.symbol ? -UNLIKE : 0);

/** An alignment with the fewest edits (Wagner & Fischer 1974). Of several, one that keeps vowels with vowels. */
export function align(first: Sound[], second: Sound[]): Column[] {
  const costs = [Array.from({ length: second.length + 1 }, (_, j) => j)];
  first.forEach((a, i) => {
    const row = [i + 1];
    second.forEach((b, j) =>
      row.push(Math.min(costs[i][j] + substitution(a, b), costs[i][j + 1] + 1, row[j] + 1)),
    );
    costs.push(row);
  });
  const columns: Column[] = [];
  for (let [i, j] = [first.length, second.length]; i || j;) {
    const isDeleted = i > 0 && costs[i][j] === costs[i - 1][j] + 1;
    const isInserted = !isDeleted && j > 0 && costs[i][j] === costs[i][j - 1] + 1;
    const [a, b] = [isInserted ? undefined : first[--i], isDeleted ? undefined : second[--j]];
    columns.unshift({ first: a?.segment ?? '', second: b?.segment ?? '', same: a?.code === b?.code });
  }
  return columns;
}
