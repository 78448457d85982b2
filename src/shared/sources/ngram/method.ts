import { z } from 'zod';

const length = z.int().min(1).max(6);

export const ngramMethodSchema = z.object({
  source: z.literal('ngram'),
  lengths: z.tuple([length, length]).refine(([from, to]) => from <= to, 'The shorter length comes first.'),
});
export type NgramMethod = z.infer<typeof ngramMethodSchema>;
