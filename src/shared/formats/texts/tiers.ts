// Transcripts and interlinear texts, whose tiers hold speakers, glosses and translations side by side.
import type { ReadingChoices } from '../../sources/text/import-choices.ts';
import { LAYOUT_TITLES } from '../../sources/text/layouts.ts';
import { partReader } from './parts.ts';
import { MISFIT, shareOf, type SentenceReader, type SentenceSink } from './reader.ts';

/** Takes a file's lines, and hands on each passage with its tier. */
type TierParser = (passage: (tier: string, text: string) => void, sink: SentenceSink) => SentenceReader;

/** A passage begins with its marker, and goes on until the next. */
const marked =
  (marker: RegExp): TierParser =>
  (passage) => {
    let [tier, text] = ['no tier', ''];
    return {
      line(line) {
        const found = marker.exec(line)?.[0];
        if (!found) return void (text += ` ${line}`);
        passage(tier, text);
        [tier, text] = [found, line.slice(found.length)];
      },
      end: () => passage(tier, text),
    };
  };

const BACKSLASH = /^\\\w+(?=\s|$)/;
const CHAT_MARKER = /^([*%][\w-]+:|@[^:]*:?)/;
/** Comments and replacements, times, events, and what was not understood. */
const CHAT_CODES = /\[[^[\]]*\]|\p{Cc}[\d_]+\p{Cc}|&=\S+|@\S+|\b(xxx|yyy|www)\b/gu;
const USFM_BODY = /^\\(v|p[imco]?|mi?|nb|q[mrc]?|li|b)\d?$/;
/** Footnotes, references and figures; a word's attributes; a verse's number; and any other marker. */
const USFM_CODES = /\\(fe?|x|fig) [^]*?\\\1\*|\|[^\\|]*(?=\\)|\\v \S+|\\\+?\w+[* ]?/g;

const chat: TierParser = (passage, sink) =>
  marked(CHAT_MARKER)((tier, text) => {
    if (tier.startsWith('@')) sink.drop('header lines', tier);
    else passage(tier.slice(0, -1), text.replace(CHAT_CODES, ''));
  }, sink);

const usfm: TierParser = (passage, sink) =>
  marked(BACKSLASH)((tier, text) => {
    if (USFM_BODY.test(tier)) passage('text', `${tier}${text}`.replace(USFM_CODES, ''));
    else if (text.trim()) sink.drop('headings and numbers', `${tier}${text}`);
  }, sink);

/** In its long and its short form alike, a tier is its class, its name and its texts, and only these are quoted. */
const textGrid: TierParser = (passage) => {
  let [open, last, tier] = ['', '', ''];
  return {
    line(line) {
      open += ` ${line}`;
      if (open.split('"').length % 2 === 0) return;
      const value = /"([^]*)"/.exec(open)?.[1].replaceAll('""', '"');
      open = '';
      if (value === undefined) return;
      const isClass = (text: string): boolean => /^(Interval|Text)Tier$/.test(text);
      if (isClass(last)) tier = `tier ${value}`;
      else if (tier && !isClass(value)) passage(tier, value);
      last = value;
    },
  };
};

/** A tier, perhaps its speaker, two or more times, and the annotation. */
const ELAN_ROW = /^(?![\d:.]+\t)([^\t]+)\t(?:[^\t]*\t)?(?:\d[\d:.]*\t){2,}([^\t]*)$/;

const elan: TierParser = (passage, sink) => ({
  line(line) {
    const [, tier, text] = ELAN_ROW.exec(line) ?? [];
    if (tier) passage(`tier ${tier}`, text);
    else if (line.trim()) sink.drop(MISFIT, line);
  },
});

const CUE = /^[\d:.,]+ --> [\d:.,]+/;

/** SubRip and WebVTT. A cue's text runs from its times to the next empty line. */
const subtitles: TierParser = (passage, sink) => {
  let cue: string | undefined;
  function end(): void {
    if (cue) passage('text', cue.replace(/<[^<>]*>|\{\\[^{}]*\}/g, ''));
    cue = undefined;
  }
  return {
    end,
    line(line) {
      if (CUE.test(line) || !line.trim()) end();
      if (CUE.test(line)) cue = '';
      else if (cue !== undefined) cue += ` ${line}`;
      else if (/\p{L}/u.test(line)) sink.drop('lines outside the subtitles', line);
    },
  };
};

const PARSERS = { toolbox: marked(BACKSLASH), usfm, chat, textgrid: textGrid, elan, subtitles };
export type TieredLayout = keyof typeof PARSERS;

export const isTiered = (layout = ''): layout is TieredLayout => Object.hasOwn(PARSERS, layout);

export function tieredLayoutOf(head: string[]): TieredLayout | undefined {
  const share = (pattern: RegExp): number => shareOf(head, (line) => pattern.test(line));
  if (/^File type = "ooTextFile/.test(head[0])) return 'textgrid';
  if (/^\\id [A-Z\d]{3}\b/.test(head[0]) && share(/\\v \d/) > 0) return 'usfm';
  if (share(BACKSLASH) > 0.5) return 'toolbox';
  if (share(/^(\*\w+:|%\w+:)\t/) > 0.5 || /^@(UTF8|Begin)\s*$/.test(head[0])) return 'chat';
  if (share(CUE) > 0.15) return 'subtitles';
  // Ids before the times are no tiers, and headings make it a table.
  const tiers = head.flatMap((line) => ELAN_ROW.exec(line)?.[1] ?? []);
  const isHeaded = !ELAN_ROW.test(head[0]) && head[0].includes('\t');
  const isElan = !isHeaded && tiers.length > 0.9 * head.length && new Set(tiers).size <= head.length / 4;
  return isElan ? 'elan' : undefined;
}

export function tierReader(
  layout: TieredLayout,
  choices: ReadingChoices,
  sink: SentenceSink,
): SentenceReader {
  const parts = partReader(choices, sink);
  sink.understand({ layout, format: LAYOUT_TITLES[layout] });
  const parser = PARSERS[layout]((tier, text) => {
    if (text.trim()) parts.paragraph(tier, text.replace(/\s+/g, ' ').trim(), true);
  }, sink);
  return {
    line: parser.line,
    end() {
      parser.end?.();
      parts.end();
    },
  };
}
