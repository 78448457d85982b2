import { z } from 'zod';
import { count, documentSchema, replicates, words } from '../fields.ts';
import { pivotSchema } from './pivot.ts';
import { questionMarkSchema } from './question-mark.ts';

export const syntaxMethodSchema = z.object({
  source: z.literal('syntax'),
  table: documentSchema.extend({
    /** A feature with several states counts once. */
    parameters: count,
    /** How many are such features. */
    multistate: count.optional(),
  }),
  credit: words.optional(),
  /** How the file was read, if the run began with one. */
  reading: z.array(words),
  /** What the user said that ? means, where the file left it open. */
  questionMark: questionMarkSchema.optional(),
  pivot: pivotSchema,
  pivots: replicates,
  bootstrap: replicates,
  sixColumns: replicates.optional(),
});
export type SyntaxMethod = z.infer<typeof syntaxMethodSchema>;
