import { InputError } from '../errors.ts';
import { checkLabels, type Matrix } from '../analysis/matrices/matrix.ts';
import { plural, quote } from '../wording.ts';
import { readNumber } from './cells.ts';
import { checkSize, emptyCells, type WrittenMatrix } from './written-matrix.ts';

const STRICT_WIDTH = 10;

/** Some programs write the count twice. */
export const isPhylip = (text: string): boolean => /^\s*[1-9]\d*([ \t]+[1-9]\d*)?[ \t]*[\r\n]/.test(text);

/** A relaxed name can't hold a space, so spaces are written as %20, and % as %25. */
const escapeName = (name: string): string =>
  name.replace(/[\s%]/g, (character) => encodeURIComponent(character));
const unescapeName = (name: string): string =>
  name.replace(/%(2[05]|0[9AD]|C2%A0)/g, (code) => decodeURIComponent(code)).normalize('NFC');

type Line = { line: number; text: string };
/** The first and last column, exclusive, that a row has. */
type Shape = (row: number, size: number) => [number, number];

const SHAPES: Shape[] = [
  (_, size) => [0, size],
  (row) => [0, row],
  (row) => [0, row + 1],
  (row, size) => [row + 1, size],
  (row, size) => [row, size],
];
const atSpace = (text: string): number => /^\s*\S+/.exec(text)![0].length;
const afterTen = (): number => STRICT_WIDTH;
const beforeNumber = (text: string): number => /\S\s+[-+]?\.?\d|.$/.exec(text)!.index + 1;

/** Whether a strict name would take a tab, or the start of a distance, as in "Welsh 0.81" and 2. */
const cutsNumber = ({ text }: Line): boolean =>
  /^[^\s\d.+-]/.test(text) &&
  /\t.|\s\d*[.,]\d*$/.test(text.slice(0, STRICT_WIDTH + 1).replace(/(?<=^.{10})[^.,]/, ''));

/** The matrix under one reading, or how far that got and why it failed. */
function tryReading(
  lines: Line[],
  size: number,
  shape: Shape,
  nameEnd: (text: string) => number,
): WrittenMatrix | { reached: number; cause: string } {
  const rows: { label: string; line: number; cells: Float64Array }[] = [];
  const words = (text: string): string[] => text.split(/\s+/).filter(Boolean);
  let next = 0;
  while (rows.length < size) {
    if (next === lines.length)
      return {
        reached: Infinity,
        cause: `It has ${plural(rows.length, 'row')}, but its first line says ${size}.`,
      };
    const { line, text } = lines[next++];
    const label = unescapeName(text.slice(0, nameEnd(text)).trim());
    const [from, to] = shape(rows.length, size);
    const cells = words(text.slice(nameEnd(text)));
    while (
      cells.length < to - from &&
      next < lines.length &&
      !Number.isNaN(readNumber(words(lines[next].text)[0]))
    )
      cells.push(...words(lines[next++].text));
    const numbers = new Float64Array(cells.length);
    for (let k = 0; k < cells.length; k++) numbers[k] = readNumber(cells[k]);
    const stray = cells[numbers.findIndex(Number.isNaN)];
    if (stray || cells.length !== to - from) {
      const cause = stray
        ? `${quote(stray)} is not a number`
        : `the row ${quote(label)} has ${plural(cells.length, 'value')}, not ${to - from}`;
      return { reached: rows.length, cause: `Line ${line}: ${cause}.` };
    }
    rows.push({ label, line, cells: numbers });
  }
  if (next < lines.length)
    return {
      reached: size,
      cause: `Line ${lines[next].line}: there is more after the ${size} rows that the first line promises.`,
    };
  const values = emptyCells(size);
  rows.forEach(({ cells }, row) => values.set(cells, row * size + shape(row, size)[0]));
  return {
    labels: rows.map(({ label }) => label),
    lines: rows.map(({ line }) => line),
    values,
  };
}

/** Square or triangular, wrapped or not, with relaxed names or strict ones of ten characters. The file doesn't say which. LingPy adds comments. */
export function readPhylip(text: string): WrittenMatrix {
  const [first, ...lines] = text
    .split(/\r\n?|\n/)
    .flatMap((content, k) =>
      content.trim() && !content.startsWith('# ') ? { line: k + 1, text: content } : [],
    );
  const [size, width = size] = first.text.trim().split(/\s+/).map(Number);
  if (width !== size)
    throw new InputError(
      `Its first line gives ${size} rows of ${width}, so it holds sequences or characters, not distances.`,
    );
  checkSize(size);
  let furthest = { reached: -1, cause: '' };
  const spaced = lines.some(cutsNumber) ? [beforeNumber, afterTen] : [afterTen, beforeNumber];
  for (const nameEnd of [atSpace, ...spaced]) {
    for (const shape of SHAPES) {
      const outcome = tryReading(lines, size, shape, nameEnd);
      if ('labels' in outcome) {
        checkLabels(outcome.labels);
        return outcome;
      }
      if (outcome.reached > furthest.reached) furthest = outcome;
    }
  }
  throw new InputError(furthest.cause);
}

/** Names of at most ten plain characters, numbered where they would collide. */
export function strictNames(labels: string[]): string[] {
  const taken = new Set<string>();
  return labels.map((label) => {
    const stem = label
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .replace(/[^\w.-]/g, '_');
    let name = stem.slice(0, STRICT_WIDTH);
    for (let k = 2; taken.has(name); k++) name = `${stem.slice(0, STRICT_WIDTH - 1 - String(k).length)}~${k}`;
    taken.add(name);
    return name;
  });
}

export function writePhylip({ labels, values }: Matrix, { strict = false, lower = false } = {}): string {
  const size = labels.length;
  const rows = (strict ? strictNames(labels) : labels.map(escapeName)).map(
    (name, row) =>
      `${name.padEnd(STRICT_WIDTH)} ${values.subarray(row * size, row * size + (lower ? row : size)).join(' ')}\n`,
  );
  return `${size}\n${rows.join('')}`;
}
