import { isSymbol } from '../sources/syntax/symbols.ts';
import { splitLines, toRows, type Row } from './cells.ts';

/** Values with nothing between them. */
const RUN = /^[+\-−–01?½]{3,}$/;

/** Whether the values are set off by spaces, or written in one run after the name. */
export function isAligned(text: string): boolean {
  const lines = text
    .slice(0, 100_000)
    .split(/[\r\n]+/)
    .filter((line) => line.trim())
    .slice(0, 30);
  const aligned = lines.filter((line) => {
    const words = line.trim().split(/ +/);
    if (/[,;]$/.test(words.at(-2) ?? '')) return false;
    return (
      words.length > 1 && (RUN.test(words.at(-1)!) || (words.length > 2 && words.slice(-2).every(isSymbol)))
    );
  });
  return 2 * aligned.length >= lines.length;
}

function splitLine(line: string): string[] {
  const words = line.trim().split(/\s+/);
  if (words.length > 1 && RUN.test(words.at(-1)!) && !isSymbol(words.at(-2)!))
    return [words.slice(0, -1).join(' '), ...words.at(-1)!];
  if (2 * words.filter(isSymbol).length < words.length - 2 || !words.some(isSymbol))
    return /^\s/.test(line) ? ['', ...words] : words;
  // A name may have spaces in it. It ends at a wide gap, or else at the first value.
  const beforeGap = line
    .trim()
    .split(/\s{2,}/)[0]
    .split(' ').length;
  const firstValue = words.findIndex((word, k) => k > 0 && isSymbol(word));
  const nameLength =
    beforeGap === firstValue + 1 &&
    beforeGap < words.length &&
    /^[1-9]$/.test(words[firstValue]) &&
    !words.slice(beforeGap).includes(words[firstValue])
      ? beforeGap
      : firstValue;
  return /^\s/.test(line) && isSymbol(words[0])
    ? ['', ...words]
    : [words.slice(0, nameLength).join(' '), ...words.slice(nameLength)];
}

export const readAligned = (text: string): Row[] => toRows(splitLines(text).map(splitLine));
