import { z } from 'zod';
import { wordPatchSchema } from '../sources/words/patch.ts';
import { wordChoicesSchema, type WordListPreview } from '../sources/words/reading.ts';
import type { WordList } from '../sources/words/word-list.ts';
import { saveSchema, type Version } from './documents.ts';
import { file, id, lasting, nothing, run } from './fields.ts';

const wordFiles = z.object({
  /** One file or folder, or the files of a CLDF dataset. */
  files: z.array(file).min(1),
  /** A side table of the languages' codes and places. */
  languages: file.optional(),
  choices: wordChoicesSchema,
});
export type WordFilesReference = z.infer<typeof wordFiles>;

/** `run` is the version that a run used. `iecor` is the installer's copy, or else is downloaded. */
export const wordListSource = z.union([
  wordFiles,
  z.object({ id }),
  z.object({ run: id }),
  z.enum(['example', 'iecor']),
]);
export type WordListSource = z.infer<typeof wordListSource>;

export const WORD_LIST_FORMATS = {
  tsv: 'LingPy and EDICTOR TSV',
  csv: 'CSV',
  xlsx: 'Excel',
  nex: 'Cognate sets (NEXUS)',
  phy: 'Cognate sets (PHYLIP)',
} as const;
export type WordListFormat = keyof typeof WORD_LIST_FORMATS;

export const WORD_LIST_REQUESTS = {
  'wordLists.list': nothing,
  'wordLists.get': z.object({ id }),
  'wordLists.ofRun': run,
  'wordLists.preview': wordFiles,
  'wordLists.add': lasting(z.object({ source: wordListSource })),
  'wordLists.save': saveSchema(wordPatchSchema),
  'wordLists.versions': z.object({ id }),
  'wordLists.version': z.object({ id, hash: id }),
  'wordLists.setDeleted': z.object({ id, deleted: z.boolean() }),
  'wordLists.export': z.object({ id, format: z.enum(Object.keys(WORD_LIST_FORMATS) as WordListFormat[]) }),
} as const;

export interface WordListSummary {
  id: string;
  name: string;
  credit: string | null;
  /** Counts the edits. */
  revision: number;
  languages: number;
  concepts: number;
  forms: number;
  changed: string;
}

export interface StoredWordList extends WordListSummary {
  list: WordList;
  /** How its file was read, and what was left out. */
  reading: string[];
}

/** A `WordList` as the library keeps it. As objects, a large one would take seconds to reach the window. */
export type WordListJson = string;

export const openWordList = <Stored extends { json: WordListJson }>({
  json,
  ...rest
}: Stored): Omit<Stored, 'json'> & { list: WordList } => ({
  ...rest,
  list: JSON.parse(json),
});

export interface WordListReplies {
  'wordLists.list': WordListSummary[];
  'wordLists.get': Omit<StoredWordList, 'list'> & { json: WordListJson };
  /** The part that a run used, with its languages in the run's order. */
  'wordLists.ofRun': WordListJson;
  'wordLists.preview': WordListPreview;
  'wordLists.add': { id: string; notes: string[] };
  'wordLists.save': undefined;
  'wordLists.versions': Version[];
  'wordLists.version': WordListJson;
  'wordLists.setDeleted': undefined;
  'wordLists.export': Uint8Array;
}
