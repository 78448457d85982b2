import Papa from 'papaparse';
import { InputError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { checkSheetSize, countOf, toRows, type Row } from './cells.ts';

/** In order of preference: a comma may also be a decimal mark, or part of a sentence. */
const DELIMITERS = ['\t', ';', ',', '|'];
const SAMPLE = { lines: 60, characters: 2 ** 20 };
const QUOTED = /(?<=^|[\t;,| ])"(?:[^"]|"")*"(?=$|[\t;,| ])/gm;
const DECIMAL_COMMA = /(?<=(?:^|[\t;|]) *[-−+]?[\d.]+),(?=\d+(?:e[+-]?\d+)? ?%? *(?:$|[\t;|]))/gi;
/** Excel takes a file's delimiter from such a first line. */
const DECLARED = /^"?sep=(.)"?[\t;,]*\n/i;

export interface Dialect {
  delimiter?: string;
  /** Null where a quotation mark is a character like any other. */
  quote?: string | null;
  /** What stands before a quotation mark inside a quoted cell, if not another. */
  escape?: string;
  /** The number of the text's first line, where it is part of a file. */
  firstLine?: number;
}

/** The mark that most of the first lines have, and have equally often. None, if they are one column. */
export function guessDelimiter(text: string): string | undefined {
  const sample = text.slice(0, SAMPLE.characters).replace(/\r\n?/g, '\n');
  const lines = sample
    .split('\n', 10 * SAMPLE.lines)
    .join('\n')
    .replace(QUOTED, '"')
    .split('\n')
    .filter((line) => line.trim())
    .slice(0, SAMPLE.lines)
    .map((line) => (/[\t;|]/.test(line) ? line.replace(DECIMAL_COMMA, '.') : line));
  // R's write.table.
  if (lines.length > 0 && /^"( ")+$/.test(lines[0].trim()) && !/[\t;|]/.test(lines.join())) return ' ';
  const scores = DELIMITERS.map((mark) => {
    const counts = lines.map((line) => countOf(mark, line)).filter(Boolean);
    const even = counts.map((count) => counts.filter((other) => other === count).length);
    return 2 * counts.length + Math.max(0, ...even);
  });
  const best = Math.max(...scores);
  return best > 0 ? DELIMITERS[scores.indexOf(best)] : undefined;
}

/** Text separated by tabs, semicolons, commas or bars, or by spaces between quoted names. */
export function readDelimited(text: string, dialect: Dialect = {}): Row[] {
  const declared = DECLARED.exec(text.slice(0, 100).replace(/\r\n?/, '\n'));
  const lines = text.replace(/\r\n?/g, '\n').replace(DECLARED, '\n');
  const { quote = '"', firstLine = 1 } = dialect;
  const delimiter = dialect.delimiter ?? declared?.[1] ?? guessDelimiter(lines) ?? '\t';
  // Far too many cells would fill the memory before any other limit was met.
  const breaks = countOf('\n', lines, LIMITS.sheetRows);
  checkSheetSize(breaks, lines.length > LIMITS.sheetCells ? countOf(delimiter, lines, LIMITS.sheetCells) : 0);
  const { data, errors } = Papa.parse<string[]>(lines, {
    delimiter,
    newline: '\n',
    ...(quote === null
      ? { fastMode: true }
      : { quoteChar: quote, escapeChar: dialect.escape ?? (delimiter === ' ' ? '\\' : quote) }),
  });
  // A quoted cell may run over several lines.
  let line = firstLine;
  const starts = data.map((cells) => {
    const start = line++;
    if (data.length <= breaks) for (const cell of cells) line += countOf('\n', cell);
    return start;
  });
  if (errors.length)
    throw new InputError(`Line ${starts[errors[0].row ?? 0]} has a misplaced quotation mark.`);
  return toRows(data, starts);
}
