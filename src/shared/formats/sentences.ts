import Papa from 'papaparse';
import { InputError } from '../errors.ts';
import type { ImportChoices } from '../sources/text/import-choices.ts';
import { listSome, quote } from '../wording.ts';

/** Where a format's reader puts what it finds. `language` is a code that the file gives. */
export interface SentenceSink {
  keep(sentence: string, language?: string): void;
  drop(reason: string): void;
}

/** Takes a file's lines one by one. Ids, codes and annotation stop here. */
export interface SentenceReader {
  format: string;
  line(text: string): void;
  end?(): void;
}

const TEXT_HEADING = /^(sentences?|texts?|transcript(ion)?s?)$/i;
const LANGUAGE_HEADING = /^(locale|lang|language)$/i;
const ENDS_SENTENCE = /[.!?…。！？؟।։][\p{Pe}\p{Pf}\p{Pi}"']*\s*$/u;
const MISFIT = 'lines without the columns of the others';
/** Running text is cut into sentences this much at a time. */
const PIECE = 2000;

/** As a spreadsheet may have rewritten it. */
const ID = String.raw`"?\d[\d.,\u00a0]*(?:E\+\d+)?"?`;
const LEIPZIG = new RegExp(`^${ID}\t[^\t]*$`);
const TATOEBA = new RegExp(String.raw`^${ID}([\t;,])"?(?:[a-z]{3,4}|\\N|)"?\1`, 'i');

const languageCode = (cell: string): string => cell.normalize('NFKC').trim().replace(/\.$/, '').toLowerCase();
const cellsOf = (text: string, delimiter: string): string[] =>
  text.includes('"')
    ? Papa.parse<string[]>(text, { delimiter, newline: '\n' }).data[0]
    : text.split(delimiter);

const leipzig = (sink: SentenceSink): SentenceReader => ({
  format: 'Leipzig',
  line(text) {
    const tab = text.indexOf('\t');
    if (tab >= 0) sink.keep(text.slice(tab + 1));
    else if (text.trim()) sink.drop(MISFIT);
  },
});

const tatoeba = (delimiter: string, sink: SentenceSink): SentenceReader => ({
  format: 'Tatoeba',
  line(text) {
    // Tatoeba itself quotes nothing, but a spreadsheet does.
    const [, language, sentence] =
      delimiter === '\t' && text[0] !== '"' ? text.split('\t') : cellsOf(text, delimiter);
    if (sentence === undefined) return void (text.trim() && sink.drop(MISFIT));
    sink.keep(sentence, language === '\\N' ? '' : languageCode(language));
  },
});

function conllu(sink: SentenceSink): SentenceReader {
  let [text, words, skipTo] = ['', [] as string[], 0];
  function end(): void {
    if (text || words.length) sink.keep(text || words.join(' '));
    [text, words, skipTo] = ['', [], 0];
  }
  return {
    format: 'CoNLL-U',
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

const isHeading = (cell: string, wanted?: string): boolean =>
  wanted ? cell.trim().toLowerCase() === wanted.toLowerCase() : TEXT_HEADING.test(cell.trim());
const isHeader = (line: string, wanted?: string): boolean =>
  /[\t;,]/.test(line) && line.split(/[\t;,]/).some((cell) => isHeading(cell.replaceAll('"', ''), wanted));

/** For rows of cells, from a text file or a spreadsheet. What stands above the header is a title. */
export function columnReader(
  rows: string[][],
  wanted: string | undefined,
  sink: SentenceSink,
): (cells: string[]) => void {
  const isWanted = (cell: string): boolean => isHeading(cell, wanted);
  const header = rows.find((cells) => cells.some(isWanted));
  if (!header) {
    const names = listSome(rows.find(({ length }) => length > 1)?.map(quote) ?? rows[0].map(quote), 8);
    throw new InputError(
      `No column is headed ${quote(wanted ?? 'sentence')}. Its first row has ${names}. Name the column with the text.`,
      { flags: '--column NAME' },
    );
  }
  const [column, language] = [
    header.findIndex(isWanted),
    header.findIndex((cell) => LANGUAGE_HEADING.test(cell.trim())),
  ];
  let started = false;
  return (cells) => {
    if (!started) started = isWanted(cells[column] ?? '');
    else if (cells[column] !== undefined)
      sink.keep(cells[column], languageCode(cells[language] ?? '') || undefined);
    else if (cells.some(Boolean)) sink.drop(MISFIT);
  };
}

function table(head: string[], wanted: string | undefined, sink: SentenceSink): SentenceReader {
  const { delimiter } = Papa.parse(head.find((line) => isHeader(line, wanted)) ?? head[0], {
    delimitersToGuess: ['\t', ';', ','],
    preview: 1,
  }).meta;
  // Common Voice quotes nothing, and its sentences may begin with a quotation mark.
  const isBare = head.some((line) => /(^|\t)(client|sentence)_id\t/i.test(line));
  const split = (text: string): string[] => (isBare ? text.split(delimiter) : cellsOf(text, delimiter));
  const read = columnReader(head.map(split), wanted, sink);
  let open = '';
  return {
    format: isBare ? 'Common Voice' : 'a column of a table',
    line(text) {
      open += text;
      const isUnclosed =
        !isBare &&
        (open.startsWith('"') || open.includes(`${delimiter}"`)) &&
        open.split('"').length % 2 === 0;
      if (isUnclosed && open.length < 10 * PIECE) return void (open += ' ');
      read(split(open));
      open = '';
    },
    end: () => void (open && read(split(open))),
  };
}

function running(sink: SentenceSink, wrapped: boolean): SentenceReader {
  const segmenter = new Intl.Segmenter('en', { granularity: 'sentence' });
  let paragraph = '';
  function cut(toEnd: boolean): void {
    while (paragraph.length > (toEnd ? 0 : PIECE)) {
      const sentences = Array.from(segmenter.segment(paragraph.slice(0, PIECE)), ({ segment }) => segment);
      // The last of a piece may go on in the next.
      if (paragraph.length > PIECE && sentences.length > 1) sentences.pop();
      for (const sentence of sentences) sink.keep(sentence);
      paragraph = paragraph.slice(sentences.join('').length);
    }
  }
  return {
    format: wrapped ? 'hard-wrapped text' : 'running text',
    line(text) {
      paragraph += /\p{L}-$/u.test(text) ? text.slice(0, -1) : text.trim() && `${text.trim()} `;
      cut(!wrapped || !text.trim());
    },
    end: () => cut(true),
  };
}

/** The reader for a file, by its name and its first lines. */
export function sentenceReader(
  name: string,
  lines: string[],
  { column, layout }: ImportChoices,
  sink: SentenceSink,
): SentenceReader {
  const head = lines.filter((line) => line.trim()).slice(0, 200);
  const share = (test: (line: string) => boolean): number => head.filter(test).length / head.length;
  if (
    share((line) => /^#|^\d+([-.]\d+)?(\t[^\t]*){9}$/.test(line)) > 0.9 &&
    head.some((line) => /^1\t/.test(line))
  )
    return conllu(sink);
  if (!column && share((line) => TATOEBA.test(line)) > 0.9 && !isHeader(head[0]))
    return tatoeba(TATOEBA.exec(head.find((line) => TATOEBA.test(line))!)![1], sink);
  const hasHeader = isHeader(head[0]);
  if (!column && !hasHeader && share((line) => LEIPZIG.test(line)) > 0.9) return leipzig(sink);
  if (column || hasHeader || (/\.[ct]sv$/i.test(name) && !layout)) return table(head, column, sink);

  const widths = head.map(({ length }) => length).sort((a, b) => a - b);
  const widest = widths[Math.floor(0.95 * widths.length)];
  const wrapped =
    widest < 130 &&
    share((line) => line.length > 0.8 * widest) > 0.5 &&
    share((line) => ENDS_SENTENCE.test(line)) < 0.5;
  const hasStops = share((line) => /[.!?。] ?\S/.test(line)) > 0.1;
  const isRunning = layout ? layout === 'running' : hasStops && (wrapped || widths[widths.length >> 1] > 300);
  return isRunning
    ? running(sink, wrapped || widest < 130)
    : { format: 'one sentence a line', line: (text) => void (text && sink.keep(text)) };
}
