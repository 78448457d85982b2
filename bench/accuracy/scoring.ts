import { range, sum } from '../../src/shared/arrays.ts';
import { Random } from '../../src/shared/random.ts';

export const mean = (values: number[]): number => sum(values) / values.length;

/** 30 random subsets of up to 40, since one tree's score is noisy. A small set is taken once, whole. */
export function subsetsOf<T>(items: T[], seed: number | string): T[][] {
  if (items.length <= 40) return [items];
  const random = new Random(seed, 'subsets');
  return range(30).map(() => random.shuffle([...items], 40).slice(0, 40));
}

/** A row of a table: its name, then headings or scores. */
export function printRow(name: string, cells: (string | number)[]): void {
  const written = cells.map((cell) => (typeof cell === 'number' ? cell.toFixed(3) : cell).padStart(11));
  console.log(`${name.padEnd(30)} ${written.join(' ')}`);
}
