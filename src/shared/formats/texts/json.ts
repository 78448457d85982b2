import { InputError } from '../../errors.ts';
import type { ReadingChoices } from '../../sources/text/import-choices.ts';
import type { Row } from '../cells.ts';
import { columnReader } from './columns.ts';
import { cutSentences, LONGEST_LINE } from './plain.ts';
import { shareOf, type SentenceReader, type SentenceSink } from './reader.ts';
import { HEAD } from './table.ts';

const DEEPEST = 8;

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** A record's values under keys such as `translation.fi`. A list of words is a sentence; any other list, lines. */
function flatten(
  value: unknown,
  key = '',
  depth = 0,
  cells = new Map<string, string>(),
): Map<string, string> {
  if (
    Array.isArray(value) &&
    value.every((word) => typeof word === 'string' && word.length < 30 && !word.includes(' ')) &&
    depth > 0
  )
    return flatten(value.join(' '), key, depth, cells);
  if (!isNested(value)) {
    const name = key || 'text';
    return cells.set(name, `${cells.has(name) ? `${cells.get(name)}\n` : ''}${value ?? ''}`.trim());
  }
  if (depth < DEEPEST)
    for (const [inner, one] of Object.entries(value))
      flatten(
        one,
        Array.isArray(value) && depth > 0 ? key : key ? `${key}.${inner}` : inner,
        depth + 1,
        cells,
      );
  return cells;
}

/** Records are a table whose headings are the keys of the first ones. A value may be a whole document. */
function recordReader(
  head: unknown[],
  choices: ReadingChoices,
  sink: SentenceSink,
): (record: unknown) => void {
  const keys = [...new Set(head.flatMap((record) => [...flatten(record).keys()]))];
  if (keys.length === 0) throw new InputError('It has no sentences.');
  const rowOf = (cells: string[]): Row => ({ line: 0, cells, width: keys.length });
  const cellsOf = (record: unknown): string[] => {
    const cells = flatten(record);
    return keys.map((key) => cells.get(key) ?? '');
  };
  function keep(text: string, language?: string): void {
    for (const line of text.split(/[\r\n]+/))
      if (line.length > LONGEST_LINE) cutSentences(line, (sentence) => sink.keep(sentence, language));
      else sink.keep(line, language);
  }
  const take = columnReader(
    [keys, ...head.map(cellsOf)].map(rowOf),
    { ...choices, header: true },
    { ...sink, keep },
  );
  sink.understand({ header: undefined });
  take(rowOf(keys));
  return (record) => take(rowOf(cellsOf(record)));
}

export const isJsonLines = (head: string[]): boolean =>
  head.length > 1 && shareOf(head, (line) => /^\s*[[{]/.test(line) && isNested(parse(line))) > 0.5;

export function jsonLinesReader(head: string[], choices: ReadingChoices, sink: SentenceSink): SentenceReader {
  sink.understand({ layout: 'jsonl', format: 'JSON Lines' });
  const records = head.map(parse).filter((record) => record !== undefined);
  if (records.length === 0) throw new InputError('None of its lines is a whole JSON record.');
  const take = recordReader(records, choices, sink);
  return {
    line(text) {
      const record = text.trim() ? parse(text) : null;
      if (record === undefined) sink.drop('lines that are not JSON', text);
      else if (record !== null) take(record);
    },
  };
}

export const isJson = (head: string[]): boolean =>
  /^\s*(\[\s*)?\{\s*"[^"]*"\s*:/.test(head.slice(0, 3).join('').slice(0, 500));

/** A list of records, perhaps inside one more record, or a record of columns as pandas writes it. */
function recordsOf(value: unknown, sink: SentenceSink): unknown[] {
  if (Array.isArray(value) || !isNested(value)) return [value].flat();
  const entries = Object.entries(value);
  const rows = Object.keys(entries[0]?.[1] ?? {});
  const isColumn = (one: unknown): boolean =>
    isNested(one) && Object.keys(one).length === rows.length && !Object.values(one).some(isNested);
  if (/^\d+$/.test(rows[0]) && entries.every(([, one]) => isColumn(one)))
    return rows.map((row) => Object.fromEntries(entries.map(([key, one]) => [key, one[row]])));
  if (entries.length > HEAD / 4) return Object.values(value);
  const lists = entries.filter(([, one]) => Array.isArray(one) && one.some(isNested));
  if (lists.length !== 1) return [value];
  for (const [key] of entries) if (key !== lists[0][0]) sink.drop('keys beside the list of records', key);
  return lists[0][1];
}

export function jsonReader(choices: ReadingChoices, sink: SentenceSink): SentenceReader {
  const lines: string[] = [];
  sink.understand({ layout: 'json', format: 'JSON' });
  return {
    line: (text) => void lines.push(text),
    end() {
      const value = parse(lines.join('\n'));
      if (value === undefined) throw new InputError('It is damaged or incomplete JSON.');
      const records = recordsOf(value, sink);
      const take = recordReader(records.slice(0, HEAD), choices, sink);
      for (const record of records) take(record);
    },
  };
}
