import type { Understanding } from '../../sources/text/text-reading.ts';

/** Where a format's reader puts what it finds. */
export interface SentenceSink {
  /** `language` is a code that the file gives. */
  keep(sentence: string, language?: string): void;
  drop(reason: string, example?: string): void;
  /** Told as soon as it is known, so that a file that is then refused can still be shown. */
  understand(facts: Understanding): void;
}

/** Takes a file's lines one by one. Ids, codes and annotation stop here. */
export interface SentenceReader {
  line(text: string): void;
  end?(): void;
}

/** What text from the web keeps of its page. An opening tag alone may be a transcript's <laughs>. */
export const HTML_TRACE = /<\/[a-z]\w*>|<br ?\/?>|&(#\d+|#x[\da-f]+|[a-z]{2,8});/i;

export const MISFIT = 'lines without the columns of the others';

/** The share of the items that pass a test. */
export const shareOf = <Item>(items: Item[], test: (item: Item) => boolean): number =>
  items.filter(test).length / (items.length || 1);
