import { z } from 'zod';
import { importChoicesSchema } from '../sources/text/import-choices.ts';
import type { CorpusProfile, TextReading } from '../sources/text/text-reading.ts';
import { file, id, lasting, name, nothing } from './fields.ts';

/** In a collection, a file that can't be read is left out instead of refused. */
export const textSource = z.union([
  z.object({ file, inCollection: z.boolean().optional(), choices: importChoicesSchema.optional() }),
  z.object({ udhr: z.array(id).min(1), choices: importChoicesSchema.optional() }),
  /** What a window found in a folder and had no cause to send. It is only listed. */
  z.object({ unopened: z.string().max(1000), reason: z.string().max(200) }),
]);
export type TextSource = z.infer<typeof textSource>;

const words = z.string().trim().max(2000);

const reading = z.object({ sources: z.array(textSource).min(1), ticket: id.optional() });

export const CORPUS_REQUESTS = {
  'corpora.list': nothing,
  'corpora.builtIn': nothing,
  'corpora.get': z.object({ corpus: id }),
  'corpora.export': z.object({ corpus: id }),
  'corpora.preview': lasting(reading),
  'corpora.add': lasting(reading),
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
  /** In which it was written. */
  script: string;
  /** Whether it is compared in its own alphabet, and not in a-z. */
  native: boolean;
  licence: string;
  tags: string;
  collection: string;
}

export interface BuiltInText {
  code: string;
  name: string;
  inPaper: boolean;
  /** Its family and then its branches, as far as they are known. */
  groups: string[];
  region: string | null;
}

export interface CorpusReplies {
  'corpora.list': Corpus[];
  'corpora.builtIn': BuiltInText[];
  /** For each source, how its files would be read. Nothing is added. */
  'corpora.preview': TextReading[][];
  'corpora.add': { corpora: string[]; notes: string[] };
  'corpora.get': Corpus & { profile: CorpusProfile };
  'corpora.export': Uint8Array;
  /** The share that has been read of the import with this ticket. */
  'corpora.progress': number;
  'corpora.cancel': undefined;
  'corpora.change': undefined;
  'corpora.setDeleted': undefined;
}
