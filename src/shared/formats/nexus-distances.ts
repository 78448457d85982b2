import { range } from '../arrays.ts';
import { InputError } from '../errors.ts';
import { checkLabels, type Matrix } from '../analysis/matrices/matrix.ts';
import type { SplitNetwork } from '../analysis/split-networks/neighbor-net.ts';
import { quote } from '../wording.ts';
import { readNumber } from './cells.ts';
import type { WrittenMatrix } from './written-matrix.ts';
import { countOf, isOn, readNexus, writeNexus, type Block } from './nexus.ts';
import { quoteWord, type Scanner } from './scanner.ts';

function readMatrix(scanner: Scanner, block: Block): WrittenMatrix {
  const size = countOf(scanner, block, 'ntax');
  const triangle = block.options.get('triangle')?.toLowerCase() ?? 'lower';
  const [labelled, diagonal, interleaved] = [
    isOn(block, 'labels', true),
    isOn(block, 'diagonal', true),
    isOn(block, 'interleave', false),
  ];
  const labels = range(size).map((row) => block.taxa[row] ?? `Language ${row + 1}`);
  const lines = labels.map(() => 0);
  const values = new Float64Array(size * size).fill(NaN);
  const columnsLeft = (row: number): number[] =>
    range(size)
      .filter((column) =>
        column === row ? diagonal : triangle === 'both' || column < row === (triangle === 'lower'),
      )
      .reverse();
  const waiting = new Map<number, number[]>();

  for (let turn = 0; turn < size || (interleaved && scanner.peek() !== ';'); turn++) {
    const line = scanner.line;
    const label = labelled ? scanner.name() : undefined;
    const row = turn < size ? turn : labels.indexOf(label!);
    if (row < 0) scanner.fail('a later part of the matrix has a row that the first part lacks.');
    labels[row] = label ?? labels[row];
    lines[row] ||= line;
    const columns = waiting.get(row) ?? columnsLeft(row);
    if (interleaved) waiting.set(row, columns);
    while (columns.length > 0 && !(interleaved && scanner.line > line)) {
      const word = scanner.word() || scanner.unexpected(`another distance of ${quote(labels[row])}`);
      const value = (values[row * size + columns.pop()!] = readNumber(word));
      if (Number.isNaN(value) && word !== (block.options.get('missing') ?? '?'))
        scanner.fail(`${quote(word)}, in the row ${quote(labels[row])}, is not a number.`);
    }
  }
  if (scanner.peek() !== ';') scanner.unexpected(`the end of the matrix after ${size} rows`);
  checkLabels(labels);
  return { labels, values, lines };
}

export function readNexusDistances(text: string): WrittenMatrix {
  let found: WrittenMatrix | undefined;
  readNexus(text, { distances: { matrix: (scanner, block) => (found ??= readMatrix(scanner, block)) } });
  if (!found) throw new InputError('The NEXUS file has no DISTANCES block with a matrix.');
  return found;
}

export const writeNexusDistances = ({ labels, values }: Matrix): string =>
  writeNexus(labels, 'DISTANCES', [
    `DIMENSIONS NTAX=${labels.length};`,
    'FORMAT TRIANGLE=BOTH DIAGONAL LABELS;',
    'MATRIX',
    ...labels.map(
      (label, row) =>
        `  ${quoteWord(label)} ${values.subarray(row * labels.length, (row + 1) * labels.length).join(' ')}`,
    ),
    ';',
  ]);

/** In the form that SplitsTree reads. */
export const writeNexusSplits = ({ labels, cycle, splits }: SplitNetwork): string =>
  writeNexus(labels, 'SPLITS', [
    `DIMENSIONS NTAX=${labels.length} NSPLITS=${splits.length};`,
    'FORMAT LABELS=NO WEIGHTS=YES;',
    `CYCLE ${cycle.map((row) => row + 1).join(' ')};`,
    'MATRIX',
    ...splits.map(
      ({ from, to, weight }, k) =>
        `  [${k + 1}]\t${weight}\t${cycle
          .slice(from, to + 1)
          .map((row) => row + 1)
          .join(' ')},`,
    ),
    ';',
  ]);
