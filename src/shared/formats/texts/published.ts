// The formats in which corpora are published.
import { languageCode } from './columns.ts';
import { MISFIT, shareOf, type SentenceReader, type SentenceSink } from './reader.ts';
import { rowReader } from './rows.ts';

/** As a spreadsheet may have rewritten it. */
const ID = String.raw`"?\d[\d.,\u00a0]*(?:E\+\d+)?"?`;
const LEIPZIG = new RegExp(`^${ID}\t[^\t]*$`);
const TATOEBA = new RegExp(String.raw`^${ID}([\t;,])"?(?:[a-z]{3,4}|\\N|)"?\1`, 'i');

export const isLeipzig = (head: string[]): boolean =>
  shareOf(head, (line) => LEIPZIG.test(line) && !line.startsWith('"')) > 0.9;

export function leipzigReader(sink: SentenceSink): SentenceReader {
  sink.understand({ layout: 'leipzig', format: 'Leipzig' });
  return {
    line(text) {
      const tab = text.indexOf('\t');
      if (tab >= 0) sink.keep(text.slice(tab + 1));
      else if (text.trim()) sink.drop(MISFIT, text);
    },
  };
}

export const isTatoeba = (head: string[]): boolean =>
  shareOf(head, (line) => TATOEBA.test(line)) > 0.9 &&
  // In "1,Hei, sanoi hän" the short word is the sentence's own.
  shareOf(head, (line) => line.includes('\t') || TATOEBA.exec(line)?.[0].length !== line.search(/(?<=,) /)) >
    0.5;

export function tatoebaReader(head: string[], sink: SentenceSink): SentenceReader {
  const first = head.find((line) => TATOEBA.test(line)) ?? '';
  const delimiter = TATOEBA.exec(first)?.[1] ?? '\t';
  sink.understand({ layout: 'tatoeba', format: 'Tatoeba' });
  // Tatoeba itself quotes nothing, but a spreadsheet does.
  return rowReader(delimiter, delimiter === '\t' && !first.startsWith('"'), ({ cells }) => {
    const [, language, sentence] = cells;
    if (sentence === undefined) sink.drop(MISFIT, cells.join(' '));
    else if (language === '' || language === '\\N') sink.drop('sentences of no stated language', sentence);
    else sink.keep(sentence, languageCode(language));
    if (cells.length > 3) sink.drop('cells after a sentence', cells.slice(3).join(' '));
  });
}

export const isConllu = (head: string[]): boolean =>
  shareOf(head, (line) => /^#|^\d+([-.]\d+)?(\t[^\t]*){9}$/.test(line)) > 0.9 &&
  head.some((line) => /^1\t/.test(line));

export function conlluReader(sink: SentenceSink): SentenceReader {
  let [text, words, skipTo] = ['', [] as string[], 0];
  function end(): void {
    if (text || words.length) sink.keep(text || words.join(' '));
    [text, words, skipTo] = ['', [], 0];
  }
  sink.understand({ layout: 'conllu', format: 'CoNLL-U' });
  return {
    end,
    line(line) {
      text = /^#\s*text\s*=\s*(.*)/.exec(line)?.[1] ?? text;
      // Without a text line, the words serve: a contraction and not its parts.
      const [, from, to = from, form] = /^(\d+)(?:-(\d+))?\t([^\t]*)/.exec(line) ?? [];
      if (Number(from) > skipTo) [words[words.length], skipTo] = [form, Number(to)];
      if (!line.trim()) end();
    },
  };
}
