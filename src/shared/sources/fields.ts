// What the methods of several sources have in common.
import { z } from 'zod';
import { LIMITS } from '../limits.ts';

export const sha256 = z.string().regex(/^[\da-f]{64}$/);
export const words = z.string().max(100_000);
export const count = z.int().min(0);
/** A method has a field of this kind for each of its tests, under the test's name. */
export const replicates = count.max(LIMITS.replicates);

/** A table or the like, which a run keeps its own version of. */
export const documentSchema = z.object({
  /** In this library, if it is there. */
  id: words.optional(),
  name: words,
  /** Of the version that the run used. */
  hash: sha256,
  /** Whether its data are no longer as those who are credited left them. */
  edited: z.boolean().optional(),
});
export type DocumentVersion = z.infer<typeof documentSchema>;
