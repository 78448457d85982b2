import { z } from 'zod';
import { LIMITS } from '../../limits.ts';
import { documentSchema, replicates, sha256, words } from '../fields.ts';
import { wordSettingsSchema } from './settings.ts';
import { notationSchema } from './word-list.ts';

export const wordsMethodSchema = wordSettingsSchema.extend({
  source: z.literal('words'),
  list: documentSchema.extend({
    /** Their labels, by which they are found again in the list's file. */
    concepts: z.array(words).max(LIMITS.concepts),
    notation: notationSchema,
    /** The hash of the forms that the run used, which is the same whatever file they were read from. */
    forms: sha256,
  }),
  credit: words.optional(),
  /** How the list's file was read. */
  reading: z.array(words),
  /** Sentences on the languages that could not be placed, and on groups that no cognate set links. */
  disclosures: z.object({ leftOut: z.array(z.string()), unlinked: z.array(z.string()) }),
  bootstrap: replicates,
});
export type WordsMethod = z.infer<typeof wordsMethodSchema>;
