import { InputError } from '../errors.ts';
import { formatCount, plural, quote } from '../wording.ts';
import { readNumber } from './cells.ts';
import { checkSize, emptyCells, isBlank, type WrittenMatrix } from './written-matrix.ts';

const isNumber = (text: string): boolean => !Number.isNaN(readNumber(text));

/**
 * A difference matrix of Gabmap and RuG/L04: the number of places, their names, and the lower triangle, each on a
 * line of its own. Nothing, if the text is laid out otherwise.
 */
export function readGabmap(text: string): WrittenMatrix | undefined {
  const count = /^(?:\s*#.*)*\s*(\d+)[ \t]*[\r\n]/.exec(text.slice(0, 10_000));
  if (!count) return undefined;
  // A PHYLIP file begins with its size too.
  checkSize(Number(count[1]));
  const all = text.split(/\r\n?|\n/).map((line) => line.trim());
  const at = all.flatMap((line, k) => (line && !line.startsWith('#') ? k : []));
  const size = Number(all[at[0]]);
  const labels = at.slice(1, size + 1).map((k) => all[k].normalize('NFC'));
  const cells = at.slice(size + 1);
  // In PHYLIP, each row but perhaps the first has numbers.
  const isNamed = labels.slice(1).some((label) => !isNumber(label.split(/\s+/).at(-1)!));
  if (cells.length === 0 || !isNamed || labels.some(isNumber) || cells.some((k) => /\s/.test(all[k])))
    return undefined;

  const values = emptyCells(size);
  const needed = (size * (size - 1)) / 2;
  if (cells.length !== needed)
    throw new InputError(
      `It has ${plural(cells.length, 'distance')}, but its ${size} places need ${formatCount(needed)}.`,
    );
  const indexOf = (i: number, j: number): number => cells[(i * (i - 1)) / 2 + j];
  for (let i = 1; i < size; i++) {
    for (let j = 0; j < i; j++) {
      const cell = all[indexOf(i, j)];
      values[i * size + j] = readNumber(cell);
      if (Number.isNaN(values[i * size + j]) && !isBlank(cell))
        throw new InputError(`Line ${indexOf(i, j) + 1}: ${quote(cell)} is not a number.`);
    }
  }
  return { labels, values, lines: [], lineOf: (i, j) => (j < i ? indexOf(i, j) + 1 : undefined) };
}
