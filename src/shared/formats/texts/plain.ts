import type { Layout } from '../../sources/text/layouts.ts';
import { shareOf, type SentenceReader, type SentenceSink } from './reader.ts';

const ENDS_SENTENCE = /[.!?…。！？؟।։][\p{Pe}\p{Pf}\p{Pi}"']*\s*$/u;
/** Running text is cut into sentences this much at a time. */
const PIECE = 2000;
/** A longer line is a paragraph, and not a sentence. */
export const LONGEST_LINE = 300;
/** Lines that are all narrower may have been wrapped. */
const PAGE_WIDTH = 130;

let segmenter: Intl.Segmenter | undefined;

/** Hands on a paragraph's sentences. If it is `unfinished`, its end is kept back and returned. */
export function cutSentences(text: string, keep: (sentence: string) => void, unfinished = false): string {
  segmenter ??= new Intl.Segmenter('en', { granularity: 'sentence' });
  let paragraph = text;
  while (paragraph.length > (unfinished ? PIECE : 0)) {
    const sentences = Array.from(segmenter.segment(paragraph.slice(0, PIECE)), ({ segment }) => segment);
    // The last of a piece may go on in the next.
    if (paragraph.length > PIECE && sentences.length > 1) sentences.pop();
    for (const sentence of sentences) keep(sentence);
    paragraph = paragraph.slice(sentences.join('').length);
  }
  return paragraph;
}

function running(sink: SentenceSink, wrapped: boolean): SentenceReader {
  let paragraph = '';
  sink.understand({ layout: 'running', format: wrapped ? 'hard-wrapped text' : 'running text' });
  return {
    line(text) {
      paragraph += /\p{L}-$/u.test(text) ? text.slice(0, -1) : text.trim() && `${text.trim()} `;
      paragraph = cutSentences(paragraph, sink.keep, wrapped && text.trim() !== '');
    },
    end: () => void cutSentences(paragraph, sink.keep),
  };
}

/** Text with nothing around it: a sentence a line, or paragraphs, as `head` looks unless the user has said. */
export function plainReader(head: string[], layout: Layout | undefined, sink: SentenceSink): SentenceReader {
  const widths = head.map(({ length }) => length).sort((a, b) => a - b);
  const widest = widths[Math.floor(0.95 * widths.length)];
  const wrapped =
    widest < PAGE_WIDTH &&
    shareOf(head, (line) => line.length > 0.8 * widest) > 0.5 &&
    shareOf(head, (line) => ENDS_SENTENCE.test(line)) < 0.5;
  const hasStops = shareOf(head, (line) => /[.!?。] ?\S/.test(line)) > 0.1;
  if (layout ? layout === 'running' : hasStops && (wrapped || widths[widths.length >> 1] > LONGEST_LINE))
    return running(sink, widest < PAGE_WIDTH);
  sink.understand({ layout: 'lines', format: 'one sentence a line' });
  return { line: (text) => void (text && sink.keep(text)) };
}
