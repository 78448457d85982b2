import { splitLines, toRows, type Row } from './cells.ts';
import { isValue } from './matrix-numbers.ts';
import { isBlank } from './written-matrix.ts';

/** A matrix with only spaces between its cells, as R prints one. A name may have spaces too. */
export function readSpaced(text: string): Row[] {
  const lines = splitLines(text).map((line) => line.trim().split(/\s+/));
  const starts = lines.map((words) => words.findIndex((word) => word && (isValue(word) || isBlank(word))));
  const numeric = lines.filter((_, k) => starts[k] >= 0);
  const isPairs = numeric.length > 2 && numeric.every(({ length }) => length === 3) && !starts.includes(1);
  if (isPairs) return toRows(lines);
  const rows = lines.map((words, k) =>
    starts[k] > 1 ? [words.slice(0, starts[k]).join(' '), ...words.slice(starts[k])] : words,
  );
  const names = new Set(rows.filter((_, k) => starts[k] > 0).map(([name]) => name));
  const longest = Math.min(
    8,
    starts.reduce((most, start) => Math.max(most, start), 1),
  );

  /** A line with no numbers is the header, whose words are joined where they make a row's name. */
  function joinNames(words: string[]): string[] {
    const cells: string[] = [];
    for (let at = 0, length; at < words.length; at += length) {
      for (length = longest; length > 1 && !names.has(words.slice(at, at + length).join(' '));) length--;
      cells.push(words.slice(at, at + length).join(' '));
    }
    return names.size === 0 || cells.some((cell) => names.has(cell)) ? cells : [words.join(' ')];
  }
  return toRows(rows.map((cells, k) => (starts[k] < 0 ? joinNames(cells) : cells)));
}
