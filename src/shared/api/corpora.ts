import { z } from 'zod';
import { importChoicesSchema, type CorpusProfile } from '../sources/text/import-choices.ts';
import { file, id, lasting, name, nothing } from './fields.ts';

/** In a collection, a text that is too short is left out instead of refused. */
export const textSource = z.union([
  z.object({ file, inCollection: z.boolean().optional(), choices: importChoicesSchema.optional() }),
  z.object({ udhr: z.array(id).min(1), choices: importChoicesSchema.optional() }),
]);
export type TextSource = z.infer<typeof textSource>;

const words = z.string().trim().max(2000);

export const CORPUS_REQUESTS = {
  'corpora.list': nothing,
  'corpora.builtIn': nothing,
  'corpora.get': z.object({ corpus: id }),
  'corpora.export': z.object({ corpus: id }),
  'corpora.add': lasting(z.object({ sources: z.array(textSource).min(1), ticket: id.optional() })),
  'corpora.progress': z.object({ ticket: id }),
  'corpora.cancel': z.object({ ticket: id }),
  'corpora.change': z.object({
    corpora: z.array(id),
    changes: z
      .object({ label: name, licence: words, tags: words, collection: words, language: id })
      .partial(),
  }),
  'corpora.setDeleted': z.object({ corpora: z.array(id), deleted: z.boolean() }),
} as const;

export interface Corpus {
  corpus: string;
  label: string;
  language: string;
  name: string;
  origin: string;
  sentences: number;
  letters: number;
  lostShare: number;
  licence: string;
  tags: string;
  collection: string;
}

export interface BuiltInText {
  code: string;
  name: string;
  inPaper: boolean;
}

export interface CorpusReplies {
  'corpora.list': Corpus[];
  'corpora.builtIn': BuiltInText[];
  'corpora.add': { corpora: string[]; notes: string[] };
  'corpora.get': Corpus & { profile: CorpusProfile };
  'corpora.export': Uint8Array;
  /** The share that has been read of the import with this ticket. */
  'corpora.progress': number;
  'corpora.cancel': undefined;
  'corpora.change': undefined;
  'corpora.setDeleted': undefined;
}
