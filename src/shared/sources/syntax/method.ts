import { z } from 'zod';
import { count, documentSchema, replicates, words } from '../fields.ts';
import { pivotSchema } from './pivot.ts';

export const syntaxMethodSchema = z.object({
  source: z.literal('syntax'),
  table: documentSchema.extend({ parameters: count }),
  credit: words.optional(),
  /** How the file was read, if the run began with one. */
  reading: z.array(words),
  pivot: pivotSchema,
  pivots: replicates,
  bootstrap: replicates,
});
export type SyntaxMethod = z.infer<typeof syntaxMethodSchema>;
