import type { Reference } from './references.ts';

/** A sentence that doesn't apply is left falsy. */
export type Sentences = (string | false | null | undefined)[];

export const applying = (sentences: Sentences): string[] =>
  sentences.filter((sentence): sentence is string => Boolean(sentence));
export const paragraph = (sentences: Sentences): string => applying(sentences).join(' ');

/** Notes a work for the bibliography, and gives what follows its mention: " (Ward 1963)". */
export type Cite = (reference: Reference) => string;
/** The window, the command line and captions use the sentences of the methods paragraph without its citations. */
export const uncited: Cite = () => '';

/** Whose data a run is of. */
export interface Credit {
  /** Of the data. */
  title: string;
  text: string;
  edited?: boolean;
}
