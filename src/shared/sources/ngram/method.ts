import { z } from 'zod';
import { replicates } from '../fields.ts';
import { SPELLING_NAMES } from './spellings.ts';

const length = z.int().min(1).max(6);

export const ngramMethodSchema = z.object({
  source: z.literal('ngram'),
  /** The lengths counted, from the first to the second. Their distances are averaged. */
  lengths: z.tuple([length, length]).refine(([from, to]) => from <= to, 'The shorter length comes first.'),
  /** A method of 0.2.0 has none, which means `letters` without the corpora's own rules and alphabets. */
  spelling: z.enum(SPELLING_NAMES).optional(),
  letters: replicates.optional(),
  bootstrap: replicates.optional(),
});
export type NgramMethod = z.infer<typeof ngramMethodSchema>;
