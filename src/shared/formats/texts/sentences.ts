// Which format a text file has.
import type { ReadingChoices } from '../../sources/text/import-choices.ts';
import type { Layout } from '../../sources/text/layouts.ts';
import { findHeader, isTextHeading, sentenceColumns } from './columns.ts';
import { isJson, isJsonLines, jsonLinesReader, jsonReader } from './json.ts';
import { plainReader } from './plain.ts';
import { conlluReader, isConllu, isLeipzig, isTatoeba, leipzigReader, tatoebaReader } from './published.ts';
import { HTML_TRACE, shareOf, type SentenceReader, type SentenceSink } from './reader.ts';
import { findDelimiter, HEAD, rowsOf, tableReader } from './table.ts';
import { isTiered, tieredLayoutOf, tierReader } from './tiers.ts';

function markupOf(name: string, head: string[]): 'xml' | 'html' | undefined {
  const start = head.join('\n').slice(0, 50_000);
  if (/^\s*(<(\?xml|!--)[^>]*>\s*)*<(!doctype html|html[\s>])/i.test(start) || /\.x?html?$/i.test(name))
    return 'html';
  if (/^\s*<(\?xml|!doctype)/i.test(start) || /\.(xml|tei|tmx|eaf|flextext)$/i.test(name)) return 'xml';
  // Transcripts have the odd <laughs>, which nothing closes.
  const isTagged =
    /^\s*<[a-z][\w:]*( [^<>]*=[^<>]*)?>\s*$/i.test(head[0]) ||
    shareOf(head, (line) => /^\s*<[a-z/]/i.test(line)) > 0.5;
  if (!isTagged || !/<\/[a-z][\w:]*>/i.test(start)) return undefined;
  return /^\s*<(p|div|h\d|body|ul|table)[\s>]/i.test(start) ? 'html' : 'xml';
}

/** None for plain text. A table that no heading shows to be one yields to the user's word that files are plain. */
function layoutOf(name: string, head: string[], choices: ReadingChoices): Layout | undefined {
  const markup = markupOf(name, head);
  if (markup) return markup;
  if (isJsonLines(head)) return 'jsonl';
  if (/\.(jsonl|ndjson)$/i.test(name) && !/^\s*(\[|\{\s*$)/.test(head[0])) return 'jsonl';
  if (/\.(jsonl?|ndjson)$/i.test(name) || isJson(head)) return 'json';
  const tiered = tieredLayoutOf(head);
  if (tiered) return tiered;
  if (isConllu(head)) return 'conllu';
  const delimiter = findDelimiter(name, head, choices);
  const rows = delimiter ? rowsOf(head, delimiter).rows : [];
  const names = rows.length ? findHeader(rows, choices).names : undefined;
  const { column, languageColumn } = choices.own;
  if (delimiter && (column ?? languageColumn) !== undefined) return 'table';
  // Ids and codes may also stand before a sentence and its translation.
  const isParallel = delimiter === '\t' && sentenceColumns(rows) > 1;
  if (!names && !isParallel && isTatoeba(head)) return 'tatoeba';
  if (!names && isLeipzig(head)) return 'leipzig';
  const isHeaded = names?.some((cell) => isTextHeading(cell, choices.column));
  return delimiter && (isHeaded || !choices.layout) ? 'table' : undefined;
}

/** A text that the user calls plain is taken as it stands. */
export const isLiteral = ({ layout }: ReadingChoices): boolean => layout === 'lines' || layout === 'running';

/** The reader for a file, by its name and its first lines. */
export async function sentenceReader(
  name: string,
  lines: string[],
  choices: ReadingChoices,
  given: SentenceSink,
): Promise<SentenceReader> {
  const head = lines.filter((line) => line.trim()).slice(0, HEAD);
  // Said of all files, these two hold only for those that are plain text.
  const isOpen = !choices.own.layout && [undefined, 'lines', 'running'].includes(choices.layout);
  const layout = (isOpen && layoutOf(name, head, choices)) || choices.layout;
  const hasHtml =
    !isLiteral(choices) && !/ml$/.test(layout ?? '') && shareOf(head, (line) => HTML_TRACE.test(line)) > 0.1;
  const sink = hasHtml ? (await import('./markup.ts')).withoutHtml(given) : given;
  if (isTiered(layout)) return tierReader(layout, choices, sink);
  switch (layout) {
    case 'xml':
    case 'html':
      sink.understand({ layout, format: layout.toUpperCase() });
      return (await import('./markup.ts')).markupReader(layout, choices, sink);
    case 'jsonl':
      return jsonLinesReader(head, choices, sink);
    case 'json':
      return jsonReader(choices, sink);
    case 'conllu':
      return conlluReader(sink);
    case 'tatoeba':
      return tatoebaReader(head, sink);
    case 'leipzig':
      return leipzigReader(sink);
    case 'table':
      return tableReader(head, findDelimiter(name, head, choices)!, choices, sink);
    default:
      return plainReader(head, layout, sink);
  }
}
